// The box for a teacher's words, and under it the words as they were read.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { plural } from "../../../src/core/text.js";
import { fold } from "../../../src/core/words/word.js";
import { readSpellingWords } from "../../../src/jobs/files/spelling-words.js";
import { describeLeftOutText } from "../../../src/messages/batch.js";
import { reportLine } from "../../../src/messages/list-report.js";
import { MAX_INCLUDED } from "../../../src/puzzle/chains/options.js";
import { fieldName } from "../field-names.js";
import { FileButton, VERBATIM } from "../parts.js";
import { ask } from "../worker/client.js";
import type { Recipe } from "./recipe.js";
import { workshop } from "./workshop.js";

interface Props {
  recipe: Recipe;
  onChange(changes: Partial<Recipe>): void;
  /** Whether an empty box takes the focus when it appears. */
  focus: boolean;
}

export function SpellingBox({ recipe, onChange, focus }: Props): VNode {
  const { struck } = recipe;
  const { words, leftOut } = useMemo(() => readSpellingWords(recipe.words), [recipe.words]);
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (focus && recipe.words === "") box.current?.focus();
  }, []);
  const isStruck = (word: string): boolean => struck.includes(fold(word));

  function type(text: string): void {
    // Next week's list starts with nothing struck out.
    const still = new Set(readSpellingWords(text).words.map(fold));
    onChange({ words: text, struck: struck.filter((word) => still.has(word)) });
  }

  function toggle(word: string): void {
    onChange({
      struck: isStruck(word) ? struck.filter((other) => other !== fold(word)) : [...struck, fold(word)],
    });
  }

  return (
    <div>
      <label class="field">
        Your words, typed or pasted
        <textarea
          {...VERBATIM}
          ref={box}
          rows={3}
          placeholder="because friend people"
          value={recipe.words}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      </label>
      {words.length > 0 && (
        <fieldset class="as-read">
          <legend>
            <small>
              {plural(words.filter((word) => !isStruck(word)).length, "word")}. Tap one to strike it out.
            </small>
          </legend>
          {words.slice(0, MAX_INCLUDED).map((word) => (
            <button
              key={word}
              type="button"
              class="chip"
              aria-pressed={isStruck(word)}
              aria-label={`Strike out ${word}`}
              onClick={() => toggle(word)}
            >
              {word}
            </button>
          ))}
        </fieldset>
      )}
      <small class="left-out">{describeLeftOutText(leftOut)}</small>
      <p class="row">
        <FileButton label="Add from a file" onFile={addFile} />
      </p>
    </div>
  );
}

function addFile(file: File): void {
  workshop().work("form", "Reading the file…", async (sheet) => {
    const { words, leftOut, report } = await ask("spellingWords", [file]);
    const { recipe } = sheet.now();
    sheet.change(undefined, { recipe: { ...recipe, words: `${recipe.words}\n${words.join(" ")}`.trim() } });
    const notes = [...describeLeftOutText(leftOut), reportLine(report, fieldName) ?? []].flat();
    return words.length > 0 ? notes : [`${file.name} has no words in it.`, ...notes];
  });
}
