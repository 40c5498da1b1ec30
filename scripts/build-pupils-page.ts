// Builds the pupils' page as one file that needs nothing else. With a sheet put into it, it is the file
// that teachers hand out. Without, it lies beside the app and plays the sheet in its link.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { noticeOf } from "../web/notices.js";

const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
const read = (path: string): string => readFileSync(inProject(path), "utf8");

export async function buildPupilsPage(): Promise<void> {
  const { output } = await build({
    input: inProject("web/src/pupils/main.ts"),
    // School tablets are old.
    transform: { target: "safari14" },
    write: false,
    output: { format: "iife", minify: true, comments: false },
  });
  const parts: Record<string, string> = {
    STYLE: read("web/src/pupils/page.css")
      .replace(/\/\*.*?\*\//gs, "")
      .replace(/\s+/g, " "),
    SCRIPT: output[0].code.replaceAll("</", "<\\/"),
    NOTICES: `${read("LICENSE")}\n${noticeOf("node_modules/fflate")}`,
  };
  const page = read("web/src/pupils/page.html").replace(
    /\/\* (STYLE|SCRIPT|NOTICES) \*\//g,
    (_, name) => parts[name]!,
  );
  writeFileSync(inProject("dist/web/pupils.html"), page);
}
