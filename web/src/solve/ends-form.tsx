import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { toWord } from "../../../src/jobs/input.js";
import { Problem, VERBATIM } from "../parts.js";
import { messageOf } from "../worker/client.js";

type Ends = { from: string; to: string };

interface Props {
  ends: Ends;
  onType(update: (ends: Ends) => Ends): void;
  onSolve(ends: Ends): void;
}

export function EndsForm({ ends, onType, onSolve }: Props): VNode {
  const [problem, setProblem] = useState<string>();
  useEffect(() => setProblem(undefined), [ends]);

  function submit(event: Event): void {
    event.preventDefault();
    try {
      onSolve({ from: toWord(ends.from), to: toWord(ends.to) });
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  const field = (end: keyof Ends, label: string): VNode => (
    <label class="field">
      {label}
      <input
        {...VERBATIM}
        class="word-field"
        value={ends[end]}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget: { value } }) => onType((before) => ({ ...before, [end]: value }))}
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
      {problem && <Problem lines={[problem]} />}
    </form>
  );
}
