import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { unlessEnglish } from "../../../src/languages/codes.js";
import { reportLines } from "../../../src/messages/list-report.js";
import { fieldName } from "../field-names.js";
import { useSpeaking } from "../language.js";
import { go, goInstead, type Route, readLink } from "../links.js";
import { findList } from "../own-list/kept-list.js";
import { Problem } from "../parts.js";
import { DailyInvitation } from "../play/daily-invitation.js";
import { ask, isPassing, messageOf } from "../worker/client.js";
import { describeDropped, EndsForm, readTyped, typedOf } from "./ends-form.js";
import { OwnListPanel } from "./own-list-panel.js";
import { Remarks, type Shown } from "./remarks.js";
import { Result } from "./result.js";
import { keepQuery, lastQuery, readSolveLink, type SolveLink, writeSolveLink } from "./solve-link.js";
import { asking } from "./solve-model.js";
import { SolveOptions } from "./solve-options.js";

async function solve(request: SolveLink, signal: AbortSignal): Promise<Shown> {
  const list = request.list === undefined ? undefined : await findList(request.list);
  return {
    request,
    list,
    solved: await ask(
      "solve",
      [{ language: request.language, vocabulary: request.vocabulary, list }, request],
      signal,
    ),
  };
}

export function SolveView({ route }: { route: Route }): VNode {
  const language = unlessEnglish(useSpeaking().language.code);
  const query = useMemo(() => route.query || lastQuery(language), [route]);
  const link = useMemo(() => readLink(() => readSolveLink(query)), [query]);
  const request = link.value ?? readSolveLink(language ? `language=${language}` : "");
  const [typed, setTyped] = useState(typedOf(request));
  const [{ answer, error }, setOutcome] = useState<{ answer?: Shown; error?: unknown }>({});
  const problem = error === undefined ? undefined : messageOf(error);
  const [dropped, setDropped] = useState<{ link: string; text: string | undefined }>();
  const [busy, setBusy] = useState(false);
  const [attempt, setAttempt] = useState(0);

  const stage = useRef<HTMLElement>(null);
  const asked = useRef<"solve" | "option" | undefined>(undefined);

  useEffect(() => {
    const element = stage.current!;
    // The button that was pressed may be gone, and on a phone the result may be out of sight.
    if (asked.current && document.activeElement === document.body) element.focus({ preventScroll: true });
    // A remark comes first, and brings itself into sight.
    const plain = answer?.solved.solution.found && answer.solved.misspelt.length === 0;
    if (asked.current === "solve" && plain && element.getBoundingClientRect().top > innerHeight - 150) {
      element.scrollIntoView();
    }
    asked.current = undefined;
  }, [answer, problem]);
  useEffect(() => setTyped(typedOf(request)), [request.from, request.to]);
  useEffect(() => setTyped((now) => ({ ...now, rungs: typedOf(request).rungs })), [request.rungs.join()]);
  useEffect(() => {
    if (query !== route.query) history.replaceState(null, "", `#/solve?${query}`);
  }, [route]);
  useEffect(() => {
    setBusy(link.value !== undefined);
    if (!link.value) return;
    if (query) keepQuery(query, language);
    const superseded = new AbortController();
    solve(request, superseded.signal)
      .then(
        (shown) => setOutcome({ answer: shown }),
        (failure) => setOutcome({ error: failure }),
      )
      .finally(() => setBusy(false));
    return () => superseded.abort();
  }, [link, attempt]);

  /** Changes the ladder at hand, whatever is half typed in the fields. */
  function adjust(changes: Partial<SolveLink>, move = go): void {
    const address = writeSolveLink({ ...request, ...changes });
    asked.current = "option";
    if (address === location.hash) setAttempt(attempt + 1);
    move(address);
  }

  /** Asks anew. An option applies to the words in the fields, even if Solve has not been pressed since they were typed. */
  function change(changes: Partial<SolveLink>): void {
    const inFields = readLink(() => readTyped(typed, request)).value;
    // A list that this browser lacks is named once, and does not follow the user to the next puzzle.
    const list = answer && answer.request.list === request.list ? answer.list?.id : request.list;
    const next = asking({ ...request, list }, { ...inFields, ...changes });
    adjust(next);
    setDropped({
      link: writeSolveLink(next),
      text: describeDropped(typed, next, changes.list !== undefined),
    });
    if (changes.from !== undefined && changes.list === undefined) asked.current = "solve";
  }

  const shown = link.problem || problem ? undefined : answer;
  const report = busy ? undefined : shown?.solved.report;
  return (
    <div class="split">
      <div class="intro">
        <DailyInvitation />
        <h1>Solve a word ladder</h1>
        <p class="lede">Turn one word into another, a move at a time, through real words.</p>
        <EndsForm typed={typed} request={request} onType={setTyped} onSolve={change} />
        {link.problem && <Problem lines={[link.problem]} />}
        {!link.problem && problem && (
          <Problem lines={[problem]} onRetry={isPassing(error) ? () => setAttempt(attempt + 1) : undefined} />
        )}
        {shown && <Remarks {...shown} onChange={change} onAdjust={adjust} />}
        <SolveOptions
          request={request}
          ownList={answer?.list !== undefined}
          onChange={change}
          onAdjust={adjust}
        />
        <OwnListPanel
          list={answer?.list}
          request={{ ...request, ...readLink(() => readTyped(typed, request)).value }}
          report={report ? reportLines(report, fieldName) : []}
          onChange={change}
        />
      </div>
      <section ref={stage} tabIndex={-1} class="stage" aria-label="Result" aria-busy={busy}>
        <p class="working">{busy && "Searching…"}</p>
        {dropped?.text && dropped.link === writeSolveLink(request) && (
          <p class="note" role="status">
            {dropped.text}
          </p>
        )}
        {shown && (
          <Result
            {...shown}
            now={request}
            onReveal={({ revealed }) => adjust({ revealed }, goInstead)}
            onAdjust={adjust}
          />
        )}
      </section>
    </div>
  );
}
