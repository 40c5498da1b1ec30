import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DIFFICULTY_CHOICES, LENGTH_CHOICES, VOCABULARY_CHOICES } from "../choices.js";
import { Select } from "../parts.js";
import { MOST_PUZZLES, type SheetRequest } from "./saved-sheet.js";

export function RequestForm({
  initial,
  onMake,
}: {
  initial: SheetRequest;
  onMake(request: SheetRequest): void;
}): VNode {
  const [count, setCount] = useState(String(initial.count));
  const [length, setLength] = useState(initial.length);
  const [difficulty, setDifficulty] = useState(initial.difficulty);
  const [vocabulary, setVocabulary] = useState(initial.vocabulary);

  function submit(event: Event): void {
    event.preventDefault();
    onMake({ count: Number(count), length, difficulty, vocabulary });
  }

  return (
    <form onSubmit={submit}>
      <div class="fields">
        <label class="field">
          Number of puzzles
          <input
            type="number"
            required
            min={1}
            max={MOST_PUZZLES}
            value={count}
            onInput={({ currentTarget }) => setCount(currentTarget.value)}
          />
        </label>
        <Select label="Length" value={length} choices={LENGTH_CHOICES} onChange={setLength} />
        <Select label="Difficulty" value={difficulty} choices={DIFFICULTY_CHOICES} onChange={setDifficulty} />
        <Select label="Vocabulary" value={vocabulary} choices={VOCABULARY_CHOICES} onChange={setVocabulary} />
      </div>
      <p>
        <button type="submit">Make new puzzles</button>
      </p>
    </form>
  );
}
