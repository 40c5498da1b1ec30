import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Difficulty, Move } from "../../../src/index.js";
import { MOVES, seedFrom } from "../../../src/jobs/input.js";
import { describeShortfall } from "../../../src/messages/too-few-puzzles.js";
import { choiceOf, DIFFICULTY_CHOICES, LENGTH_CHOICES } from "../choices.js";
import { fieldName } from "../field-names.js";
import { go, linkTo } from "../links.js";
import { Problem, Select } from "../parts.js";
import { ask, messageOf } from "../worker/client.js";

/** Each has `change`, without which few words have a way to others. */
const MIXES: [Move[], string][] = [
  [["change"], "Change only"],
  [["change", "swap"], "+ swap"],
  [["change", "add-remove"], "+ add, remove"],
  [["change", "anagram"], "+ rearrange"],
  [[...MOVES], "Any move"],
];

export function Practice(): VNode {
  const [length, setLength] = useState<number | undefined>(4);
  const [difficulty, setDifficulty] = useState<Difficulty>();
  const [moves, setMoves] = useState(MIXES[0]![0]);
  const [theme, setTheme] = useState<string>();
  const [themes, setThemes] = useState<string[]>([]);
  const [problem, setProblem] = useState<string>();
  const dealing = useRef<AbortController | undefined>(undefined);
  useEffect(() => {
    // Without them there is only less to choose from.
    ask("themes", []).then(setThemes, () => {});
    return () => dealing.current?.abort();
  }, []);

  async function deal(): Promise<void> {
    dealing.current?.abort();
    dealing.current = new AbortController();
    setProblem(undefined);
    try {
      const request = { length, difficulty, moves, theme, seed: seedFrom(Math.random()), count: 1 };
      const { puzzles, shortfall } = await ask("makePuzzles", [request], dealing.current.signal);
      if (shortfall)
        setProblem(
          describeShortfall(shortfall, fieldName, (way) => ["difficulty", "length", "theme"].includes(way)),
        );
      else go(linkTo("play", { ...puzzles[0]!, avoid: [] }));
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <section class="shelf">
      <h2>Practice</h2>
      <div class="fields">
        <Select
          label="Length"
          value={length}
          choices={theme ? [[undefined, "Any"], ...LENGTH_CHOICES] : LENGTH_CHOICES}
          onChange={setLength}
        />
        <Select label="Difficulty" value={difficulty} choices={DIFFICULTY_CHOICES} onChange={setDifficulty} />
        <Select
          label="Theme"
          value={theme}
          choices={[[undefined, "None"], ...themes.map(choiceOf)]}
          onChange={(name) => {
            setTheme(name);
            // Few of a theme's pairs have any one length.
            setLength(name ? undefined : (length ?? 4));
          }}
        />
        <Select label="Moves" value={moves} choices={MIXES} onChange={setMoves} />
      </div>
      <p>
        <button type="button" onClick={deal}>
          New puzzle
        </button>
      </p>
      {problem && <Problem lines={[problem]} />}
    </section>
  );
}
