import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { FORMATS } from "../../../src/lists/types.js";
import type { ListOptions } from "../../../src/lists.js";
import { useSpeaking } from "../language.js";
import { Checkbox, FileButton, Problem, Select, VERBATIM } from "../parts.js";
import { newId } from "../storage.js";
import { messageOf } from "../worker/client.js";
import type { OwnList } from "../worker/sources.js";
import { forgetList, keepList } from "./kept-list.js";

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
const keptText = { solve: "", make: "" };

interface Props {
  view: keyof typeof keptText;
  /** The one in use. */
  list: OwnList | undefined;
  /** One that the browser has kept, to go back to. */
  stored?: OwnList;
  report: readonly string[];
  /** Reads a list, and throws if it is refused. The result starts using it. */
  onTry(list: OwnList, signal: AbortSignal): Promise<() => void>;
  onDrop?(): void;
  onClear(): void;
}

export function OwnListFields({ view, list: inUse, stored, report, onTry, onDrop, onClear }: Props): VNode {
  const [text, setText] = useState(keptText[view]);
  keptText[view] = text;
  // A list that is being read or was refused. Its settings stay at hand, since one may be the cure.
  const [tried, setTried] = useState<{ list: OwnList; problem?: string }>();
  const reading = useRef<AbortController | undefined>(undefined);
  useEffect(() => setTried(undefined), [inUse]);
  useEffect(() => () => reading.current?.abort(), []);
  const list = tried?.list ?? inUse;
  // After a reload, a short paste can be edited again.
  useEffect(() => {
    if (inUse?.name === PASTED && inUse.content.size <= LONGEST_SHOWN_PASTE)
      void inUse.content.text().then((pasted) => setText((typed) => typed || pasted));
  }, [inUse?.id]);

  async function choose(name: string, content: Blob, options: ListOptions = {}, id = newId()): Promise<void> {
    const chosen = { id, name, content, options };
    reading.current?.abort();
    reading.current = new AbortController();
    const { signal } = reading.current;
    setTried({ list: chosen });
    try {
      const use = await onTry(chosen, signal);
      await keepList(chosen, view === "solve" ? view : chosen.id);
      if (!signal.aborted) use();
    } catch (error) {
      setTried({ list: chosen, problem: messageOf(error) });
    }
  }
  const reread = (options: ListOptions): Promise<void> =>
    choose(list!.name, list!.content, { ...list!.options, ...options });

  const { language } = useSpeaking();
  function backToBuiltIn(): void {
    reading.current?.abort();
    setTried(undefined);
    // Ladders on a sheet may still need the list of Make.
    if (view === "solve") void forgetList(view);
    onClear();
  }

  // A file dropped anywhere is taken: if it missed a small target, the browser would leave the page to show it.
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const file = event.type === "drop" && event.dataTransfer.files[0];
      onDrop?.();
      if (file) choose(file.name, file);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  });

  return (
    <>
      {stored && !list && (
        <p>
          <button
            type="button"
            onClick={() => choose(stored.name, stored.content, stored.options, stored.id)}
          >
            Use “{stored.name}” again
          </button>
        </p>
      )}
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
        <FileButton label="Choose a file" onFile={(file) => choose(file.name, file)} />
      </p>
      {tried?.problem && <Problem lines={[tried.problem]} />}
      <p>
        <small>Plain text, CSV, JSON or an Excel workbook. Your list never leaves this browser.</small>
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
                // Another list has its own setting.
                key={list.id}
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
            <button type="button" onClick={backToBuiltIn}>
              Back to {language.name}
            </button>
          </p>
        </>
      )}
    </>
  );
}
