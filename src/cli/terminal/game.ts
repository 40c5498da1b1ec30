// Plays a game a line at a time, from a keyboard or a pipe.

import { createInterface } from "node:readline";
import { printable, quote } from "../../core/text.js";
import { lengthOf } from "../../core/words/word.js";
import { type Game, giveUp, undo, viewGame } from "../../game.js";
import { askHint, tryWord } from "../../jobs/play/play.js";
import type { WordSource } from "../../jobs/words/word-source.js";
import {
  answersOf,
  describeEveryday,
  describeGameHint,
  describeResult,
  describeRules,
} from "../../messages/game.js";
import { describeRefusal } from "../../messages/moves.js";
import { matchingTiles } from "../../messages/tiles.js";
import { CLUE_LEVEL } from "../../puzzle/hint.js";
import type { ExitStatus } from "../args/command.js";
import { noteLanguageGuess } from "./advice.js";
import { drawTiles, ladderLine } from "./draw.js";
import { isTerminal, note, paint, print, printLines } from "./output.js";

// The slash keeps them apart from the words undo, hint and quit.
const COMMANDS = "Commands: /hint (or ?), /undo, /undo top, /undo bottom, /giveup, /quit.";

export async function playInTerminal(source: WordSource, start: Game): Promise<ExitStatus> {
  const interactive = isTerminal() && process.stdin.isTTY;
  const input = createInterface({ input: process.stdin, output: interactive ? process.stdout : undefined });
  input.on("SIGINT", () => input.close());
  let open = true;
  input.on("close", () => {
    open = false;
  });
  const lines = input[Symbol.asyncIterator]();
  async function ask(prompt: string): Promise<string | undefined> {
    if (interactive && open) {
      input.setPrompt(prompt);
      input.prompt();
    }
    return (await lines.next()).value?.trim();
  }

  let game = start;
  print(printable(`Turn ${game.from} into ${game.to}. Par is ${game.par}.`));
  printLines([describeEveryday(game) ?? [], printable(describeRules(game))].flat());
  if (interactive)
    printLines(["Par is the fewest steps possible. Letters in [brackets] match the last word.", COMMANDS]);
  drawGame(game);
  while (viewGame(game).status === "playing") {
    const line = await ask("> ");
    if (line === undefined || line.toLowerCase() === "/quit") {
      input.close();
      note(`${interactive && line === undefined ? "\n" : ""}Stopped before the end.`);
      return 1;
    }
    const next = await respond(source, game, line);
    if (next.rungs !== game.rungs) drawGame(next);
    game = next;
  }

  print(paint("bold", describeResult(game)));
  for (const [heading, ladder] of answersOf(game)) print(`${heading}: ${ladderLine(ladder)}`);
  const won = viewGame(game).status === "won";
  // A player often types the last word out of habit. It must not reach the shell as a command.
  if (interactive && won) await ask("Press Enter to finish. ");
  input.close();
  return won ? 0 : 1;
}

async function respond(source: WordSource, game: Game, line: string): Promise<Game> {
  const command = line.toLowerCase().replace(/\s+/g, " ");
  switch (command) {
    case "":
      return game;
    case "/undo":
    case "/undo top":
    case "/undo bottom": {
      const undone = undo(game, command.split(" ")[1] as "top" | "bottom" | undefined);
      if (undone === game) print("There is nothing to undo.");
      return undone;
    }
    case "/giveup":
      return giveUp(game);
    case "/help":
      print(COMMANDS);
      return game;
    case "/hint":
    case "?": {
      const hinted = await askHint(source, game);
      const how = "undo" in hinted.hint ? ` Type /undo ${hinted.hint.undo}.` : "";
      print(printable(describeGameHint(hinted.hint).at(-1) + how));
      if ("level" in hinted.hint && hinted.hint.level === CLUE_LEVEL)
        noteLanguageGuess(hinted.hint.languageGuess);
      return hinted.game;
    }
  }
  if (line.startsWith("/")) {
    print(`${quote(line)} is not a command. ${COMMANDS}`);
    return game;
  }
  const turn = await tryWord(source, game, line);
  if (turn.ok) return turn.game;
  const meant = /^(undo|hint|quit|help|giveup)$/i.test(line) ? ` For the command, type /${line}.` : "";
  print(printable(describeRefusal(turn.refusal) + meant));
  return game;
}

function drawGame(game: Game): void {
  const { status, top, bottom } = viewGame(game);
  if (!isTerminal()) {
    print(ladderLine([...top, ...(status === "won" ? [] : ["..."]), ...bottom]));
    return;
  }
  const row = (word: string): string => ` ${drawTiles(matchingTiles(word, game.to))}`;
  const gap = status === "won" ? [] : [` ${paint("dim", " · ".repeat(lengthOf(top.at(-1)!)))}`];
  printLines(["", ...top.map(row), ...gap, ...bottom.map(row), ""]);
}
