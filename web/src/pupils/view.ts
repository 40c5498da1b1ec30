// Draws a lesson, and passes on what the pupil does. The field and the message stay in place while the rest is redrawn.

import { fold, writtenLetters } from "../../../src/core/words/word.js";
import { LANGUAGES } from "../../../src/languages/codes.js";
import { keyboardRows } from "../../../src/languages/keyboard.js";
import { sheetSentences } from "../../../src/languages/sheet-sentences.js";
import type { Row } from "../../../src/worksheet/rows.js";
import { besideKnown, practiceBank, widestRow } from "../../../src/worksheet/rows.js";
import { captionOf, isShuffled, shuffledClues, wordBankOf } from "../../../src/worksheet/sheet.js";
import { withSpelling } from "../../../src/worksheet/spellings.js";
import { instructionsOf, titleOf } from "../../../src/worksheet/wording.js";
import { swallowSecondTap } from "../once.js";
import { element } from "./element.js";
import type { Lesson } from "./lesson.js";

export function show(main: HTMLElement, lesson: Lesson): void {
  const { sheet, say } = lesson;
  const sentences = sheetSentences(sheet.language);
  const field = element("input", {
    inputmode: "none",
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
  });
  const message = element("p", { role: "status" });
  const aids = element("aside", { tabindex: "0" });
  const [ladders, board, action] = [
    element("nav", { "aria-label": say.ladders }),
    element("div", { class: "board", tabindex: "0" }),
    element("div", {}),
  ];

  function act(change: () => void): void {
    change();
    draw();
  }

  function button(
    label: string,
    press: () => void,
    attributes: Record<string, string | undefined> = {},
  ): HTMLElement {
    const made = element("button", { type: "button", ...attributes }, label);
    made.addEventListener("click", (tap) => {
      const before = action.textContent;
      act(press);
      // Another button has taken this one's place.
      if (!made.closest(".keys") && action.textContent !== before) swallowSecondTap(tap);
    });
    return made;
  }

  function drawRow(row: Row, place: number): HTMLElement {
    const blank = lesson.blanks().includes(place);
    const current = place === lesson.rung;
    const typed = current ? writtenLetters(lesson.typed) : [];
    const tiles = row.boxes.flatMap(({ letter, mark, fresh }, i) => {
      const told = !blank || i < lesson.lettersShown(place) ? letter : "";
      const look = [blank && i < lesson.lettersShown(place) && "faint", blank && fresh && "fresh"]
        .filter(Boolean)
        .join(" ");
      return [
        element("span", { class: look || undefined }, typed[i] ?? told),
        ...(mark ? [element("b", {}, mark)] : []),
      ];
    });
    const move = row.order;
    const text = isShuffled(sheet) && row.blank && lesson.ladder < sheet.puzzles.length ? "" : row.clue;
    const clue = blank ? text : besideKnown(row, text);
    const name = blank ? say.blank(row.boxes.length, [move, clue].filter(Boolean).join(". ")) : row.spelling;
    if (current) field.setAttribute("aria-label", name);
    const boxes = blank
      ? button("", () => lesson.choose(place), { "aria-label": name })
      : element("span", { role: "img", "aria-label": name });
    boxes.className = "tiles";
    boxes.append(...tiles);
    const state = current
      ? `current${lesson.wrong ? " wrong" : ""}`
      : blank
        ? ""
        : lesson.lettersShown(place) > 0
          ? "found"
          : "given";
    return element("li", { class: state }, boxes, element("p", {}, element("small", {}, move), clue));
  }

  function drawBoard(): HTMLElement[] {
    const { rows } = lesson;
    const puzzle = sheet.puzzles[lesson.ladder];
    const caption = puzzle ? captionOf(sheet, puzzle) : sentences.alsoPractise;
    board.style.setProperty("--letters", String(widestRow(rows)));
    return [
      element("p", { class: "task" }, puzzle ? instructionsOf(sheet) : sentences.writeEach),
      ...(caption ? [element("h2", {}, caption)] : []),
      element("ol", {}, ...rows.map(drawRow)),
      // It is far from the other buttons, and asks first.
      ...(lesson.isBegun
        ? [button(say.again, () => Object.assign(lesson, { doubting: true }), { class: "again" })]
        : []),
    ];
  }

  /** The word bank and the mixed clues, which stay in sight. */
  function drawAids(): HTMLElement[] {
    const puzzle = sheet.puzzles[lesson.ladder];
    const bank = puzzle ? wordBankOf(sheet, puzzle) : practiceBank(sheet, lesson.rows);
    const mixed = puzzle && isShuffled(sheet) ? shuffledClues(sheet, puzzle) : [];
    const ticked = (text: string, used: boolean): HTMLElement => element(used ? "s" : "span", {}, text);
    const isUsedWord = (text: string): boolean =>
      lesson.isFound(({ word, spelling }) =>
        [spelling, withSpelling(puzzle?.spellings, word)].includes(text),
      );
    const isUsedClue = (text: string): boolean => lesson.isFound(({ clue }) => clue === text);
    const words = bank.flatMap((text, i) => [i > 0 ? ", " : " ", ticked(text, isUsedWord(text))]);
    // Used clues go last, where they push no other out of sight.
    const clues = [...mixed.filter((text) => !isUsedClue(text)), ...mixed.filter(isUsedClue)].map((text) =>
      element("li", {}, ticked(text, isUsedClue(text))),
    );
    return [
      ...(words.length > 0 ? [element("p", { class: "bank" }, sentences.wordBank, ...words)] : []),
      ...(clues.length > 0 ? [element("ul", {}, ...clues)] : []),
    ];
  }

  function actionsNow(): HTMLElement[] {
    if (lesson.doubting)
      return [button(say.yes, () => lesson.startAgain()), button(say.no, () => lesson.choose(lesson.rung))];
    if (lesson.rung !== undefined) return [button(say.showLetter, () => lesson.showLetter())];
    const next = lesson.nextLadder();
    return next === undefined ? [] : [button(say.next, () => lesson.open(next), { class: "next" })];
  }

  function draw(): void {
    ladders.replaceChildren(
      ...lesson.ladders.map((_, i) => {
        const solved = lesson.blanks(i).length === 0;
        const isLadder = i < sheet.puzzles.length;
        const state = {
          "aria-label": isLadder ? say.ladder(i + 1, solved) : undefined,
          "aria-current": String(i === lesson.ladder),
          class: solved ? "found" : undefined,
        };
        return button(
          `${isLadder ? i + 1 : sentences.alsoPractise}${solved ? " ✓" : ""}`,
          () => lesson.open(i),
          state,
        );
      }),
    );
    board.replaceChildren(...drawBoard());
    aids.replaceChildren(...drawAids());
    aids.hidden = aids.childElementCount === 0;
    action.replaceChildren(...actionsNow());
    message.textContent = lesson.doubting ? say.eraseAll : lesson.message;
    message.className = lesson.doubting
      ? ""
      : lesson.wrong
        ? "wrong"
        : lesson.rung === undefined
          ? "solved"
          : "";
    if (field.value !== lesson.typed) field.value = lesson.typed;
    field.focus({ preventScroll: true });
    if (!lesson.doubting) showCurrent();
  }

  function showCurrent(): void {
    const current = board.querySelector(".current");
    for (const part of [current?.nextElementSibling, current?.previousElementSibling, current])
      part?.scrollIntoView({ block: "nearest" });
  }

  // Letters that the usual keys lack get a row of their own.
  const usual = keyboardRows(LANGUAGES[sheet.language ?? "en"].letters);
  const needed = new Set(lesson.ladders.flat().flatMap(({ word }) => writtenLetters(fold(word))));
  const others = [...needed].filter((letter) => !usual.flat().includes(letter)).sort();
  const keys = [...(others.length < needed.size ? usual : []), others]
    .filter(({ length }) => length > 0)
    .map((letters) =>
      element(
        "div",
        {},
        ...letters.map((letter) =>
          button(letter, () => lesson.type(lesson.typed + letter), { tabindex: "-1" }),
        ),
      ),
    );
  keys[keys.length - 1]!.append(
    button("⌫", () => lesson.erase(), { "aria-label": say.erase, tabindex: "-1", class: "erase" }),
  );
  const controls = element(
    "div",
    { class: "controls" },
    element("div", { class: "say" }, message, action, field),
    element("div", { role: "group", "aria-label": say.keys, class: "keys" }, ...keys),
  );

  field.addEventListener(
    "input",
    (event) => (event as InputEvent).isComposing || act(() => lesson.type(field.value)),
  );
  field.addEventListener("compositionend", () => act(() => lesson.type(field.value)));
  document.addEventListener("keydown", ({ key, target }) => {
    const onButton = target instanceof HTMLButtonElement;
    // Wherever the focus is, a letter goes to the field.
    if (key === "Backspace" || key === "Dead" || /^\p{L}$/u.test(key)) field.focus({ preventScroll: true });
    else if (key === "Enter" && !onButton) act(() => lesson.submit());
  });

  addEventListener("resize", showCurrent);

  main.style.setProperty("--keys", String(Math.max(...usual.map(({ length }) => length))));
  document.title = titleOf(sheet);
  document.documentElement.lang = sheet.language ?? "en";
  field.setAttribute("aria-label", say.keys);
  ladders.hidden = lesson.ladders.length === 1;
  main.replaceChildren(
    element("header", {}, element("h1", {}, titleOf(sheet)), ladders),
    aids,
    board,
    controls,
  );
  draw();
}
