import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Paper, seedFrom } from "../../../src/jobs/input.js";
import type { MadeSheet } from "../../../src/jobs/make-sheet.js";
import { clueNotes } from "../../../src/messages/clues.js";
import { plural } from "../../../src/messages/text.js";
import { describeShortfall } from "../../../src/messages/too-few-puzzles.js";
import { fieldName } from "../field-names.js";
import { Checkbox, Problem, Select, Unsaved } from "../parts.js";
import { ask, messageOf } from "../worker/client.js";
import { PuzzleCard } from "./puzzle-card.js";
import { RequestForm } from "./request-form.js";
import {
  cluesOf,
  type Draft,
  loadDraft,
  type SheetRequest,
  saveDraft,
  toDraftPuzzle,
  toSheet,
} from "./saved-sheet.js";

const REVOKE_MS = 60_000;
const MOST_NOTES = 4;
/** Jobs here wait their turn, since a download or a reroll does not replace what was asked before it. */
let lastJob: Promise<unknown> = Promise.resolve();

function choose(
  { vocabulary, ...request }: SheetRequest,
  seed: string,
  beside: string[][] = [],
): Promise<MadeSheet> {
  return ask("makeSheet", [vocabulary, { ...request, seed }, beside]);
}

export function MakeView(): VNode {
  const [draft, setDraft] = useState(loadDraft);
  const [status, setStatus] = useState<{ busy?: string; problem?: string }>({});
  const unsaved = useRef(false);

  /** Starts from what is stored, which holds edits made meanwhile, here or in another tab. */
  function update(change: (draft: Draft) => Partial<Draft>): void {
    const before = loadDraft();
    const after = { ...before, ...change(before) };
    unsaved.current = !saveDraft(after);
    setDraft(after);
  }

  /** The job may return a problem to show. */
  function work(busy: string, job: () => Promise<string | undefined>): void {
    lastJob = lastJob.then(async () => {
      setStatus({ busy });
      setStatus({ problem: await job().catch(messageOf) });
    });
  }

  const make = (request: SheetRequest): void =>
    work("Making puzzles…", async () => {
      const seed = seedFrom(Math.random());
      const { puzzles, shortfall } = await choose(request, seed);
      if (puzzles.length > 0) update(() => ({ recipe: request, seed, puzzles: puzzles.map(toDraftPuzzle) }));
      return shortfall && describeShortfall(shortfall, fieldName, (way) => way in request);
    });

  const reroll = (index: number): void =>
    work("Finding another…", async () => {
      const { puzzles: present, recipe } = loadDraft();
      const ladders = present.map(({ ladder }) => ladder);
      const [puzzle] = (await choose({ ...recipe, count: 1 }, seedFrom(Math.random()), ladders)).puzzles;
      if (!puzzle) return "These choices give no other puzzle.";
      update(({ puzzles }) => ({
        seed: undefined,
        puzzles: puzzles.toSpliced(index, 1, toDraftPuzzle(puzzle)),
      }));
      return undefined;
    });

  const download = (): void =>
    work("Making the PDF…", async () => {
      const href = URL.createObjectURL(await ask("renderPdf", [toSheet(loadDraft())]));
      Object.assign(document.createElement("a"), { href, download: "word-ladders.pdf" }).click();
      setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS);
      return undefined;
    });

  const editClue = (word: string, clue: string): void =>
    update(({ edits }) => ({ edits: [...new Map(edits).set(word, clue)] }));

  useEffect(() => {
    if (draft.puzzles.length === 0) make(draft.recipe);
  }, []);

  const notes = draft.showClues ? clueNotes(toSheet(draft)) : [];
  return (
    <div class="split">
      {unsaved.current && <Unsaved what="your worksheet" />}
      <div class="intro">
        <h1>Make a worksheet</h1>
        <p class="lede">Fair puzzles to print, with clues and an answer key.</p>
        <RequestForm initial={draft.recipe} onMake={make} />
        <div class="fields printing">
          <label class="field">
            Title
            <input
              value={draft.title}
              onInput={({ currentTarget: { value } }) => update(() => ({ title: value }))}
            />
          </label>
          <Select<Paper>
            label="Paper"
            value={draft.paper}
            choices={[
              ["a4", "A4"],
              ["letter", "Letter"],
            ]}
            onChange={(paper) => update(() => ({ paper }))}
          />
        </div>
        <Checkbox
          label="Print the clues"
          checked={draft.showClues}
          onChange={(showClues) => update(() => ({ showClues }))}
        />
        <p class="row">
          <button type="button" class="primary" disabled={draft.puzzles.length === 0} onClick={download}>
            Download PDF
          </button>
          <small role="status">{status.busy ?? plural(draft.puzzles.length, "puzzle")}</small>
        </p>
        {status.problem && <Problem lines={[status.problem]} />}
        {notes.slice(-MOST_NOTES).map((note) => (
          <p key={note} class="note">
            {note}
          </p>
        ))}
        {notes.length > MOST_NOTES && <p class="note">More rungs lack a clue. The preview shows which.</p>}
      </div>
      <section class="preview" aria-label="Preview">
        {draft.puzzles.map((puzzle, index) => (
          <PuzzleCard
            key={index}
            number={index + 1}
            puzzle={puzzle}
            clues={draft.showClues ? cluesOf(puzzle, draft.edits) : undefined}
            onReroll={() => reroll(index)}
            onEdit={editClue}
          />
        ))}
      </section>
    </div>
  );
}
