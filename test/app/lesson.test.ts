// Random sequences of what a pupil does, on the page's real model.

import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { newSheet } from "../../src/worksheet/sheet.js";
import { Lesson } from "../../web/src/pupils/lesson.js";
import { SEEDED } from "../support/arbitraries.js";
import { puzzle } from "../support/sheets.js";

const sheet = newSheet({ puzzles: [puzzle("slip ship shop stop"), puzzle("tell toll tool fool")] });

function fresh() {
  const stored = new Map();
  vi.stubGlobal("sessionStorage", {
    getItem: (key) => stored.get(key) ?? null,
    setItem: stored.set.bind(stored),
  });
  return new Lesson(sheet, "id");
}

const press = (lesson, letters) => [...letters].map((letter) => lesson.type(letter));

test("no tap loses a word or a shown letter, a shown letter is the next one, and a reload changes nothing", () => {
  const step = fc.constantFrom(..."shoiptlx", "erase", "show", "show", "enter", "other", "reload");
  const property = fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
    let lesson = fresh();
    const progress = () =>
      [0, 1].flatMap((ladder) => [1, 2].map((place) => lesson.lettersShown(place, ladder)));
    for (const next of steps) {
      const { ladder, rung, filled: typed } = lesson;
      const [before, word] = [progress(), lesson.rows[rung]?.word];
      if (next === "erase") lesson.erase();
      else if (next === "show") lesson.showLetter();
      else if (next === "enter") lesson.submit();
      else if (next === "other") lesson.open(1 - ladder);
      else if (next === "reload") lesson = new Lesson(sheet, "id");
      else press(lesson, next);

      expect(progress().filter((count, i) => count < before[i])).toEqual([]);
      if (next === "reload") expect(lesson.ladder).toBe(ladder);
      if (next === "show" && word) {
        const right = [...word].findIndex((letter, i) => letter !== typed[i]);
        expect(lesson.lettersShown(rung)).toBe(right + 1);
      }
      if (lesson.rung === undefined) continue;
      const given = lesson.rows[lesson.rung].word.slice(0, lesson.lettersShown(lesson.rung));
      expect(lesson.filled.slice(0, given.length).join("")).toBe(given);
    }
  });
  fc.assert(property, SEEDED);
});

test.each(["ip", "ship", "xxip"])("after s and a shown h, typing %s gives ship", (letters) => {
  const lesson = fresh();
  press(lesson, "s");
  lesson.showLetter();
  press(lesson, letters);
  expect(lesson.message).toBe("Yes, ship!");
});

test("after a tap too many, the right word is still taken", () => {
  const lesson = fresh();
  press(lesson, "shipp");
  press(lesson, "shop");
  expect(lesson.message).toBe("Solved!");
});
