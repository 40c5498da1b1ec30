import { expect, test } from "vitest";
import { describeHint } from "../../src/messages/game.js";
import { matchingTiles, movedTiles, removedLetter } from "../../src/messages/tiles.js";

const drawn = (tiles) => tiles.map(({ letter, marked }) => (marked ? `[${letter}]` : letter)).join("");

test("tiles and hints show a sigma as it is written, and match it in either form", () => {
  expect(drawn(movedTiles("σαν", "νας", ["swap"]))).toBe("[ν]α[ς]");
  expect(drawn(matchingTiles("μες", "μεσα"))).toBe("[μ][ε][ς]");
  expect([removedLetter("μεσα", "μες"), removedLetter("μες", "με")]).toEqual(["α", "ς"]);
  const hint = { found: true, stepsLeft: 1, next: { move: "change", positions: [2], word: "φων" } };
  expect(describeHint({ from: "φως", hint, level: 2 })[1]).toBe("Change letter 3 of φως (ς).");
});
