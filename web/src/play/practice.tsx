import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Difficulty } from "../../../src/index.js";
import { seedFrom } from "../../../src/jobs/input.js";
import { describeShortfall } from "../../../src/messages/too-few-puzzles.js";
import { DIFFICULTY_CHOICES, LENGTH_CHOICES } from "../choices.js";
import { fieldName } from "../field-names.js";
import { go, linkTo } from "../links.js";
import { Problem, Select } from "../parts.js";
import { ask, messageOf } from "../worker/client.js";

export function Practice({ offerDaily }: { offerDaily: boolean }): VNode {
  const [length, setLength] = useState(4);
  const [difficulty, setDifficulty] = useState<Difficulty>();
  const [problem, setProblem] = useState<string>();
  const dealing = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => dealing.current?.abort(), []);

  async function deal(): Promise<void> {
    dealing.current?.abort();
    dealing.current = new AbortController();
    setProblem(undefined);
    try {
      const request = { length, difficulty, seed: seedFrom(Math.random()), count: 1 };
      const { puzzles, shortfall } = await ask("makePuzzles", [request], dealing.current.signal);
      if (shortfall)
        setProblem(
          describeShortfall(shortfall, fieldName, (way) => way === "difficulty" || way === "length"),
        );
      else {
        go(linkTo("play", { ...puzzles[0]!, avoid: [] }));
        scrollTo(0, 0);
      }
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <section class="practice">
      <h2>Practice</h2>
      <div class="fields">
        <Select label="Length" value={length} choices={LENGTH_CHOICES} onChange={setLength} />
        <Select label="Difficulty" value={difficulty} choices={DIFFICULTY_CHOICES} onChange={setDifficulty} />
        <button type="button" onClick={deal}>
          New puzzle
        </button>
      </div>
      {problem && <Problem lines={[problem]} />}
      {offerDaily && (
        <p>
          <a href="#/play">Play today's daily puzzle</a>
        </p>
      )}
    </section>
  );
}
