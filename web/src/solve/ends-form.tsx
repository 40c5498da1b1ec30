import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { toWord } from "../../../src/core/words/word.js";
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
  const { fold } = LANGUAGES[before.language ?? "en"].letters;
  const [from, to] = [fold(toWord(typed.from)), fold(toWord(typed.to))];
  const leftOver = from !== before.from && to !== before.to && typed.rungs === typedOf(before).rungs;
  const rungs = leftOver ? [] : rungsIn(typed.rungs).map(fold);
  // People copy out the whole ladder, ends and all.
  return { from, to, rungs: rungs.slice(rungs[0] === from ? 1 : 0, rungs.at(-1) === to ? -1 : undefined) };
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
