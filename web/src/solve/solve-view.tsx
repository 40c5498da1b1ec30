import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { checkChoice, toWord } from "../../../src/jobs/input.js";
import { reportLines } from "../../../src/messages/list-report.js";
import { VOCABULARY_CHOICES, valuesOf } from "../choices.js";
import { fieldName } from "../field-names.js";
import { go, linkTo, readLink, requestOf } from "../links.js";
import { Problem } from "../parts.js";
import { type Answer, ask, messageOf } from "../worker/client.js";
import type { OwnList } from "../worker/sources.js";
import { EndsForm } from "./ends-form.js";
import { OwnListPanel } from "./own-list.js";
import { Result } from "./result.js";
import { type SolveLink, SolveOptions } from "./solve-options.js";

const EXAMPLE: SolveLink = {
  from: "cold",
  to: "warm",
  moves: ["change"],
  avoid: [],
  vocabulary: undefined,
  via: undefined,
  hintsOnly: false,
};

/** Kept while the user visits other views, but never stored or sent. */
let keptList: OwnList | undefined;

function solveLinkOf(params: URLSearchParams): SolveLink {
  const vocabulary = params.get("vocabulary");
  return {
    ...requestOf(params, EXAMPLE)!,
    vocabulary: vocabulary ? checkChoice("vocabulary", vocabulary, valuesOf(VOCABULARY_CHOICES)) : undefined,
    via: params.get("via") ?? undefined,
    hintsOnly: params.get("hints") === "1",
  };
}

export function SolveView({ params }: { params: URLSearchParams }): VNode {
  const link = useMemo(() => readLink(() => solveLinkOf(params)), [params]);
  const request = link.value ?? EXAMPLE;
  const [typed, setTyped] = useState({ from: request.from, to: request.to });
  const [list, setList] = useState(keptList);
  const [outcome, setOutcome] = useState<{
    answer?: { request: SolveLink; solved: Answer<"solve"> };
    problem?: string;
  }>({});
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
  useEffect(() => setTyped({ from: request.from, to: request.to }), [request.from, request.to]);
  useEffect(() => {
    keptList = list;
    setBusy(link.value !== undefined);
    if (!link.value) return;
    const superseded = new AbortController();
    ask("solve", [{ vocabulary: request.vocabulary, list }, request], superseded.signal)
      .then(
        (solved) => setOutcome({ answer: { request, solved } }),
        (error) => setOutcome({ problem: messageOf(error) }),
      )
      .finally(() => setBusy(false));
    return () => superseded.abort();
  }, [link, list, attempt]);

  function change(changes: Partial<SolveLink>): void {
    // An option applies to the words in the fields, even if Solve has not been pressed since they were typed.
    const inResult = changes.via !== undefined || changes.avoid !== undefined;
    const ends = inResult
      ? undefined
      : readLink(() => ({ from: toWord(typed.from), to: toWord(typed.to) })).value;
    const next = { ...request, via: undefined, ...ends, ...changes };
    asked.current = changes.from === undefined ? "option" : "solve";
    const { vocabulary, via, hintsOnly } = next;
    const address = linkTo("solve", next, { vocabulary, via, hints: hintsOnly ? "1" : undefined });
    if (address === location.hash) setAttempt(attempt + 1);
    go(address);
  }

  const { answer } = outcome;
  const report = busy ? undefined : answer?.solved.report;
  const problem = link.problem ?? outcome.problem;
  return (
    <div class="split">
      <div class="intro">
        <h1>Solve a word ladder</h1>
        <p class="lede">Turn one word into another, a move at a time, through real words.</p>
        <EndsForm ends={typed} onType={setTyped} onSolve={change} />
        <SolveOptions request={request} ownList={list !== undefined} onChange={change} />
        <OwnListPanel
          list={list}
          report={report ? reportLines(report, fieldName) : []}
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
          answer && (
            <Result
              {...answer}
              hintsOnly={answer.request.hintsOnly || request.hintsOnly}
              list={list}
              onChange={change}
            />
          )
        )}
      </section>
    </div>
  );
}
