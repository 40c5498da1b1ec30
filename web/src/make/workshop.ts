// The open sheet, its history, and the work in hand. It lives outside the view, so that leaving Make
// neither loses an undo nor lets a job finish unseen.

import { useLayoutEffect, useState } from "preact/hooks";
import { plural } from "../../../src/core/text.js";
import type { LanguageCode } from "../../../src/languages/codes.js";
import { titleOf } from "../../../src/worksheet/wording.js";
import { forgetListsBut } from "../own-list/kept-list.js";
import { newId } from "../storage.js";
import { messageOf, progress } from "../worker/client.js";
import {
  allSheets,
  type KeptSheet,
  listsOf,
  loadSheet,
  readKeptSheet,
  saveSheet,
  sheetIn,
} from "./kept-sheet.js";
import { hasNewChoices } from "./recipe.js";

const MOST_UNDOS = 200;
/** A job shows its progress only once it has taken this long. */
const QUIET_MS = 1000;

/** A sheet as it was, or `undefined` if it did not exist. */
interface Version {
  id: string;
  sheet: KeptSheet | undefined;
  /** What was done to it. Keys typed into one box in a row have the same `box`, and are undone together. */
  done: string;
  box?: string;
  /** The change was to the form too. */
  ofForm?: boolean;
}

/** `at` is the part of the page whose control caused it, which is where it shows. */
export interface Notice {
  at: string;
  lines: string[];
}

class Workshop {
  id: string;
  sheet: KeptSheet;
  /** There was no sheet in this language, and none has been touched. */
  firstVisit: boolean;
  busy: string | undefined;
  notice: Notice | undefined;
  unsaved = false;
  readonly undos: Version[] = [];
  readonly redos: Version[] = [];
  readonly listeners = new Set<() => void>();
  private readonly waiting = new Set<string>();
  private lastJob: Promise<void> = Promise.resolve();

  constructor() {
    const sheets = allSheets();
    const [latest] = sheets;
    this.id = latest?.id ?? newId();
    this.sheet = latest?.sheet ?? readKeptSheet({});
    this.firstVisit = !latest;
    // No undo outlasts a reload, so now a list that no sheet names is needed no more.
    void forgetListsBut(sheets.flatMap(({ sheet }) => listsOf(sheet)));
    addEventListener("storage", (event) => this.follow(sheetIn(event)));
  }

  /** Another tab has changed a sheet. Undoing to before that would wipe out its work. */
  private follow(id: string | undefined): void {
    if (id === undefined) return;
    for (const history of [this.undos, this.redos])
      history.splice(0, Infinity, ...history.filter((version) => version.id !== id));
    if (id === this.id) this.open(id);
    else this.tell();
  }

  /** If there is no such sheet, it opens the latest in the same language, or a blank one. */
  open(id: string): void {
    const sheet = loadSheet(id);
    const { language } = this.sheet;
    this.show(sheet ? { id, sheet } : (latestIn(language) ?? blankSheet(language)));
  }

  /** Opens the latest sheet in a language, or a blank one. A sheet never changes its language. */
  turnTo(language: LanguageCode | undefined): void {
    if (this.sheet.language === language) return;
    const latest = latestIn(language);
    this.firstVisit = !latest;
    this.show(latest ?? blankSheet(language));
  }

  private show({ id, sheet }: { id: string; sheet: KeptSheet }): void {
    this.id = id;
    this.sheet = sheet;
    this.notice = undefined;
    this.tell();
  }

  /** `done` names the change for Undo. With none it is not undone by itself, as for a choice in the form. */
  change(
    done: string | undefined,
    changes: Partial<KeptSheet>,
    { id = this.id, box }: { id?: string; box?: string } = {},
  ): void {
    const before = id === this.id ? this.sheet : loadSheet(id);
    if (!before) return;
    const typingOn =
      box !== undefined &&
      this.redos.length === 0 &&
      this.undos.at(-1)?.box === box &&
      this.undos.at(-1)?.id === id;
    const ofForm = changes.recipe !== undefined && changes.recipe !== before.recipe;
    if (done && !typingOn) this.remember({ id, sheet: before, done, box, ofForm });
    // Going to the form ends the typing in any other box.
    else if (ofForm) delete this.undos.at(-1)?.box;
    this.put(id, { ...before, ...changes });
  }

  create(done: string, sheet: KeptSheet): void {
    const id = newId();
    this.remember({ id, sheet: undefined, done });
    this.put(id, sheet);
    this.open(id);
  }

