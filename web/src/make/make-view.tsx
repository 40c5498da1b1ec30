import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { plural } from "../../../src/core/text.js";
import { unlessEnglish } from "../../../src/languages/codes.js";
import { faultsOf, type SheetFault } from "../../../src/worksheet/faults.js";
import { isEmpty } from "../../../src/worksheet/sheet.js";
import type { ViewProps } from "../links.js";
import { Unsaved } from "../parts.js";
import { followForm } from "./add-ladders.js";
import { download } from "./downloads.js";
import { loadSheet } from "./kept-sheet.js";
import { Action, NoticeAt } from "./make-parts.js";
import { MissingWords } from "./missing-words.js";
import { PracticeCard } from "./practice-card.js";
import { PuzzleCard } from "./puzzle-card.js";
import { hasNewChoices } from "./recipe.js";
import { RequestForm } from "./request-form.js";
import { SheetList } from "./sheet-list.js";
import { OptionFields } from "./sheet-options.js";
import { useWorkshop } from "./workshop.js";

export function MakeView({ route, language, onLanguage }: ViewProps): VNode {
  const shop = useWorkshop();
  const { sheet } = shop;
  // The address names the open sheet, so that each tab keeps its own through a reload.
  useLayoutEffect(() => {
    const id = new URLSearchParams(route.query).get("sheet");
    if (id && id !== shop.id && (loadSheet(id) || !shop.firstVisit)) shop.open(id);
    else if (id !== shop.id) shop.turnTo(unlessEnglish(language));
  }, [route]);
  useLayoutEffect(() => onLanguage(shop.sheet.language ?? "en"), [route, shop.id]);
  useEffect(() => {
    if (location.hash.startsWith("#/make")) history.replaceState(null, "", `#/make?sheet=${shop.id}`);
  }, [route, shop.id]);
  useEffect(() => {
    if (shop.firstVisit && !shop.busy) followForm("replace");
  }, [shop.id]);

  const faults = useMemo(() => faultsOf(sheet), [sheet]);
  return (
    <div class="make">
      {shop.unsaved && <Unsaved />}
      <div class="split">
        <div class="intro">
          <h1>Make a worksheet</h1>
          <p class="lede">Ladders to print, with clues and an answer key.</p>
          <SheetList />
          <RequestForm />
          <MissingWords faults={faults} />
          <OptionFields faults={faults} />
        </div>
        <section class="preview" aria-label="Preview">
          {sheet.puzzles.length > 0 && <small>Tap a word to change it, or a clue to rewrite it.</small>}
          {sheet.puzzles.map((puzzle, index) => (
            <PuzzleCard
              key={`${shop.id} ${puzzle.id}`}
              puzzle={puzzle}
              index={index}
              faults={faults.filter((fault) => fault.puzzle === index)}
            />
          ))}
          <PracticeCard faults={faults} />
        </section>
      </div>
      <ActionBar faults={faults} />
    </div>
  );
}

/** It stays at the foot of the screen, wherever the maker is working. */
function ActionBar({ faults }: { faults: readonly SheetFault[] }): VNode {
  const shop = useWorkshop();
  const [undoing, redoing] = [shop.undos.at(-1)?.done, shop.redos.at(-1)?.done];
  const count = shop.sheet.puzzles.length;
  const behind = count > 0 && !shop.busy && hasNewChoices(shop.sheet);
  const visits = useRef(0);
  function showNextFault(): void {
    const places = document.querySelectorAll(".fault");
    places[visits.current++ % places.length]?.scrollIntoView({ block: "center" });
  }

  return (
    <div class="action-bar">
      <NoticeAt at="bar" />
      <p class="news" role="status">
        {behind && (
          <span>
            These puzzles are not from your new choices.{" "}
            <Action label="Remake them" onClick={() => followForm("replace", "bar")} />
          </span>
        )}
        {faults.length > 0 && (
          <Action label={`${plural(faults.length, "thing")} to check`} onClick={showNextFault} />
        )}
      </p>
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
          disabled={isEmpty(shop.sheet)}
          onClick={({ detail }) => download("pdf", "bar", detail)}
        >
          Download PDF
        </button>
      </div>
    </div>
  );
}
