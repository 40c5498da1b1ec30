// The command line, a new process each time, as a user meets it.

import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import wordListPath from "word-list";
import { allFourLetterStrings, anagrams, cjkClique, diamondChain } from "./lists.js";
import { median, medianRatio, printHeader, printRow, timed, times } from "./measure.js";

const CLI = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const POLISH = "/usr/share/dict/polish";
const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

interface Job {
  name: string;
  /** For node. */
  args: string[];
  /** What it must print. */
  expect: string | RegExp;
  status?: number;
}

export function command(name: string, args: string, expect: Job["expect"], dict?: string): Job {
  return { name, args: [CLI, ...args.split(" "), ...(dict ? ["--dict", dict] : [])], expect };
}

export const COLD_SOLVE = command("`solve black white`", "solve black white", /^black .* white$/m);

function run({ name, args, expect, status = 0 }: Job): { time: number; stderr: string } {
  // Extra certificates slow the start of every Node process alike, which would flatter the ratios.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const { time, result } = timed(() =>
    spawnSync(process.execPath, args, { env, encoding: "utf8", maxBuffer: 2 ** 28 }),
  );
  const right = typeof expect === "string" ? result.stdout.includes(expect) : expect.test(result.stdout);
  assert.ok(result.status === status && right, `${name} went wrong: ${result.stderr}`);
  return { time, stderr: result.stderr };
}

function timeAndMemory(job: Job): [time: string, peak: string] {
  const { time, stderr } = run({ ...job, args: ["--import", REPORT_PEAK, ...job.args] });
  return [`${time.toFixed(0)} ms`, `${(Number(/peak (\d+)/.exec(stderr)![1]) / 1024).toFixed(0)} MB`];
}

export function compare(job: Job, baseline: Job, rounds: number): void {
  const pairs = Array.from({ length: rounds }, () => [run(job).time, run(baseline).time] as const);
  const own = pairs.map(([time]) => time);
  const ratio = medianRatio(
    own,
    pairs.map(([, time]) => time),
  );
  printRow([
    job.name,
    `${median(own).toFixed(0)} ms`,
    timeAndMemory(job)[1],
    `${times(ratio)} ${baseline.name}`,
  ]);
}

export function timeCommands(): void {
  const folder = mkdtempSync(join(tmpdir(), "word-ladder-bench-"));
  const save = (name: string, words: string[]): string => {
    writeFileSync(join(folder, name), words.join("\n"));
    return join(folder, name);
  };
  const solveAcross = (name: string, words: string[], expect: string, flags = ""): Job =>
    command(
      name,
      `solve ${words[0]} ${words.at(-1)} --json${flags}`,
      expect,
      save(`${words.length}.txt`, words),
    );

  try {
    printHeader(["Command", "Time", "Peak memory", "Compared with"]);
    const bare: Job = { name: "`node -e 0`", args: ["-e", "0"], expect: "" };
    compare(COLD_SOLVE, bare, 41);
    for (const [args, expect] of [
      ["solve cat horse", /^cat .* horse$/m],
      ["hint cat horse", "5 steps"],
      ["generate --seed bench", /^\w+ .* \w+\n$/],
      ["solve black white", /^black .* white$/m],
    ] as const) {
      const name = `\`${args.replace(" --seed bench", "")}\` with \`change,add-remove\``;
      compare(command(name, `${args} --moves change,add-remove`, expect), bare, 15);
    }
    const small = save("small.txt", ["black", "slack", "stack"]);
    compare(command("`solve` on a list of three words", "solve black stack", "slack", small), COLD_SOLVE, 15);
    const through = "fill cold ... fish ... warm";
    compare(command(`\`${through}\``, through, /^cold .* fish .* warm$/m), bare, 15);

    const stats = command("`stats` on `word-list`", "stats --json", '"diameter":{"steps":66,', wordListPath);
    compare(stats, bare, 5);
    const split = 'console.log(fs.readFileSync(process.argv[1], "utf8").split("\\n").length)';
    const read: Job = { name: "a read and split", args: ["-e", split, POLISH], expect: /\d{7}/ };
    if (existsSync(POLISH))
      compare(command("`stats` on wpolish", "stats --json", '"diameter"', POLISH), read, 1);
    else printRow(["`stats` on wpolish", "not run: install Debian's wpolish", "", ""]);

    const strings = allFourLetterStrings();
    compare(
      command("`stats` on all 26⁴ strings", "stats --json", '"edges":22848800', save("all.txt", strings)),
      stats,
      1,
    );
    compare(solveAcross("`solve` on all 26⁴ strings", strings, '"count":"24"'), stats, 5);
    compare(solveAcross("`solve` on 20,000 CJK words", cjkClique(), '"count":"1"'), stats, 5);
    compare(solveAcross("`solve` on 60 diamonds", diamondChain(), `"count":"${2n ** 60n}"`), stats, 5);

    for (const move of ["swap", "anagram"]) {
      const flags = ` --moves ${move}`;
      const few = solveAcross("2,000 of them", anagrams(2000), '"found":true', flags);
      compare({ ...few, name: `\`solve\` on 2,000 anagrams, \`${move}\`` }, bare, 5);
      compare(
        solveAcross(`\`solve\` on 20,000 anagrams, \`${move}\``, anagrams(20_000), '"found":true', flags),
        few,
        5,
      );
    }

    for (const batch of ["kids 3 easy", "kids 4 medium unique", "common 4 hard", "common 5 hard unique"]) {
      const [vocabulary, length, difficulty, unique] = batch.split(" ");
      const flags = `--vocabulary ${vocabulary} --length ${length} --difficulty ${difficulty}${unique ? " --unique" : ""}`;
      compare(
        command(`30 puzzles: ${batch}`, `generate --count 30 --seed bench ${flags}`, /^(.+\n){30}$/),
        COLD_SOLVE,
        5,
      );
    }
    for (const [name, count, flags] of [
      ["short-a chains of 6 steps", 5, "--phonics short-a --steps 6"],
      [
        "mixed `kids` chains of 10",
        30,
        "--chain --vocabulary kids --steps 10 --moves change,swap,add-remove,anagram",
      ],
    ]) {
      const lines = new RegExp(`^(.+\\n){${count}}$`);
      compare(
        command(`${count} ${name}`, `generate --count ${count} --seed bench ${flags}`, lines),
        COLD_SOLVE,
        5,
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function packedSize(): void {
  const [{ size }] = JSON.parse(execSync("npm pack --dry-run --ignore-scripts --json", { encoding: "utf8" }));
  console.log(`\nThe package is ${(size / 1e6).toFixed(1)} MB packed.`);
}