  /** The sheet as it was when its form took new choices. A title typed since then is for the ladders to come. */
  beforeNewChoices(): KeptSheet {
    const sameMaking = (sheet: KeptSheet): boolean =>
      JSON.stringify(sheet.madeBy) === JSON.stringify(this.sheet.madeBy);
    let earliest = this.sheet;
    for (const { id, sheet } of [...this.undos].reverse()) {
      if (id !== this.id || !sheet || !sameMaking(sheet) || !hasNewChoices(sheet)) break;
      earliest = sheet;
    }
    return earliest;
  }

  delete(): void {
    const { id, sheet } = this;
    this.remember({ id, sheet, done: "deleting the sheet" });
    this.put(id, undefined);
    this.say("bar", `Deleted “${titleOf(sheet)}”, with ${plural(sheet.puzzles.length, "ladder")}.`);
  }

  say(at: string, ...lines: string[]): void {
    this.notice = lines.length > 0 ? { at, lines } : this.notice;
    this.tell();
  }

  undo(): void {
    this.travel(this.undos, this.redos);
  }

  redo(): void {
    this.travel(this.redos, this.undos);
  }

  private travel(from: Version[], to: Version[]): void {
    const version = from.pop();
    if (!version) return;
    const present = loadSheet(version.id);
    const elsewhere = version.id !== this.id && present !== undefined;
    to.push({ ...version, sheet: present, box: undefined });
    // What has been typed into the form since is not part of the change.
    const form = present && !version.ofForm && { recipe: present.recipe };
    this.put(version.id, version.sheet && { ...version.sheet, ...form });
    this.open(version.id);
    if (!elsewhere) return;
    const did = from === this.undos ? "Undid" : "Redid";
    this.say("bar", `${did} ${version.done} on another sheet, “${titleOf(present)}”.`);
  }

  private remember(version: Version): void {
    if (this.undos.push(version) > MOST_UNDOS) this.undos.shift();
    this.redos.length = 0;
  }

  private put(id: string, sheet: KeptSheet | undefined): void {
    this.firstVisit = false;
    this.unsaved = !saveSheet(id, sheet && { ...sheet, changedAt: Date.now() });
    if (id === this.id) this.open(id);
    else this.tell();
  }

  /**
   * Jobs wait their turn, since a download or a reroll does not replace what was asked before it. Each is
   * for the sheet that was open when it was asked for, and may return things to say. One that is
   * asked for twice, as by a double tap, runs once; `about` tells it from others of its kind.
   */
  work(
    at: string,
    busy: string,
    job: (sheet: SheetAtHand) => Promise<string[] | undefined>,
    about = "",
  ): Promise<void> {
    const { id } = this;
    const key = [id, at, busy, about].join();
    if (this.waiting.has(key)) return this.lastJob;
    this.waiting.add(key);
    const sheet: SheetAtHand = {
      now: () => (id === this.id ? this.sheet : (loadSheet(id) ?? readKeptSheet({}))),
      change: (done, changes) => this.change(done, changes, { id }),
    };
    this.lastJob = this.lastJob.then(async () => {
      this.busy = busy;
      this.notice = undefined;
      this.tell();
      const started = Date.now();
      progress.listener = (done) => {
        const status = `${busy} ${10 * Math.floor(10 * done)}%`;
        if (Date.now() - started < QUIET_MS || status === this.busy) return;
        this.busy = status;
        this.tell();
      };
      const lines = await job(sheet).catch((error) => [messageOf(error)]);
      progress.listener = undefined;
      this.busy = undefined;
      this.waiting.delete(key);
      this.say(at, ...(lines ?? []));
    });
    return this.lastJob;
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }
}

function latestIn(language: LanguageCode | undefined): { id: string; sheet: KeptSheet } | undefined {
  return allSheets().find(({ sheet }) => sheet.language === language);
}

function blankSheet(language: LanguageCode | undefined): { id: string; sheet: KeptSheet } {
  return { id: newId(), sheet: readKeptSheet({ language }) };
}

export interface SheetAtHand {
  now(): KeptSheet;
  change(done: string | undefined, changes: Partial<KeptSheet>): void;
}

let only: Workshop | undefined;

export function workshop(): Workshop {
  only ??= new Workshop();
  return only;
}

/** Draws the component again whenever the workshop changes. */
export function useWorkshop(): Workshop {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = (): void => redraw({});
    workshop().listeners.add(listener);
    return () => void workshop().listeners.delete(listener);
  }, []);
  return workshop();
}
