import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DIFFICULTY_CHOICES, LENGTH_CHOICES, vocabulariesOf } from "../choices.js";
import { Checkbox, MoveChoice, Select } from "../parts.js";
import { makePuzzles } from "./actions.js";
import { NoticeAt } from "./make-parts.js";
import { choicesOf, MOST_PUZZLES, type Recipe, STEP_CHOICES, startsOf } from "./recipe.js";
import { StartFields } from "./start-fields.js";
import { useWorkshop } from "./workshop.js";

export function RequestForm(): VNode {
  const shop = useWorkshop();
  const { recipe, puzzles } = shop.draft;
  const has = choicesOf(recipe);
  // A number that is half typed is no count yet.
  const [count, setCount] = useState(String(recipe.count));
  useEffect(() => setCount(String(recipe.count)), [shop.id]);
  const set = (changes: Partial<Recipe>): void =>
    shop.change(undefined, { recipe: { ...shop.draft.recipe, ...changes } });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    makePuzzles((event.submitter as HTMLButtonElement | null)?.value === "add" ? "add" : "replace");
  }

  return (
    <form class="recipe" onSubmit={submit}>
      <Select
        label="Start from"
        value={recipe.start}
        choices={startsOf(recipe.language)}
        onChange={(start) => set({ start })}
      />
      <StartFields recipe={recipe} onChange={set} />
      <div class="fields">
        {has.count && (
          <label class="field">
            Number of puzzles
            <input
              type="number"
              required
              min={1}
              max={MOST_PUZZLES}
              value={count}
              onInput={({ currentTarget }) => {
                setCount(currentTarget.value);
                if (currentTarget.validity.valid) set({ count: currentTarget.valueAsNumber });
              }}
            />
          </label>
        )}
        {has.length && (
          <Select
            label="Length"
            value={recipe.length}
            choices={LENGTH_CHOICES}
            onChange={(length) => set({ length })}
          />
        )}
        {has.difficulty && (
          <Select
            label="Difficulty"
            value={recipe.difficulty}
            choices={DIFFICULTY_CHOICES}
            onChange={(difficulty) => set({ difficulty })}
          />
        )}
        {recipe.start !== "list" && (
          <Select
            label="Vocabulary"
            value={recipe.vocabulary}
            choices={vocabulariesOf(recipe.language)}
            onChange={(vocabulary) => set({ vocabulary })}
          />
        )}
      </div>
      <details>
        <summary>
          Steps and moves{" "}
          <small>
            {[recipe.steps, recipe.moves.join() !== "change" && recipe.moves.join(", ")]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </summary>
        <Select
          label="Steps"
          value={recipe.steps}
          choices={STEP_CHOICES}
          onChange={(steps) => set({ steps })}
        />
        {has.chain && (
          <Checkbox
            label="Longer ways: solved by the clues, with no par"
            checked={recipe.chain}
            onChange={(chain) => set({ chain })}
          />
        )}
        <MoveChoice moves={recipe.moves} onChange={(moves) => set({ moves })} />
      </details>
      <div class="row">
        <button type="submit">Make new puzzles</button>
        {puzzles.length > 0 && (
          <button type="submit" value="add" class="link">
            Add to these
          </button>
        )}
      </div>
      <NoticeAt at="form" />
    </form>
  );
}
