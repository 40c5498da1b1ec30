// Builds everything into dist/. The two slow steps, deriving clues and bundling the app, each run
// in a process of their own beside the rest.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { buildPupilsPage } from "./build-pupils-page.js";
import { DATA_FOLDER } from "./generated.js";
import { packDailies } from "./pack-dailies.js";
import { packFonts } from "./pack-fonts.js";
import { packLanguages } from "./pack-languages.js";
import { packLessons } from "./pack-lessons.js";
import { packPictures } from "./pack-pictures.js";
import { packWords } from "./pack-words.js";

async function run(command: string): Promise<void> {
  const [status] = await once(spawn(command, { shell: true, stdio: "inherit" }), "exit");
  if (status !== 0) throw new Error(`"${command}" failed.`);
}

/** Turns data/ into modules that Node and bundlers can both import. */
async function packTheRest(): Promise<void> {
  packWords();
  packDailies();
  packLessons();
  packLanguages();
  packFonts();
  packPictures();
  await buildPupilsPage();
}

/** All but the data, which is slow to make and is replaced when it changes. */
function clearLastBuild(): void {
  mkdirSync(DATA_FOLDER, { recursive: true });
  const paths = ["dist", "dist/web"].flatMap((folder) =>
    readdirSync(folder).map((name) => `${folder}/${name}`),
  );
  for (const path of paths)
    if (path !== "dist/web" && path !== DATA_FOLDER) rmSync(path, { recursive: true });
}

async function buildPackage(): Promise<void> {
  await run("tsc -p tsconfig.library.json");
  await import("./bundle-cli.js");
  await import("./store-indexes.js");
}

clearLastBuild();
await Promise.all([run("tsx scripts/pack-clues.ts"), packTheRest()]);
await Promise.all([run("vite build web --logLevel warn"), buildPackage()]);
