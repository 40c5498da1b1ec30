// `npm start`: installs and builds if need be, then runs the command line.
// Plain JavaScript, because nothing is installed yet when it first runs.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * When a file, or the newest file in a folder, was last changed; 0 if it is missing.
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  const stat = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stat?.isDirectory()) return stat?.mtimeMs ?? 0;
  const names = readdirSync(join(root, path)).filter((name) => name !== "generated");
  return Math.max(0, ...names.map((name) => changedAt(join(path, name))));
}

/**
 * Runs npm, and shows its output only if it fails: standard output belongs to the answer.
 * @param {string} doing
 * @param {string} command
 * @returns {void}
 */
function setUp(doing, command) {
  console.error(`${doing}...`);
  const run = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", "pipe", "pipe"] });
  if (run.status === 0) return;
  console.error(`${run.stdout}${run.stderr}\n"${command}" failed.`);
  process.exit(2);
}

if (!existsSync(join(root, "node_modules/typescript"))) {
  setUp("Installing", "npm ci --include=dev --ignore-scripts --no-audit --no-fund");
}
// A build that was cut short lacks one of these, or has an old one.
const builtAt = Math.min(...["dist/cli/main.js", "dist/web/sw.js"].map(changedAt));
if (builtAt <= Math.max(...["src", "web", "data", "scripts"].map(changedAt))) {
  setUp("Building", "npm run build");
}
// npm starts scripts in the package's folder, but file names are relative to where the user stands.
process.chdir(process.env.INIT_CWD ?? root);
await import(new URL("../dist/cli/main.js", import.meta.url).href);
