// The fields that belong to what the maker starts from.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { typedRungsIn } from "../../../src/core/words/typed-ladders.js";
import { reportLines } from "../../../src/messages/list-report.js";
import { choiceOf } from "../choices.js";
import { fieldName } from "../field-names.js";
import { findList } from "../own-list/kept-list.js";
import { OwnListFields } from "../own-list/own-list.js";
import { Select, VERBATIM } from "../parts.js";
import { ask } from "../worker/client.js";
import type { OwnList } from "../worker/sources.js";
import { EarlierSheets } from "./publishing.js";
import type { Recipe } from "./recipe.js";
import { SpellingBox } from "./spelling-box.js";

interface Props {
  recipe: Recipe;
  onChange(changes: Partial<Recipe>): void;
}

export function StartFields(props: Props & { focus: boolean }): VNode | null {
  const { recipe, onChange } = props;
  switch (recipe.start) {
    case "spelling":
      return <SpellingBox {...props} />;
    case "phonics":
      return <LessonChoice {...props} />;
    case "theme":
      return <ThemeChoice {...props} />;
    case "ends":
      return (
        <div class="fields">
          {(["from", "to"] as const).map((end) => (
            <label key={end} class="field">
              {end === "from" ? "From" : "To"}
              <input
                {...VERBATIM}
                class="word-field"
                value={recipe[end]}
                onInput={({ currentTarget }) => onChange({ [end]: currentTarget.value })}
              />
            </label>
          ))}
        </div>
      );
    case "list":
      return <OwnWords {...props} />;
    case "book":
      return <EarlierSheets {...props} />;
    case "typed":
      return (
        <label class="field">
          Type a ladder
          <textarea
            {...VERBATIM}
            rows={3}
            onKeyDown={submitOneLine}
            placeholder="cat cot dot dog"
            value={recipe.ladder}
            onInput={({ currentTarget }) => onChange({ ladder: currentTarget.value })}
          />
          <small>
            Or paste several, one to a line. We fill in ... with any number of rungs, and each _ with a
            letter: cat c_t ... dog
          </small>
        </label>
      );
    default:
      return null;
  }
}

/** Enter ends a ladder that is typed along one line. After a lone word, or among several lines, it starts the next. */
function submitOneLine(event: KeyboardEvent): void {
  const { value, form } = event.currentTarget as HTMLTextAreaElement;
  if (
    event.key !== "Enter" ||
    event.shiftKey ||
    value.includes("\n") ||
    typedRungsIn(value.replace(/\.{3}|…/g, " ")).length < 2
  )
    return;
  event.preventDefault();
  form?.querySelector<HTMLButtonElement>("[type=submit]")?.click();
}

// If the choices cannot be loaded, making puzzles will say so.

function LessonChoice({ recipe: { phonics }, onChange }: Props): VNode {
  const [{ sets, graphemes }, setNames] = useState({ sets: [] as string[], graphemes: [] as string[] });
  useEffect(() => void ask("phonics", []).then(setNames, () => {}), []);
  // A sheet from the command may be for graphemes that are not offered.
  const others = new Set(sets.includes(phonics) ? graphemes : [...graphemes, phonics]);
  const choices = [
    ...sets.map(choiceOf),
    ...[...others].map((name): [string, string] => [name, name.replaceAll(",", ", ")]),
  ];
  return (
    <Select
      label="Lesson"
      value={phonics}
      choices={choices}
      onChange={(name) => onChange({ phonics: name })}
    />
  );
}

function ThemeChoice({ recipe: { theme }, onChange }: Props): VNode {
  const [names, setNames] = useState([theme]);
  useEffect(() => void ask("themes", []).then(setNames, () => {}), []);
  return (
    <Select
      label="Theme"
      value={theme}
      choices={names.map(choiceOf)}
      onChange={(name) => onChange({ theme: name })}
    />
  );
}

function OwnWords({ recipe, onChange }: Props): VNode {
  const [{ list, report = [] }, setRead] = useState<{ list?: OwnList; report?: string[] }>({});
  useEffect(() => {
    const superseded = new AbortController();
    async function read(): Promise<void> {
      const list = recipe.list ? await findList(recipe.list) : undefined;
      setRead({
        list,
        report: list && reportLines(await ask("listReport", [list], superseded.signal), fieldName),
      });
    }
    read().catch(() => setRead({}));
    return () => superseded.abort();
  }, [recipe.list]);

  async function tryList(chosen: OwnList, signal: AbortSignal): Promise<() => void> {
    await ask("listReport", [chosen], signal);
    return () => onChange({ list: chosen.id });
  }

  return (
    <div>
      <OwnListFields
        view="make"
        list={list}
        report={report}
        onTry={tryList}
        onClear={() => onChange({ list: undefined, start: "surprise" })}
      />
    </div>
  );
}
