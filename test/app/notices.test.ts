import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { noticeOf } from "../../web/notices.js";

test("the app has a licence text for every library, or is not built", () => {
  expect(readFileSync("dist/web/notices.txt", "utf8")).toMatch(
    /## brotli[^#]*Apache License.*## dfa[^#]*Permission is hereby/s,
  );
  expect(() => noticeOf("node_modules/popular-english-words")).toThrow("has no licence text");
});
