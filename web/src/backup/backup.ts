// One file with every sheet and game, and so every record. Restoring it takes nothing away.

import { strFromU8, strToU8 } from "fflate";
import { viewGame } from "../../../src/game.js";
import { isText, itemsOf } from "../../../src/worksheet/fields.js";
import {
  allSheets,
  type KeptSheet,
  listsOf,
  loadSheet,
  readSheetItem,
  saveSheet,
  sheetItem,
  sheetKey,
} from "../make/kept-sheet.js";
import { findList, keepList, storedForSolve } from "../own-list/kept-list.js";
import { bestOf, gameKeys, isGameKey, readGame, type SavedGame } from "../play/saved-games.js";
import { keepsStreak } from "../play/streak.js";
import { announce, load, readItem, save } from "../storage.js";

const FORMAT = "word-ladder backup";
const VERSION = 1;
/** A sheet opens without its list, and asks for it again. */
const LARGEST_LIST = 5e6;
const LARGEST_BACKUP = 100e6;

export async function writeBackup(): Promise<Blob> {
  const sheets = allSheets();
  const games = gameKeys().map((key) => [key, load(key, readGame)] as const);
  const solveList = (await storedForSolve())?.id;
  const lists = [];
  for (const id of new Set([
    ...sheets.flatMap(({ sheet }) => listsOf(sheet)),
    ...(solveList ? [solveList] : []),
  ])) {
    const list = await findList(id);
    if (!list || list.content.size > LARGEST_LIST) continue;
    const bytes = new Uint8Array(await list.content.arrayBuffer());
    lists.push({ ...list, content: btoa(strFromU8(bytes, true)) });
  }
  const backup = {
    format: FORMAT,
    version: VERSION,
    sheets: Object.fromEntries(sheets.map(({ id, sheet }) => [id, sheetItem(sheet)])),
    games: Object.fromEntries(games.flatMap(([key, data]) => (data ? [[key, { version: 1, data }]] : []))),
    lists,
    solveList,
  };
  return new Blob([JSON.stringify(backup)], { type: "application/json" });
}

/** `sheets` and `games` count what was new to this browser. */
export type Restored =
  { problem: "damaged" | "later" } | { sheets: number; games: number; unread: number; stored: boolean };

export async function restoreBackup(file: Blob): Promise<Restored> {
  const parsed = file.size > LARGEST_BACKUP ? undefined : file.text().then(JSON.parse);
  const { format, version, sheets, games, lists, solveList } = Object(await parsed?.catch(() => undefined));
  if (format === FORMAT && version > VERSION) return { problem: "later" };
  if (
    format !== FORMAT ||
    version !== VERSION ||
    sheets?.constructor !== Object ||
    games?.constructor !== Object
  )
    return { problem: "damaged" };

  const restored = { sheets: 0, games: 0, unread: 0, stored: true };
  function count(kind: "sheets" | "games", key: string, stored: boolean): void {
    restored[kind]++;
    restored.stored &&= stored;
    announce(key);
  }
  for (const list of itemsOf(lists)) await restoreList(Object(list)).catch(() => restored.unread++);
  const forSolve = isText(solveList) && !(await storedForSolve()) && (await findList(solveList));
  if (forSolve) await keepList(forSolve, "solve");
  for (const [id, item] of Object.entries(sheets)) {
    const sheet = readSheetItem(item);
    const place = sheet && placeFor(id, sheet);
    if (!sheet) restored.unread++;
    else if (place) count("sheets", sheetKey(place), saveSheet(place, sheet));
  }
  for (const [key, item] of Object.entries(games)) {
    const game = isGameKey(key) ? readItem(item, readGame) : undefined;
    const here = game && load(key, readGame);
    if (!game) restored.unread++;
    else if (!here || outranks(game, here)) count("games", key, save(key, game, readGame));
  }
  return restored;
}

async function restoreList({ id, name, options, content }: Record<string, unknown>): Promise<void> {
  if (![id, name, content].every(isText)) throw new TypeError("Not a list.");
  const bytes = strToU8(atob(content as string), true) as Uint8Array<ArrayBuffer>;
  await keepList({
    id: id as string,
    name: name as string,
    options: Object(options),
    content: new Blob([bytes]),
  });
}

/** Nothing if the sheet is here already. Where the two differ, both are kept. */
function placeFor(id: string, sheet: KeptSheet): string | undefined {
  const printed = ({ title, puzzles, words, edits }: KeptSheet): string =>
    JSON.stringify([title, puzzles, words, edits]);
  const copy = `${id}-${sheet.changedAt}`;
  const here = loadSheet(id);
  if (!here) return id;
  return printed(here) === printed(sheet) || loadSheet(copy) ? undefined : copy;
}

/** Of two states of one game, the one that does more for the record stays, and then the later. */
function outranks(game: SavedGame, other: SavedGame): boolean {
  const merits = (one: SavedGame): number[] => [
    Number(keepsStreak(one)),
    [undefined, "solved", "par"].indexOf(bestOf(one)),
    Number(viewGame(one).status !== "playing" || one.earlier !== undefined),
    one.playedAt ?? 0,
  ];
  const others = merits(other);
  return (
    (merits(game)
      .map((merit, i) => merit - others[i]!)
      .find(Boolean) ?? 0) > 0
  );
}
