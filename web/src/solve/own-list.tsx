import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { FORMATS, type LadderRequest } from "../../../src/jobs/input.js";
import type { ListOptions } from "../../../src/lists.js";
import { Checkbox, Problem, Select, VERBATIM } from "../parts.js";
import { ask, messageOf } from "../worker/client.js";
import type { OwnList } from "../worker/sources.js";
import { forgetList, keepList } from "./kept-list.js";
import type { SolveLink } from "./solve-link.js";

const ENCODINGS = [
  "utf-8",
  "windows-1250",
  "windows-1251",
  "windows-1252",
  "windows-1253",
  "macintosh",
  "gbk",
  "shift_jis",
];

function orDetect<T extends string>(names: readonly T[]): [T | undefined, string][] {
  return [[undefined, "Detect"], ...names.map((name): [T, string] => [name, name])];
}

/** A text field takes seconds to lay out a whole dictionary, so a longer paste goes straight to the worker. */
const LONGEST_SHOWN_PASTE = 20_000;

const PASTED = "Pasted words";

/** Kept while the user visits other views, like the list made from it. */
let keptText = "";

interface Props {
  /** The one in use. */
  list: OwnList | undefined;
  request: LadderRequest;
  report: readonly string[];
  onChange(changes: Partial<SolveLink>): void;
}

export function OwnListPanel({ list: inUse, request, report, onChange }: Props): VNode {
  const [text, setText] = useState(keptText);
  keptText = text;
  const [open, setOpen] = useState(false);
  // A list that is being read or was refused. Its settings stay at hand, since one may be the cure.
  const [tried, setTried] = useState<{ list: OwnList; problem?: string }>();
  const reading = useRef<AbortController | undefined>(undefined);
  useEffect(() => setTried(undefined), [inUse]);
  useEffect(() => () => reading.current?.abort(), []);
  const list = tried?.list ?? inUse;

  async function choose(name: string, content: Blob, options: ListOptions = {}): Promise<void> {
    const chosen = { id: Math.random().toString(36).slice(2, 10), name, content, options };
    reading.current?.abort();
    reading.current = new AbortController();
    const { signal } = reading.current;
    setTried({ list: chosen });
    try {
      const example = await ask("openList", [chosen, request], signal);
      await keepList(chosen);
      if (!signal.aborted) onChange({ list: chosen.id, ...(example && { ...example, rungs: [] }) });
    } catch (error) {
      setTried({ list: chosen, problem: messageOf(error) });
    }
  }
  const reread = (options: ListOptions): Promise<void> =>
    choose(list!.name, list!.content, { ...list!.options, ...options });

  function backToEnglish(): void {
    reading.current?.abort();
    setTried(undefined);
    void forgetList();
    onChange({ list: undefined });
  }

  // A file dropped anywhere is taken: if it missed a small target, the browser would leave the page to show it.
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const file = event.type === "drop" && event.dataTransfer.files[0];
      setOpen(true);
      if (file) choose(file.name, file);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  });

  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        Your own word list <small>{inUse?.name}</small>
      </summary>
      <label class="field">
        Paste words here, or drop a file on the page
        <textarea
          {...VERBATIM}
          rows={4}
          placeholder={
            list?.name === PASTED ? "Your pasted words are in use. They are not shown here." : undefined
          }
          onPaste={(event) => {
            const pasted = event.clipboardData?.getData("text") ?? "";
            if (pasted.length <= LONGEST_SHOWN_PASTE) return;
            event.preventDefault();
            setText("");
            choose(PASTED, new Blob([pasted]));
          }}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <p class="row">
        <button type="button" disabled={text.trim() === ""} onClick={() => choose(PASTED, new Blob([text]))}>
          Use these words
        </button>
        <label class="button">
          Choose a file
          <input
            type="file"
            class="unseen"
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) choose(file.name, file);
              currentTarget.value = ""; // So that the same file can be chosen again after an edit.
            }}
          />
        </label>
      </p>
      {tried?.problem && <Problem lines={[tried.problem]} />}
      <p>
        <small>Plain text, CSV or JSON. Your list never leaves this browser.</small>
      </p>
      {list && (
        <>
          <ul class="report" aria-live="polite">
            {(tried ? (tried.problem ? [] : ["Reading…"]) : report).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <div class="fields">
            <Select
              label="Format"
              value={list.options.format}
              choices={orDetect(FORMATS)}
              onChange={(format) => reread({ format })}
            />
            <Select
              label="Encoding"
              value={list.options.encoding}
              choices={orDetect(ENCODINGS)}
              onChange={(encoding) => reread({ encoding })}
            />
            <label class="field">
              Column
              <input
                {...VERBATIM}
                placeholder="Detect"
                defaultValue={list.options.columns?.join()}
                onChange={({ currentTarget }) =>
                  reread({
                    columns: currentTarget.value
                      .split(",")
                      .map((name) => name.trim())
                      .filter(Boolean),
                  })
                }
              />
            </label>
          </div>
          <Checkbox
            label="Skip capitalized words"
            checked={!!list.options.skipCapitalized}
            onChange={(skipCapitalized) => reread({ skipCapitalized })}
          />
          <p>
            <button type="button" onClick={backToEnglish}>
              Back to English
            </button>
          </p>
        </>
      )}
    </details>
  );
}
