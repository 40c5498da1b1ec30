import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasPar, namedMoves } from "../../../src/core/words/leaps.js";
import { isWorkedOn } from "../../../src/jobs/sheet/edit.js";
import { DIFFICULTY_CHOICES, LENGTH_CHOICES, MOVE_NAMES, vocabulariesOf } from "../choices.js";
import { Checkbox, MoveChoice, Select } from "../parts.js";
import { followForm } from "./add-ladders.js";
import { NoticeAt } from "./make-parts.js";
import {
  choicesOf,
  maySound,
  mostPuzzles,
  movesOf,
  type Recipe,
  STEP_CHOICES,
  startsOf,
  turnedTo,
} from "./recipe.js";
import { StartFields } from "./start-fields.js";
import { useWorkshop } from "./workshop.js";

const RISING_CHOICES: [Recipe["difficulty"], string][] = [["rising", "Rising"], ...DIFFICULTY_CHOICES];

export function RequestForm(): VNode {
  const shop = useWorkshop();
  const { recipe, puzzles, language } = shop.sheet;
  const has = choicesOf(recipe);
  // A number that is half typed is no count yet.
  const [count, setCount] = useState(String(recipe.count));
  useEffect(() => setCount(String(recipe.count)), [shop.id, recipe.start]);
  // A tap on "My spelling words" goes on to their box. An arrow key must stay among the choices.
  const [tapped, setTapped] = useState(false);
  const set = (changes: Partial<Recipe>): void =>
    shop.change(undefined, { recipe: { ...shop.sheet.recipe, ...changes } });

  const typed = recipe.start === "typed";
  const moves = movesOf(recipe);
  const buttons = [["replace", typed ? "Start with this ladder" : "Make new puzzles"]];
  if (puzzles.length > 0) buttons.push(["add", "Add to these"]);
  // Enter presses the first, which must not take away the sheet that a ladder was typed for.
  if (typed && (isWorkedOn(shop.sheet) || shop.sheet.words.length > 0)) buttons.reverse();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const how = (event.submitter as HTMLButtonElement | null)?.value ?? buttons[0]![0];
    await followForm(how === "add" ? "add" : "replace");
    // On a narrow screen the ladders are far below the form.
    if (typed && !shop.notice)
      requestAnimationFrame(() =>
        document.querySelector(".puzzle:last-of-type")?.scrollIntoView({ block: "nearest" }),
      );
  }

  return (
    <form class="recipe" onSubmit={submit}>
      <fieldset class="starts" onKeyDown={() => setTapped(false)}>
        <legend>Start from</legend>
        {startsOf(language).map(([start, label]) => (
          <label key={start} onPointerUp={() => start === "spelling" && setTapped(true)}>
            <input
              type="radio"
              name="start"
              checked={recipe.start === start}
              onChange={() => set(turnedTo(start, recipe, language))}
            />
            {label}
          </label>
        ))}
      </fieldset>
      <StartFields recipe={recipe} onChange={set} focus={tapped} />
      <div class="fields">
        {has.count && (
          <label class="field">
            Number of puzzles
            <input
              type="number"
              required
              min={1}
              max={mostPuzzles(recipe)}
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
            choices={
              recipe.start === "book" || recipe.difficulty === "rising" ? RISING_CHOICES : DIFFICULTY_CHOICES
            }
            onChange={(difficulty) => set({ difficulty })}
          />
        )}
        {recipe.start !== "list" && (
          <Select
            label="Vocabulary"
            value={recipe.vocabulary}
            choices={vocabulariesOf(language)}
            onChange={(vocabulary) => set({ vocabulary })}
          />
        )}
      </div>
      <details>
        <summary>
          Steps and moves{" "}
          <small>
            {[
              has.steps && recipe.steps,
              `${moves}` !== "change" &&
                namedMoves(moves)
                  .map((move) => MOVE_NAMES.get(move))
                  .join(", "),
            ]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </summary>
        {has.steps && (
          <Select
            label="Steps"
            value={recipe.steps}
            choices={STEP_CHOICES}
            onChange={(steps) => set({ steps })}
          />
        )}
        {has.chain && (
          <Checkbox
            label="Longer ways: solved by the clues, with no par"
            checked={recipe.chain}
            onChange={(chain) => set({ chain })}
          />
        )}
        {recipe.start === "spelling" && (
          <Checkbox
            label="Leaps: a step may add, remove or change several letters"
            checked={recipe.leaps}
            onChange={(on) => set({ leaps: on })}
          />
        )}
        {maySound(recipe) && language === undefined && (
          <Checkbox
            label="Sounds: a step changes, adds or takes away one sound"
            checked={moves.includes("sound")}
            onChange={(sounds) => set({ sounds })}
          />
        )}
        {hasPar(moves) && <MoveChoice moves={recipe.moves} onChange={(moves) => set({ moves })} />}
      </details>
      <div class="row">
        {buttons.map(([how, label], i) => (
          <button key={how} type="submit" value={how} class={i > 0 ? "link" : undefined}>
            {label}
          </button>
        ))}
      </div>
      <NoticeAt at="form" />
    </form>
  );
}
