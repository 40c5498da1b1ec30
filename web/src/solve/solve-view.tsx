import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { checkChoice } from "../../../src/core/options.js";
import { toWord } from "../../../src/core/words/word.js";
import { VOCABULARY_CHOICES, valuesOf } from "../choices.js";
import { Engine, messageOf } from "../engine/client.js";
import type { Solved, SolveRequest } from "../engine/solve.js";
import type { OwnList } from "../engine/sources.js";
import { go, linkTo, readLink, requestOf } from "../links.js";
import { Problem } from "../parts.js";
import { EndsForm } from "./ends-form.js";
import { OwnListPanel } from "./own-list.js";
import { Result } from "./result.js";
import { type Search, SearchOptions } from "./search-options.js";

const EXAMPLE: Search = {
  from: "cold",
  to: "warm",
  moves: ["change"],
  avoid: [],
  vocabulary: undefined,
  via: undefined,
  hintsOnly: false,
};

const engine = new Engine();
/** Kept while the user visits other views, but never stored or sent. */
let keptList: OwnList | undefined;

function searchOf(params: URLSearchParams): Search {
  const vocabulary = params.get("vocabulary");
  return {
    ...requestOf(params, EXAMPLE)!,
    vocabulary: vocabulary ? checkChoice("vocabulary", vocabulary, valuesOf(VOCABULARY_CHOICES)) : undefined,
    via: params.get("via") ?? undefined,
    hintsOnly: params.get("hints") === "1",
  };
}

export function SolveView({ params }: { params: URLSearchParams }): VNode {
  const link = useMemo(() => readLink(() => searchOf(params)), [params]);
  const search = link.value ?? EXAMPLE;
  const [typed, setTyped] = useState({ from: search.from, to: search.to });
  const [list, setList] = useState(keptList);
  const [outcome, setOutcome] = useState<{ solved?: Solved; hintsOnly?: boolean; problem?: string }>({});
  const [busy, setBusy] = useState(false);
  const [attempt, setAttempt] = useState(0);

  const stage = useRef<HTMLElement>(null);
  const asked = useRef<"solve" | "option" | undefined>(undefined);

  useEffect(() => {
    const element = stage.current;
    // The button that was pressed may be gone, and on a phone the result may be out of sight.
    if (asked.current && document.activeElement === document.body) element?.focus({ preventScroll: true });
    if (asked.current === "solve" && element && element.getBoundingClientRect().top > innerHeight - 150) {
      element.scrollIntoView();
    }
    asked.current = undefined;
  }, [outcome]);
  useEffect(() => setTyped({ from: search.from, to: search.to }), [search.from, search.to]);
  useEffect(() => {
    keptList = list;
    if (!link.value) return;
    const request: SolveRequest = link.value;
    setBusy(true);
    engine
      .ask("solve", request, list)
      .then(
        (solved) => setOutcome({ solved, hintsOnly: search.hintsOnly }),
        (error) => setOutcome({ problem: messageOf(error) }),
      )
      .finally(() => setBusy(false));
  }, [link, list, attempt]);

  function change(changes: Partial<Search>): void {
    // An option applies to the words in the fields, even if Solve has not been pressed since they were typed.
    const inResult = changes.via !== undefined || changes.avoid !== undefined;
    const ends = inResult
      ? undefined
      : readLink(() => ({ from: toWord(typed.from), to: toWord(typed.to) })).value;
    const next = { ...search, via: undefined, ...ends, ...changes };
    asked.current = changes.from === undefined ? "option" : "solve";
    const { vocabulary, via, hintsOnly } = next;
    const address = linkTo("solve", next, { vocabulary, via, hints: hintsOnly ? "1" : undefined });
    if (address === location.hash) setAttempt(attempt + 1);
    go(address);
  }

  const { solved } = outcome;
  const problem = link.problem ?? outcome.problem;
  return (
    <div class="split">
      <div class="intro">
        <h1>Solve a word ladder</h1>
        <p class="lede">Turn one word into another, a move at a time, through real words.</p>
        <EndsForm ends={typed} onType={setTyped} onSolve={change} />
        <SearchOptions search={search} ownList={list !== undefined} onChange={change} />
        <OwnListPanel
          list={list}
          report={(!busy && solved?.listReport) || []}
          onChange={(next) => {
            asked.current = "option";
            setList(next);
          }}
        />
      </div>
      <section ref={stage} tabIndex={-1} class="stage" aria-label="Result" aria-busy={busy}>
        <p class="working">{busy && "Searching…"}</p>
        {problem ? (
          <Problem lines={[problem]} />
        ) : (
          solved && (
            <Result
              solved={solved}
              hintsOnly={outcome.hintsOnly || search.hintsOnly}
              ownList={!!list}
              onChange={change}
            />
          )
        )}
      </section>
    </div>
  );
}
