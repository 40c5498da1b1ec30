import fc from "fast-check";
import { describe, expect, test } from "vitest";
import four from "../../src/english/4.js";
import five from "../../src/english/5.js";
import { playAgain } from "../../src/game/game.js";
import {
  dailyPuzzle,
  giveUp,
  playWord,
  restoreGame,
  startGame,
  takeHint,
  undo,
  viewGame,
} from "../../src/game.js";
import { createLexicon } from "../../src/index.js";
import { askHint, tryWord } from "../../src/jobs/play/play.js";
import { WordSource } from "../../src/jobs/words/word-source.js";
import { describeGameHint, describeResult } from "../../src/messages/game.js";
import { describeRefusal } from "../../src/messages/moves.js";
import { moves, SEEDED } from "../support/arbitraries.js";
import { run } from "../support/cli.js";
import { oneMove, Reference } from "../support/reference.js";

const source = new WordSource();

function played(from, to, rungs = "", words = from.length === 4 ? four : five) {
  let { game } = startGame(words, from, to);
  for (const word of rungs.split(" ").filter(Boolean)) game = playWord(words, game, word).game;
  return game;
}

const ladderOf = (game) => [...viewGame(game).top, ...viewGame(game).bottom];
const stored = (game) => restoreGame(JSON.parse(JSON.stringify(game)));

/** Takes hints until one names a word or says to undo, and does as it says. */
function obey(words, game, seen) {
  const { game: hinted, hint } = takeHint(words, game);
  if ("undo" in hint) {
    expect(hinted).toEqual(game);
    seen.undos++;
    return undo(game, hint.undo);
  }
  if (!hint.word) return hinted;
  expect(words.shown.at(-1).has(hint.word) || viewGame(game).bottom.includes(hint.word)).toBe(true);
  return playWord(words, hinted, hint.word).game;
}

describe("whoever strays at both ends, stores, restores and then obeys hints, wins", () => {
  const worlds = fc.record({
    list: fc.noBias(
      fc.uniqueArray(fc.stringMatching(/^[a-d]{3}$|^[a-c]{2}$/), { minLength: 14, maxLength: 30 }),
    ),
    moves,
    strays: fc.noBias(fc.array(fc.tuple(fc.constantFrom("top", "bottom"), fc.nat(99)), { maxLength: 10 })),
  });

  /** The first release let a word stand twice, and went on until the two tips met. */
  const byOldRules = (_, game, word, end) => ({ ...game, rungs: [...game.rungs, { word, end }] });
  const byTodaysRules = (words, game, word) => playWord(words, game, word).game ?? game;

  test.each([
    ["with a legal ladder that repeats nothing", byTodaysRules],
    ["also from a game that the first release stored", byOldRules],
  ])("%s", (_, play) => {
    const seen = { games: 0, undos: 0, dropped: 0 };
    const property = fc.property(worlds, ({ list: [from, to, avoided, secret, ...list], moves, strays }) => {
      const rules = { moves, avoid: [avoided] };
      const accepted = [avoided, secret, ...list];
      const words = {
        accepted: createLexicon(accepted),
        shown: [createLexicon(list.slice(5)), createLexicon(list)],
      };
      const reference = new Reference([to, ...accepted], rules);
      const par = reference.reach(from).get(to)?.steps;
      const start = startGame(words, from, to, rules);
      expect(start.ok ? start.game.par : start.reason).toBe(
        par === undefined ? "no-ladder" : par < 2 ? "too-close" : par,
      );
      if (!start.ok || start.game.answer.length === 0) return;

      let strayed = start.game;
      for (const [end, choice] of strays) {
        const { status, top, bottom } = viewGame(strayed);
        const options = reference.neighbors(end === "top" ? top.at(-1) : bottom[0]);
        if (status === "playing" && options.length > 0)
          strayed = play(words, strayed, options[choice % options.length], end);
      }
      expect(stored(strayed)).toEqual(strayed);
      if (play === byOldRules && viewGame(strayed).status === "won") return;
      for (const position of [start.game, strayed]) {
        let game = position;
        for (let turns = 0; turns < 200 && viewGame(game).status === "playing"; turns++)
          game = stored(obey(words, game, seen));
        const ladder = ladderOf(game);
        expect(viewGame(game)).toMatchObject({ status: "won", steps: ladder.length - 1 });
        expect([ladder[0], ladder.at(-1), new Set(ladder).size]).toEqual([from, to, ladder.length]);
        expect(
          ladder
            .slice(1)
            .every((word, i) => oneMove(ladder[i], word, moves) && reference.words.includes(word)),
        ).toBe(true);
        const plainest = game.everyday ?? game.answer;
        if (position === start.game && plainest.length > 0) expect(ladder).toHaveLength(plainest.length);
        else if (ladderOf(position).some((word) => !ladder.includes(word))) seen.dropped++;
      }
      seen.games++;
    });
    fc.assert(property, { ...SEEDED, numRuns: 600 });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
  });
});

