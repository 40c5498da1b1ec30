// A sheet as a file, or as a link for pupils.

import { plural } from "../../../src/core/text.js";
import { LONGEST_CODE, PUPILS_PAGE, pageWith, pupilsLink } from "../../../src/jobs/sheet/pupils-page.js";
import { writePuzzleFile } from "../../../src/worksheet/file/write.js";
import { ask } from "../worker/client.js";
import type { Draft } from "./saved-sheet.js";
import { countFaults, toPupilsSheet, toSheet } from "./to-print.js";
import { workshop } from "./workshop.js";

const REVOKE_MS = 60_000;
const LONGEST_NAME = 60;

/** Whether other devices can reach this address. */
export function isHosted(): boolean {
  return !/^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\]|)$/.test(location.hostname);
}

export function linkFor(draft: Draft): string {
  return pupilsLink(toPupilsSheet(draft), location.href);
}

async function pdfOf(draft: Draft): Promise<Blob> {
  const link = draft.code && isHosted() ? linkFor(draft) : undefined;
  return ask("renderPdf", [
    { ...toSheet(draft), date: new Date() },
    link && link.length <= LONGEST_CODE ? link : undefined,
  ]);
}

async function pageOf(draft: Draft): Promise<Blob> {
  const blank = await fetch(PUPILS_PAGE).then(
    (response) => response.text(),
    () => "",
  );
  return new Blob([pageWith(blank, toPupilsSheet(draft))], { type: "text/html" });
}

const KINDS = {
  pdf: { ending: "pdf", busy: "Making the PDF…", make: pdfOf },
  page: { ending: "html", busy: "Making the page…", make: pageOf },
  file: {
    ending: "jsonl",
    busy: "Saving the file…",
    make: async (draft: Draft) => new Blob([writePuzzleFile(toSheet(draft))], { type: "application/jsonl" }),
  },
};

const waiting = new Set<keyof typeof KINDS>();

/** `clicks` is that of the event: the second half of a double click downloads nothing. */
export function download(kind: keyof typeof KINDS, at: string, clicks: number): void {
  if (clicks > 1 || waiting.has(kind)) return;
  waiting.add(kind);
  const { ending, busy, make } = KINDS[kind];
  const job = workshop().work(at, busy, async (sheet) => {
    const draft = sheet.now();
    // A file is for keeping work, finished or not.
    const faults = kind === "file" ? 0 : countFaults(draft, kind);
    if (faults > 0) {
      document
        .querySelector(kind === "pdf" ? ".fault" : ".fault.of-ladder")
        ?.scrollIntoView({ block: "center" });
      return [`First mend the ${faults === 1 ? "place" : plural(faults, "place")} marked in red.`];
    }
    const href = URL.createObjectURL(await make(draft));
    Object.assign(document.createElement("a"), {
      href,
      download: `${fileName(toSheet(draft).title)}.${ending}`,
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS);
    return undefined;
  });
  job.then(() => waiting.delete(kind));
}

function fileName(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["word-ladders"];
  return [...words.join("-")].slice(0, LONGEST_NAME).join("");
}
