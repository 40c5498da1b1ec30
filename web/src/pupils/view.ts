// Draws a lesson, and passes on what the pupil does. The field and the message stay in place while the rest is redrawn.

import { inBoxes } from "../../../src/core/words/sounds.js";
import { SOUND_SENTENCES } from "../../../src/languages/english/sound-sentences.js";
import { sheetSentences } from "../../../src/languages/sheet-sentences.js";
import { LISTEN, type Pictures } from "../../../src/worksheet/pictures.js";
import type { Row } from "../../../src/worksheet/rows.js";
import { artOf, besideKnown, practiceBank, SOUND_BOX, widestRow } from "../../../src/worksheet/rows.js";
import {
  captionOf,
  clueOf,
  isPictured,
  isShuffled,
  shuffledClues,
  wordBankOf,
} from "../../../src/worksheet/sheet.js";
import { withSpelling } from "../../../src/worksheet/spellings.js";
import { instructionsOf, titleOf } from "../../../src/worksheet/wording.js";
import { swallowSecondTap } from "../once.js";
import { drawPicture, SPEAKER } from "./art.js";
import { element } from "./element.js";
import { keyRows } from "./keys.js";
import { keysOf, type Lesson } from "./lesson.js";
import { localVoice, speak } from "./voice.js";

/** That a row has room for. A longer one wraps. */
const [FEWEST_KEYS, MOST_KEYS] = [8, 11];

export function show(main: HTMLElement, lesson: Lesson, pictures: Pictures): void {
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

  /** On other sheets, the word itself is the puzzle. */
  function voice(): SpeechSynthesisVoice | undefined {
    const isHeard = isPictured(sheet) || sheet.words.length > 0 || sheet.puzzles.some(({ sounds }) => sounds);
    return isHeard ? localVoice(sheet.language ?? "en") : undefined;
  }

  function sayAloud(place: number): void {
    if (place !== lesson.rung && lesson.blanks().includes(place)) lesson.choose(place);
    const found = voice();
    if (found) speak(lesson.rows[place]!.spelling, found);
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
    const typed = current ? lesson.filled : [];
    const places = inBoxes(keysOf(row));
    const tiles = row.boxes.flatMap(({ letter, mark, fresh, linked }, i) => {
      const isShown = blank && places[i]!.of < lesson.lettersShown(place);
      const look = [isShown && "faint", blank && fresh && "fresh", linked && "linked"]
        .filter(Boolean)
        .join(" ");
      const text = !blank || isShown ? letter : (typed[i] ?? "");
      return [element("span", { class: look || undefined }, text), ...(mark ? [element("b", {}, mark)] : [])];
    });
    const move = row.order;
    const puzzle = sheet.puzzles[lesson.ladder];
    const written = (puzzle && isPictured(sheet) && clueOf(sheet, puzzle, row.word)?.text) || row.clue;
    const text = isShuffled(sheet) && row.blank && puzzle ? "" : written;
    const name = blank ? say.blank(row.boxes.length, [move, text].filter(Boolean).join(". ")) : row.spelling;
    const picture = pictures[row.picture ?? ""];
    // With no voice to listen to, someone can read out the clue.
    const isTold = picture && (row.picture !== LISTEN || voice() || !blank);
    const clue = isTold ? "" : blank ? text : besideKnown(row, text);
    if (current) field.setAttribute("aria-label", name);
    const boxes = blank
      ? button("", () => lesson.choose(place), { "aria-label": name })
      : element("span", { role: "img", "aria-label": name });
    boxes.className = row.graphemes ? "tiles sounds" : "tiles";
    boxes.append(...tiles);
    const state = current
      ? `current${lesson.wrong ? " wrong" : ""}`
      : blank
        ? ""
        : lesson.lettersShown(place) > 0
          ? "found"
          : "given";
    const figure = element(
      "span",
      { class: row.picture === LISTEN ? "figure ear" : "figure" },
      ...(picture ? [drawPicture(picture)] : []),
    );
    figure.addEventListener("click", () => act(() => sayAloud(place)));
    const beside = element("p", {}, element("small", {}, move), clue);
    if (blank && !current) beside.addEventListener("click", () => act(() => lesson.choose(place)));
    return element("li", { class: state }, ...(puzzle && isPictured(sheet) ? [figure] : []), boxes, beside);
  }

  function drawBoard(): HTMLElement[] {
    const { rows } = lesson;
    const puzzle = sheet.puzzles[lesson.ladder];
    const caption = puzzle ? captionOf(sheet, puzzle) : sentences.alsoPractise;
    board.style.setProperty("--letters", String(widestRow(rows) * (rows[0]!.graphemes ? SOUND_BOX : 1)));
    return [
      element(
        "p",
        { class: "task" },
        !puzzle ? sentences.writeEach : isPictured(sheet) ? SOUND_SENTENCES.onScreen : instructionsOf(sheet),
      ),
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
    const { rung } = lesson;
    if (rung !== undefined) {
      const aloud = button("", () => sayAloud(rung), { "aria-label": say.speak, class: "speak" });
      aloud.append(drawPicture(SPEAKER));
      return [...(voice() ? [aloud] : []), button(say.showLetter, () => lesson.showLetter())];
    }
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
    field.focus({ preventScroll: true });
    if (!lesson.doubting) showCurrent();
  }

  function showCurrent(): void {
    const current = board.querySelector(".current");
    for (const part of [current?.nextElementSibling, current?.previousElementSibling, current])
      part?.scrollIntoView({ block: "nearest" });
  }

  const rowsOfKeys = keyRows(lesson);
  const keys = rowsOfKeys.map((row) =>
    element(
      "div",
      {},
      ...row.map((key) => button(key.replace("_", "-"), () => lesson.press(key), { tabindex: "-1" })),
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

  function takeTyped(): void {
    const text = field.value;
    field.value = "";
    act(() => lesson.type(text));
  }
  field.addEventListener("input", (event) => (event as InputEvent).isComposing || takeTyped());
  field.addEventListener("compositionend", takeTyped);
  // Voices come some time after the page.
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", draw);
  document.addEventListener("keydown", ({ key, target }) => {
    const onButton = target instanceof HTMLButtonElement;
    // Wherever the focus is, a letter goes to the field.
    if (key === "Backspace") act(() => lesson.erase());
    else if (key === "Dead" || /^\p{L}$/u.test(key)) field.focus({ preventScroll: true });
    else if (key === "Enter" && !onButton) act(() => lesson.submit());
  });

  addEventListener("resize", showCurrent);

  main.style.setProperty(
    "--keys",
    String(Math.min(MOST_KEYS, Math.max(FEWEST_KEYS, ...rowsOfKeys.map(({ length }) => length)))),
  );
  main.classList.toggle("by-sound", artOf(sheet).needsFont);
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
