import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FORMATS } from "../../../src/jobs/input.js";
import type { ListOptions } from "../../../src/lists.js";
import { Checkbox, Select, VERBATIM } from "../parts.js";
import type { OwnList } from "../worker/sources.js";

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

let listsMade = 0;
/** Kept while the user visits other views, like the list made from it. */
let keptText = "";

interface Props {
  list: OwnList | undefined;
  report: readonly string[];
  onChange(list: OwnList | undefined): void;
}

export function OwnListPanel({ list, report, onChange }: Props): VNode {
  const [text, setText] = useState(keptText);
  keptText = text;
  const [open, setOpen] = useState(false);
  const choose = (name: string, content: Blob, options: ListOptions = {}): void =>
    onChange({ id: ++listsMade, name, content, options });
  const reread = (options: ListOptions): void =>
    choose(list!.name, list!.content, { ...list!.options, ...options });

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
  }, []);

  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        Your own word list <small>{list?.name}</small>
      </summary>
      <label class="field">
        Paste words here, or drop a file on the page
        <textarea
          {...VERBATIM}
          rows={4}
          onPaste={(event) => {
            const pasted = event.clipboardData?.getData("text") ?? "";
            if (pasted.length <= LONGEST_SHOWN_PASTE) return;
            event.preventDefault();
            choose("Pasted words", new Blob([pasted]));
          }}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <p class="row">
        <button
          type="button"
          disabled={text.trim() === ""}
          onClick={() => choose("Pasted words", new Blob([text]))}
        >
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
      <p>
        <small>Plain text, CSV or JSON. Your list never leaves this browser.</small>
      </p>
      {list && (
        <>
          <ul class="report" aria-live="polite">
            {report.map((line) => (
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
            <button type="button" onClick={() => onChange(undefined)}>
              Back to English
            </button>
          </p>
        </>
      )}
    </details>
  );
}
