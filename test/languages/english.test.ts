import { expect, test } from "vitest";
import { dataLines } from "../../scripts/generated.js";
import { loadEnglish } from "../../src/english.js";
import { solve } from "../../src/index.js";

test("each vocabulary holds its own file and those before it, and `all` the sensitive words if asked", async () => {
  let words = [];
  for (const vocabulary of ["kids", "common", "standard", "all"]) {
    words = words.concat(dataLines(`english/${vocabulary}.txt`));
    const lexicon = await loadEnglish({ vocabulary, sensitive: vocabulary !== "all" });
    expect([lexicon.size, words.filter((word) => !lexicon.has(word))]).toEqual([words.length, []]);
  }
  const everything = await loadEnglish({ vocabulary: "all", sensitive: true });
  expect(everything.size).toBe(words.length + dataLines("english/all-sensitive.txt").length);
});

test("loads only the lengths asked for, with frequencies", async () => {
  const lexicon = await loadEnglish({ lengths: [3, 4, 99] });
  expect(new Set([...lexicon].map((word) => word.length))).toEqual(new Set([3, 4]));
  expect(solve(lexicon, "cold", "warm", { prefer: "alphabetical" }).ladder).toContain("card");
  expect(solve(lexicon, "cold", "warm").ladder).toContain("word");
});

test.each([{ vocabulary: "huge" }, { lengths: 4 }, { lengths: [0] }, { sensitive: "yes" }, "kids"])(
  "refuses %o",
  async (options) => {
    await expect(loadEnglish(options)).rejects.toMatchObject({ code: "invalid-option" });
  },
);