test("an avoided word cannot be played, at either end", () => {
  const { game } = startGame(four, "cold", "warm", { avoid: ["cord", "ward"] });
  expect(["cord", "Ward", "bold"].map((word) => playWord(four, game, word).reason)).toEqual([
    "avoided",
    "avoided",
    undefined,
  ]);
});

test("a word goes on the end that it fits, and on the top if it fits both", () => {
  expect(viewGame(played("cold", "warm", "ward cord card"))).toEqual({
    status: "won",
    top: ["cold", "cord", "card"],
    bottom: ["ward", "warm"],
    steps: 4,
    par: 4,
  });
});

test("a word that is one move from any of the other half wins, and the rungs that it passes drop out", () => {
  const game = played("mark", "golf", "wolf mare more mole mold gold");
  expect([ladderOf(game).join(" "), viewGame(game).steps]).toEqual(["mark mare more mole mold gold golf", 6]);
  expect(ladderOf(played("cold", "warm", "bold bolt ward word cord")).join(" ")).toBe(
    "cold cord word ward warm",
  );
});

test("undo takes back the newest word, or the newest at one end", () => {
  const game = played("cold", "warm", "bold ward bolt");
  expect(
    [undo(game), undo(game, "bottom"), undo(undo(game, "bottom"), "bottom")].map((one) =>
      ladderOf(one).join(" "),
    ),
  ).toEqual(["cold bold ward warm", "cold bold bolt warm", "cold bold bolt warm"]);
});

test("nothing disturbs a finished game", () => {
  const won = played("cold", "warm", "cord card ward");
  for (const word of ["warm", "wart", "zzz"])
    expect(playWord(four, won, word)).toEqual({ ok: false, reason: "over" });
  expect([undo(won), giveUp(won), takeHint(four, won).game]).toEqual([won, won, won]);
});

test.each([
  ["bolx", "not-a-word", "bolx is not in the word list."],
  ["bard", "illegal-move", "bard changes 2 letters of bold."],
  ["wore", "illegal-move", "wore changes 2 letters of warm."],
  ["blod", "illegal-move", "blod rearranges 2 letters of bold."],
  ["bolds", "illegal-move", "bolds has 5 letters, and bold has 4."],
  [" Cold", "repeated", "cold is already on the ladder."],
  ["bold", "repeated", "bold is already on the ladder."],
  ["warm", "repeated", "The two halves join by themselves"],
  ["bolt boot", "not-a-word", "one word at a time"],
])("%s is refused as %s", async (word, reason, sentence) => {
  const game = played("cold", "warm", "bold");
  expect(playWord(four, game, word)).toEqual({ ok: false, reason });
  expect(describeRefusal((await tryWord(source, game, word)).refusal)).toContain(sentence);
});

