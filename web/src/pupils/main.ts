// The pupils' page plays the sheet that was put into it, or else the one in its link. It uses no framework,
// to stay small.

import { PUPILS_TROUBLE } from "../../../src/messages/pupils-page.js";
import { unpackSheet } from "../../../src/worksheet/page/packed-sheet.js";
import { loadArt } from "./art.js";
import { element } from "./element.js";
import { Lesson } from "./lesson.js";
import { show } from "./view.js";

const main = document.querySelector("main")!;
const packed = main.dataset.sheet || location.hash.slice(1);
const unpacked = unpackSheet(packed);

if ("sheet" in unpacked) {
  const lesson = new Lesson(unpacked.sheet, packed.slice(0, 16));
  void loadArt(unpacked.sheet, main.dataset).then((pictures) => show(main, lesson, pictures));
} else {
  main.replaceChildren(
    element("h1", {}, PUPILS_TROUBLE.cannotOpen),
    element("p", { role: "alert" }, PUPILS_TROUBLE.problems[unpacked.problem]),
  );
}
addEventListener("hashchange", () => location.reload());
