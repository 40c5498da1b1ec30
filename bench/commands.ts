// The command line, a new process each time, as a user meets it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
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
}

function command(name: string, args: string, expect: Job["expect"], dict?: string): Job {
  return { name, args: [CLI, ...args.split(" "), ...(dict ? ["--dict", dict] : [])], expect };
}

function run({ name, args, expect }: Job): { time: number; stderr: string } {
  // Extra certificates slow the start of every Node process alike, which would flatter the ratios.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const { time, result } = timed(() =>
    spawnSync(process.execPath, args, { env, encoding: "utf8", maxBuffer: 2 ** 28 }),
  );
  const right = typeof expect === "string" ? result.stdout.includes(expect) : expect.test(result.stdout);
  assert.ok(result.status === 0 && right, `${name} went wrong: ${result.stderr}`);
  return { time, stderr: result.stderr };
}

function peakMemory(job: Job): string {
  const { stderr } = run({ ...job, args: ["--import", REPORT_PEAK, ...job.args] });
  return `${(Number(/peak (\d+)/.exec(stderr)![1]) / 1024).toFixed(0)} MB`;
}

function compare(job: Job, baseline: Job, rounds: number): void {
  const pairs = Array.from({ length: rounds }, () => [run(job).time, run(baseline).time] as const);
  const own = pairs.map(([time]) => time);
  const ratio = medianRatio(
    own,
    pairs.map(([, time]) => time),
  );
  printRow([job.name, `${median(own).toFixed(0)} ms`, peakMemory(job), `${times(ratio)} ${baseline.name}`]);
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
    const cold = command("`solve black white`", "solve black white", /^black .* white$/m);
    compare(cold, bare, 41);

    const stats = command("`stats` on `word-list`", "stats --json", '"diameter":{"steps":66,', wordListPath);
    compare(stats, bare, 5);
    if (existsSync(POLISH))
      compare(command("`stats` on wpolish", "stats --json", '"diameter"', POLISH), stats, 3);
    else printRow(["`stats` on wpolish", "not run: install Debian's wpolish", "", ""]);

    const strings = allFourLetterStrings();
    compare(
      command("`stats` on all 26⁴ strings", "stats --json", '"edges":22848800', save("all.txt", strings)),
      stats,
      3,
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
        cold,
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
      compare(command(`${count} ${name}`, `generate --count ${count} --seed bench ${flags}`, lines), cold, 5);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