test("hints rise, name the word to a player only at level 4, and start over after a move", async () => {
  let game = played("cold", "warm", "cord");
  const fields = [];
  for (const level of [1, 2, 3, 4, 4]) {
    fields.push(Object.keys(takeHint(four, game).hint).length);
    const hinted = await askHint(source, game);
    const lines = describeGameHint(hinted.hint);
    expect(lines).toHaveLength(level);
    expect(/\bword\b/.test(lines.join(" ").replace("next word", ""))).toBe(level === 4);
    game = hinted.game;
  }
  expect(fields).toEqual([1, 3, 4, 4, 4]);
  expect(playWord(four, game, "word").game).toMatchObject({ hints: 4, hintLevel: 0 });
});

test("a hint never leads back through the player's rungs: it says to undo, for free", async () => {
  const game = played("thing", "cheek", "thong");
  expect(takeHint(five, game)).toEqual({ game, hint: { undo: "top" } });
  const { stdout } = await run("play thing cheek", { input: "thong\ncreek\n?\n/undo top\n" });
  expect(stdout).toMatch(/Undo thong.*\/undo top\.\nthing \.\.\. creek cheek\n$/);
});

test("a hint keeps to everyday words, even if that is longer, and advises undoing before a rare one", () => {
  const everyday = "cat cot cut hut hug dug dog".split(" ");
  const shown = [createLexicon(everyday), createLexicon([...everyday, "cog", "vat", "vag", "dag"])];
  const words = { accepted: shown[1], shown };
  const { game } = startGame(words, "cat", "dog");
  expect([game.par, takeHint(words, game).hint]).toEqual([3, { stepsLeft: 5 }]);
  const astray = ["vat", "vag"].reduce((before, word) => playWord(words, before, word).game, game);
  const narrow = { ...words, shown: [createLexicon(everyday.filter((word) => word !== "dug")), shown[1]] };
  expect([takeHint(words, astray).hint, takeHint(narrow, astray).hint]).toEqual([
    { undo: "top" },
    { stepsLeft: 2 },
  ]);
});

test("where the only way needs a word that may not be shown, a hint gives just the steps, for free", () => {
  const words = { accepted: createLexicon(["cot", "cog"]), shown: [createLexicon(["cog"])] };
  const game = played("cat", "dog", "", words);
  expect(takeHint(words, game)).toEqual({ game, hint: { stepsLeft: 3 } });
});

test("the result says what everyday words need, and that the game was given up before", () => {
  let game = playAgain(playAgain(giveUp(played("head", "tail"))));
  for (const word of ["heal", "teal", "tell", "tall"]) game = stored(playWord(four, game, word).game);
  expect(describeResult(game)).toBe(
    "Solved in 5 steps, after giving up. Par is 4. Par needs a rare word. Everyday words take 5 steps.",
  );
  expect(describeResult(played("cold", "warm", "cord card ward"))).toBe(
    "Solved in 4 steps. Par is 4: you made it!",
  );
});

test("the static words accept a sensitive word and show none", () => {
  expect([four.accepted, ...four.shown].map((lexicon) => lexicon.has("hell"))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(playWord(four, played("give", "take"), "qive")).toEqual({ ok: false, reason: "not-a-word" });
});

test("the daily goes by the calendar", () => {
  expect(dailyPuzzle({ year: 2026, month: 12, day: 25 })).toEqual({ number: 5, from: "mark", to: "golf" });
});

test.each([
  ["invalid-option", () => dailyPuzzle(new Date())],
  ["invalid-option", () => dailyPuzzle({ year: 2027, month: 0, day: 5 })],
  ["invalid-option", () => startGame(four, "cold", "warm", { move: ["swap"] })],
  ["invalid-option", () => viewGame(startGame(four, "cold", "warm"))],
  ["invalid-option", () => undo(played("cold", "warm"), "up")],
  ["invalid-list", () => startGame(four.accepted, "cold", "warm")],
  ["invalid-word", () => playWord(four, played("cold", "warm"), 7)],
])("misuse throws %s: %s", (code, misuse) => {
  expect(misuse).toThrow(expect.objectContaining({ code }));
});
