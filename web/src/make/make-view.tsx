import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { plural } from "../../../src/core/text.js";
import { unlessEnglish } from "../../../src/languages/codes.js";
import { clueNotes } from "../../../src/messages/clues.js";
import type { ViewProps } from "../links.js";
import { Unsaved } from "../parts.js";
import { makePuzzles } from "./actions.js";
import { download } from "./downloads.js";
import { NoticeAt } from "./make-parts.js";
import { PuzzleCard } from "./puzzle-card.js";
import { RequestForm } from "./request-form.js";
import { loadDraft } from "./saved-sheet.js";
import { SheetList } from "./sheet-list.js";
import { SheetOptions } from "./sheet-options.js";
import { toSheet } from "./to-print.js";
import { TypeLadder } from "./type-ladder.js";
import { useWorkshop } from "./workshop.js";

const MOST_NOTES = 4;

export function MakeView({ route, language, onLanguage }: ViewProps): VNode {
  const shop = useWorkshop();
  const { draft } = shop;
  // The address names the open sheet, so that each tab keeps its own through a reload.
  useLayoutEffect(() => {
    const id = new URLSearchParams(route.query).get("sheet");
    if (id && id !== shop.id && (loadDraft(id) || !shop.firstVisit)) shop.open(id);
    else if (id !== shop.id) shop.turnTo(unlessEnglish(language));
  }, [route]);
  useLayoutEffect(() => onLanguage(shop.draft.recipe.language ?? "en"), [route, shop.id]);
  useEffect(() => {
    if (location.hash.startsWith("#/make")) history.replaceState(null, "", `#/make?sheet=${shop.id}`);
  }, [route, shop.id]);
  useEffect(() => {
    if (shop.firstVisit && !shop.busy) makePuzzles("replace");
  }, [shop.id]);

  const notes = draft.showClues ? clueNotes(toSheet(draft)) : [];
  return (
    <div class="make">
      {shop.unsaved && <Unsaved />}
      <div class="split">
        <div class="intro">
          <h1>Make a worksheet</h1>
          <p class="lede">Ladders to print, with clues and an answer key.</p>
          <SheetList />
          <RequestForm />
          <SheetOptions />
        </div>
        <section class="preview" aria-label="Preview">
          {notes.slice(-MOST_NOTES).map((note) => (
            <p key={note} class="note">
              {note}
            </p>
          ))}
          {notes.length > MOST_NOTES && <p class="note">More rungs lack a clue. Their boxes are empty.</p>}
          {draft.puzzles.length > 0 && <small>Tap a word to change it, or a clue to rewrite it.</small>}
          {draft.puzzles.map((puzzle, index) => (
            <PuzzleCard key={`${shop.id} ${puzzle.id}`} puzzle={puzzle} index={index} />
          ))}
          <TypeLadder />
        </section>
      </div>
      <ActionBar />
    </div>
  );
}

/** It stays at the foot of the screen, wherever the maker is working. */
function ActionBar(): VNode {
  const shop = useWorkshop();
  const [undoing, redoing] = [shop.undos.at(-1)?.done, shop.redos.at(-1)?.done];
  const count = shop.draft.puzzles.length;
  return (
    <div class="action-bar">
      <NoticeAt at="bar" />
      <div class="row">
        <button
          type="button"
          aria-disabled={!undoing}
          title={undoing && `Undo ${undoing}`}
          onClick={() => shop.undo()}
        >
          Undo
        </button>
        {redoing && (
          <button type="button" title={`Redo ${redoing}`} onClick={() => shop.redo()}>
            Redo
          </button>
        )}
        <small role="status">{shop.busy ?? plural(count, "puzzle")}</small>
        <button
          type="button"
          class="primary"
          disabled={count === 0}
          onClick={({ detail }) => download("pdf", "bar", detail)}
        >
          Download PDF
        </button>
      </div>
    </div>
  );
}
