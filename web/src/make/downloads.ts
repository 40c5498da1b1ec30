// A sheet as a file, or as a link for pupils.

import { plural } from "../../../src/core/text.js";
import { stops } from "../../../src/worksheet/faults.js";
import { LONGEST_CODE, pupilsLink } from "../../../src/worksheet/page/page.js";
import { titleOf } from "../../../src/worksheet/wording.js";
import { saveAs } from "../save-as.js";
import { ask } from "../worker/client.js";
import { workshop } from "./workshop.js";

const LONGEST_NAME = 60;

/** Whether other devices can reach this address. */
export function isHosted(): boolean {
  return !/^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\]|)$/.test(location.hostname);
}

const OUTPUTS = {
  pdf: { ending: "pdf", type: "application/pdf", busy: "Making the PDF…" },
  page: { ending: "html", type: "text/html", busy: "Making the page…" },
  file: { ending: "jsonl", type: "application/jsonl", busy: "Saving the file…" },
  zip: { ending: "zip", type: "application/zip", busy: "Drawing the puzzles…" },
  csv: { ending: "csv", type: "text/csv", busy: "Making the table…" },
};

/** `clicks` is that of the event: the second half of a double click downloads nothing. */
export function download(output: keyof typeof OUTPUTS, at: string, clicks: number): void {
  if (clicks > 1) return;
  const { ending, type, busy } = OUTPUTS[output];
  workshop().work(at, busy, async (atHand) => {
    const sheet = atHand.now();
    const link = sheet.code && isHosted() ? pupilsLink(sheet, location.href) : "";
    const { faults, bytes } = await ask("writeSheet", [
      sheet,
      output,
      link.length <= LONGEST_CODE ? link : "",
    ]);
    if (!bytes) {
      document.querySelector(`.stops-${output}`)?.scrollIntoView({ block: "center" });
      const count = faults.filter((fault) => stops(fault, output)).length;
      return [`First mend the ${count === 1 ? "place" : plural(count, "place")} marked in red.`];
    }
    saveAs(`${fileName(titleOf(sheet))}.${ending}`, new Blob([bytes as Uint8Array<ArrayBuffer>], { type }));
    return undefined;
  });
}

function fileName(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["word-ladders"];
  return [...words.join("-")].slice(0, LONGEST_NAME).join("");
}
