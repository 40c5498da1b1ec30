// The build lowers syntax for Safari 15.4, but not regular expressions or calls. These are the later ones.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const METHODS = `toSorted toReversed toSpliced fromAsync withResolvers isWellFormed toWellFormed isSubsetOf
  isSupersetOf symmetricDifference checkVisibility showPopover requestSubmit showPicker toBase64 fromBase64`;
const LATER_SCRIPT = {
  lookbehind: /\(\?<[=!]/,
  "a static block": /\bstatic\s*\{/,
  "the v flag": /RegExp\([^\n]{1,300}?,\s*["'`][dgimsy]*v[dgimsy]*["'`]\)/,
  "a later method": new RegExp(`\\.(${METHODS.split(/\s+/).join("|")})\\(`),
  "a later function":
    /\b((Object|Map)\.groupBy|AbortSignal\.(any|timeout)|URL\.(canParse|parse)|Promise\.try)\(/,
  "a later class": /new (Dec|C)ompressionStream|new OffscreenCanvas|\bIterator\.from/,
  "an iterator helper":
    /\.(keys|values|entries)\(\)\.(map|filter|flatMap|some|every|find|reduce|toArray|take)\(/,
};
const LATER_STYLE = {
  "a range in a media query": /@media[^{]*[<>]/,
  nesting: /[{;]\s*&/,
  "a later rule": /@(container|property|scope|starting-style)\b/,
  "a later value": /color-mix\(|light-dark\(|\bsubgrid\b|\d(r?lh|cq[whib])\b|field-sizing/,
};

const built = readdirSync("dist/web", { recursive: true }).filter((name) => !name.startsWith("data"));

test.each([
  ["scripts", /\.(js|html)$/, LATER_SCRIPT],
  ["styles", /\.(css|html)$/, LATER_STYLE],
])("the built %s use nothing that Safari 15.4 lacks", (_, ending, later) => {
  const files = built.filter((name) => ending.test(name));
  const found = files.flatMap((name) => {
    const whole = readFileSync(`dist/web/${name}`, "utf8");
    const text = later === LATER_STYLE ? whole.replace(/<script>.*<\/script>/s, "") : whole;
    return Object.entries(later).flatMap(([what, sign]) => {
      const at = text.search(sign);
      return at < 0 ? [] : `${name} has ${what}: ${text.slice(Math.max(0, at - 30), at + 50)}`;
    });
  });
  expect([found, files.length > 2]).toEqual([[], true]);
});
