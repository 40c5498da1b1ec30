import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { WordLadderError } from "../../../src/core/errors.js";
import { fold, toWord } from "../../../src/core/words/word.js";
import { LANGUAGES } from "../../../src/languages/codes.js";
import { Problem, VERBATIM } from "../parts.js";
import { messageOf } from "../worker/client.js";
import { rungsIn, type SolveLink } from "./solve-link.js";

type Asked = Pick<SolveLink, "from" | "to" | "rungs">;
type Typed = Record<keyof Asked, string>;

export function typedOf({ from, to, rungs }: Asked): Typed {
  return { from, to, rungs: rungs.join(" ") };
}

/** Throws if the fields hold no puzzle. Rungs that were left over from other ends are dropped. */
export function readTyped(typed: Typed, before: Asked & Pick<SolveLink, "language">): Asked {
  const { letters } = LANGUAGES[before.language ?? "en"];
  const [from, to] = [letters.fold(toWord(typed.from)), letters.fold(toWord(typed.to))];
  if (/(^|\s)(_ \S|\S _)(\s|$)/.test(typed.rungs))
    throw new WordLadderError(
      "invalid-word",
      "Write each rung with no spaces inside it, as in h_a_ ____ tell.",
    );
  const leftOver = from !== before.from && to !== before.to && typed.rungs === typedOf(before).rungs;
  const rungs = leftOver ? [] : rungsIn(typed.rungs).map(letters.fold);
  // People copy out the whole ladder, ends and all.
  return { from, to, rungs: rungs.slice(rungs[0] === from ? 1 : 0, rungs.at(-1) === to ? -1 : undefined) };
}

/** What the fields held and the new question lacks. A list may have brought two ends of its own. */
export function describeDropped(typed: Typed, asked: Asked, byList: boolean): string | undefined {
  const rungs = typed.rungs.trim() !== "" && asked.rungs.length === 0 && typed.rungs.trim();
  const differs = (end: "from" | "to"): boolean => fold(typed[end]) !== asked[end];
  const lines = [
    byList &&
      differs("from") &&
      differs("to") &&
      `Your list has neither “${typed.from}” nor “${typed.to}”, so here are two of its own words.`,
    rungs && `The rungs “${rungs}” were left out, since they are not for these ends.`,
  ];
  return lines.filter(Boolean).join(" ") || undefined;
}

interface Props {
  typed: Typed;
  request: SolveLink;
  onType(update: (typed: Typed) => Typed): void;
  onSolve(asked: Asked): void;
}

export function EndsForm({ typed, request, onType, onSolve }: Props): VNode {
  const [problem, setProblem] = useState<string>();
  const [open, setOpen] = useState(false);
  useEffect(() => setProblem(undefined), [typed]);
  useEffect(() => setOpen(open || request.rungs.length > 0), [request.rungs.length]);

  function submit(event: Event): void {
    event.preventDefault();
    try {
      onSolve(readTyped(typed, request));
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  const field = (name: keyof Typed, label: string, placeholder?: string): VNode => (
    <label class="field">
      {label}
      <input
        {...VERBATIM}
        class="word-field"
        value={typed[name]}
        placeholder={placeholder}
        onFocus={({ currentTarget }) => name !== "rungs" && currentTarget.select()}
        onInput={({ currentTarget: { value } }) => onType((before) => ({ ...before, [name]: value }))}
      />
    </label>
  );

  return (
    <form onSubmit={submit}>
      <div class="ends">
        {field("from", "From")}
        {field("to", "To")}
        <button type="submit" class="primary">
          Solve
        </button>
      </div>
      <details class="known" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>I know some of the rungs</summary>
        {field("rungs", "Known rungs, in order", "c_r_ ____ ward")}
        <small>Write _ for an unknown letter, and ... for any number of words. Then press Solve.</small>
      </details>
      {problem && <Problem lines={[problem]} />}
    </form>
  );
}
