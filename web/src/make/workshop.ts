// The open sheet, its history, and the work in hand. It lives outside the view, so that leaving Make
// neither loses an undo nor lets a job finish unseen.

import { useLayoutEffect, useState } from "preact/hooks";
import type { LanguageCode } from "../../../src/languages/codes.js";
import { newId } from "../storage.js";
import { messageOf } from "../worker/client.js";
import { allDrafts, type Draft, loadDraft, readDraft, saveDraft, sheetIn } from "./saved-sheet.js";

const MOST_UNDOS = 200;

/** A sheet as it was, or `undefined` if it did not exist. */
interface Version {
  id: string;
  draft: Draft | undefined;
  /** What was done to it. Keys typed into one box in a row have the same `box`, and are undone together. */
  done: string;
  box?: string;
}

/** `at` is the part of the page whose control caused it, which is where it shows. */
export interface Notice {
  at: string;
  lines: string[];
}

class Workshop {
  id: string;
  draft: Draft;
  /** There was no sheet in this language, and none has been touched. */
  firstVisit: boolean;
  busy: string | undefined;
  notice: Notice | undefined;
  unsaved = false;
  readonly undos: Version[] = [];
  readonly redos: Version[] = [];
  readonly listeners = new Set<() => void>();
  private lastJob: Promise<void> = Promise.resolve();

  constructor() {
    const [latest] = allDrafts();
    this.id = latest?.id ?? newId();
    this.draft = latest?.draft ?? readDraft({});
    this.firstVisit = !latest;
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

  /** If there is no such sheet, it opens the latest, or a blank one. */
  open(id: string): void {
    const draft = loadDraft(id);
    this.show(draft ? { id, draft } : (allDrafts()[0] ?? blankSheet(this.draft.recipe.language)));
  }

  /** Opens the latest sheet in a language, or a blank one. A sheet never changes its language. */
  turnTo(language: LanguageCode | undefined): void {
    if (this.draft.recipe.language === language) return;
    const latest = allDrafts().find(({ draft }) => draft.recipe.language === language);
    this.firstVisit = !latest;
    this.show(latest ?? blankSheet(language));
  }

  private show({ id, draft }: { id: string; draft: Draft }): void {
    this.id = id;
    this.draft = draft;
    this.notice = undefined;
    this.tell();
  }

  /** `done` names the change for Undo. With none it is not undone by itself, as for a choice in the form. */
  change(
    done: string | undefined,
    changes: Partial<Draft>,
    { id = this.id, box }: { id?: string; box?: string } = {},
  ): void {
    const before = id === this.id ? this.draft : loadDraft(id);
    if (!before) return;
    const typingOn =
      box !== undefined &&
      this.redos.length === 0 &&
      this.undos.at(-1)?.box === box &&
      this.undos.at(-1)?.id === id;
    if (done && !typingOn) this.remember({ id, draft: before, done, box });
    this.put(id, { ...before, ...changes });
  }

  create(done: string, draft: Draft): void {
    const id = newId();
    this.remember({ id, draft: undefined, done });
    this.put(id, draft);
    this.open(id);
  }

  delete(): void {
    this.remember({ id: this.id, draft: this.draft, done: "deleting the sheet" });
    this.put(this.id, undefined);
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
    const present = loadDraft(version.id);
    const elsewhere = version.id !== this.id && present !== undefined;
    to.push({ ...version, draft: present, box: undefined });
    // What has been typed into the form since is not part of the change.
    this.put(version.id, version.draft && { ...version.draft, recipe: (present ?? version.draft).recipe });
    this.open(version.id);
    if (!elsewhere) return;
    const did = from === this.undos ? "Undid" : "Redid";
    this.notice = { at: "bar", lines: [`${did} ${version.done} on another sheet, “${present.title}”.`] };
    this.tell();
  }

  private remember(version: Version): void {
    if (this.undos.push(version) > MOST_UNDOS) this.undos.shift();
    this.redos.length = 0;
  }

  private put(id: string, draft: Draft | undefined): void {
    this.firstVisit = false;
    this.unsaved = !saveDraft(id, draft && { ...draft, changedAt: Date.now() });
    if (id === this.id) this.open(id);
    else this.tell();
  }

  /**
   * Jobs wait their turn, since a download or a reroll does not replace what was asked before it. Each is
   * for the sheet that was open when it was asked for, and may return things to say.
   */
  work(at: string, busy: string, job: (sheet: SheetAtHand) => Promise<string[] | undefined>): Promise<void> {
    const { id } = this;
    const sheet: SheetAtHand = {
      now: () => (id === this.id ? this.draft : (loadDraft(id) ?? readDraft({}))),
      change: (done, changes) => this.change(done, changes, { id }),
    };
    this.lastJob = this.lastJob.then(async () => {
      this.busy = busy;
      this.notice = undefined;
      this.tell();
      const lines = await job(sheet).catch((error) => [messageOf(error)]);
      this.busy = undefined;
      if (lines?.length) this.notice = { at, lines };
      this.tell();
    });
    return this.lastJob;
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }
}

function blankSheet(language: LanguageCode | undefined): { id: string; draft: Draft } {
  return { id: newId(), draft: readDraft({ recipe: { language } }) };
}

export interface SheetAtHand {
  now(): Draft;
  change(done: string | undefined, changes: Partial<Draft>): void;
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
