import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Difficulty } from "../../../src/puzzle/difficulty.js";
import { seedFrom } from "../../../src/puzzle/seed.js";
import { DIFFICULTY_CHOICES, LENGTH_CHOICES } from "../choices.js";
import { Engine, messageOf } from "../engine/client.js";
import { currentRoute, go, linkTo } from "../links.js";
import { Problem, Select } from "../parts.js";

const engine = new Engine();

export function Practice({ offerDaily }: { offerDaily: boolean }): VNode {
  const [length, setLength] = useState(4);
  const [difficulty, setDifficulty] = useState<Difficulty>();
  const [problem, setProblem] = useState<string>();

  async function deal(): Promise<void> {
    setProblem(undefined);
    try {
      const puzzle = await engine.ask("practice", { length, difficulty, seed: seedFrom(Math.random()) });
      if (!puzzle) setProblem("There is no such puzzle. Try another length or difficulty.");
      else if (currentRoute().view === "play") {
        go(linkTo("play", { ...puzzle, avoid: [] }));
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
