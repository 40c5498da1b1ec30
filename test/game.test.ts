import fc from "fast-check";
import { expect, test } from "vitest";
import { giveUp, halves, isWon, stepsTaken, tips, undo } from "../src/game/game.js";
import { check, createLexicon, neighbors } from "../src/index.js";
import { makePuzzles } from "../src/jobs/make-puzzles.js";
import { askHint, currentHint, startGame, tryWord } from "../src/jobs/play.js";
import { WordSource } from "../src/jobs/word-source.js";
import { describeGameHint } from "../src/messages/game.js";
import { describeRefusal } from "../src/messages/moves.js";
import { SEEDED } from "./support/arbitraries.js";

const source = new WordSource();
const CLASSIC = { moves: ["change"], avoid: [] };

async function played(from, to, words = "", wordSource = source) {
  let { game } = await startGame(wordSource, { ...CLASSIC, from, to });
  for (const word of words.split(" ").filter(Boolean)) game = (await tryWord(wordSource, game, word)).game;
  return game;
}

test("after any straying, hints are accepted and reach the target; from the start, at par", async () => {
  const moves = fc.constantFrom(
    ["change"],
    ["change", "swap"],
    ["change", "anagram"],
    ["change", "add-remove"],
  );
  const strays = fc.array(fc.tuple(fc.nat(1), fc.nat()), { maxLength: 6 });
  const property = fc.asyncProperty(fc.nat(), moves, strays, async (seed, moves, strays) => {
    const { value: puzzle } = await (await makePuzzles(source, { seed: `${seed}`, moves })).puzzles.next();
    const accepted = await source.accepted(moves.includes("add-remove") ? undefined : [4]);
    const { game: start } = await startGame(source, { ...puzzle, avoid: [] });
    let strayed = start;
    for (const [end, choice] of strays) {
      const options = neighbors(accepted, tips(strayed)[end], { moves });
      strayed = (await tryWord(source, strayed, options[choice % options.length])).game;
    }
    for (const position of [start, strayed]) {
      let game = position;
      for (let turns = 0; turns < 40 && !isWon(game); turns++) {
        const { hint } = await currentHint(source, game);
        const turn = hint ? await tryWord(source, game, hint.next.word) : { ok: true, game: undo(game) };
        expect(turn.ok).toBe(true);
        game = turn.game;
      }
      const { top, bottom } = halves(game);
      expect(check(accepted, [...top, ...bottom], { moves })).toEqual({
        valid: true,
        steps: stepsTaken(game),
        par: puzzle.steps,
      });
      if (position === start) expect(stepsTaken(game)).toBe(puzzle.steps);
    }
  });
  await fc.assert(property, { ...SEEDED, numRuns: 60 });
});

test("a word goes on the end that it fits, and on the top if it fits both", async () => {
  const game = await played("cold", "warm", "ward cord card");
  expect(halves(game)).toEqual({ top: ["cold", "cord", "card"], bottom: ["ward", "warm"] });
  expect(isWon(game)).toBe(true);
  expect(halves(undo(undo(await played("cold", "warm", "bold ward bald"))))).toEqual({
    top: ["cold", "bold"],
    bottom: ["warm"],
  });
});

test("nothing disturbs a finished game", async () => {
  const won = await played("cold", "warm", "cord card ward");
  for (const word of ["warm", "wart", "zzz"])
    expect(await tryWord(source, won, word)).toEqual({ ok: true, game: won });
  expect([undo(won), giveUp(won)]).toEqual([won, won]);
});

test.each([
  ["colx", "colx is not in the word list."],
  ["card", "card changes 2 letters of cold."],
  ["wore", "wore changes 2 letters of warm."],
  ["clod", "clod rearranges 2 letters of cold."],
  ["colds", "colds has 5 letters, and cold has 4."],
  ["cold", "cold is where you already are."],
  ["cord card", "one word at a time"],
])("%s is refused with its own reason", async (word, reason) => {
  const { refusal } = await tryWord(source, await played("cold", "warm"), word);
  expect(describeRefusal(refusal)).toContain(reason);
});

test("hints rise, name the word only at level 4, and start over after a move", async () => {
  let game = await played("cold", "warm", "cord");
  const { word } = (await currentHint(source, game)).hint.next;
  for (const level of [1, 2, 3, 4, 4]) {
    const hinted = await askHint(source, game);
    const lines = describeGameHint(hinted.hint);
    expect(lines).toHaveLength(level);
    expect(new RegExp(`\\b${word}\\b`).test(lines.join(" ").replace("next word", ""))).toBe(level === 4);
    game = hinted.game;
  }
  expect((await tryWord(source, game, word)).game).toMatchObject({ hints: 4, hintLevel: 0 });
});

test("at a dead end the hint says to undo", async () => {
  const own = new WordSource({ list: createLexicon(["cot", "cog", "dog", "bat"]) });
  const { hint } = await askHint(own, await played("cat", "dog", "bat", own));
  expect(describeGameHint(hint).join()).toContain("Undo");
});
