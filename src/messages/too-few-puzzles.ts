import { plural, printable, series } from "../core/text.js";
import type { Loosening, Shortfall } from "../jobs/make/make-puzzles.js";
import type { RefusedEnds } from "../jobs/make/request.js";
import { MAX_CHAIN_STEPS } from "../puzzle/chains/options.js";
import { FEWEST_STEPS } from "../puzzle/generate-options.js";
import type { NameControl } from "./controls.js";

/** It names only the settings that the front end `offers`. */
export function describeShortfall(
  { kind, made, asked, loosen, refusal, offTheme = [] }: Shortfall,
  control: NameControl,
  offers: (way: Loosening) => boolean = () => true,
): string {
  if (offTheme.length > 0)
    return printable(
      `This theme does not hold ${series(offTheme, "or")}. Choose another end, or drop ${control("theme")}.`,
    );
  if (refusal) return printable(describeRefusedEnds(refusal, loosen, control, offers("chain")));
  const what = kind === "chain" ? "chain" : "fair puzzle";
  const ways = loosen.filter(offers).map((way) => describeWay(way, control));
  const found = made === 0 ? `Found no ${what}` : `Found only ${plural(made, what)}, not ${asked},`;
  return `${found} under these conditions. Loosen one: ${series(ways, "or")}.`;
}

function describeWay(way: Loosening, control: NameControl): string {
  switch (way) {
    case "difficulty":
    case "steps":
    case "theme":
    case "phonics":
      return `change ${control(way)}`;
    case "default-steps":
      return `allow more with ${control("steps", `${FEWEST_STEPS}-12`)}`;
    case "chain":
      return `add ${control(way)}, for which any pair serves`;
    case "letters":
      return `give more ${control(way)}`;
    case "moves":
      return `add change to ${control(way)}`;
    case "resizing":
      return `add add-remove to ${control("moves")}`;
    case "length":
      return `try another ${control(way)}`;
    case "list":
      return "use a longer list";
    case "vocabulary":
      return `use a wider ${control(way)}`;
    default:
      return `drop ${control(way)}`;
  }
}

function describeRefusedEnds(
  refusal: RefusedEnds,
  loosen: readonly Loosening[],
  control: NameControl,
  chains: boolean,
): string {
  const ends = `${refusal.from} to ${refusal.to}`;
  const ways = loosen.filter((way) =>
    ["moves", "avoid", "phonics", "letters", "list", "vocabulary"].includes(way),
  );
  const widen = series(
    [...ways.map((way) => describeWay(way, control)), `allow more ${control("moves")}`],
    "or",
  );
  switch (refusal.reason) {
    case "no-ladder":
      return `These words have no ladder from ${ends}. To look further, ${widen}.`;
    case "too-far":
      return `From ${ends} takes ${plural(refusal.steps, "step")}, and a chain has at most ${MAX_CHAIN_STEPS}. To shorten it, ${widen}.`;
    case "unfair": {
      const { rare, par, steps } = refusal;
      const words = `${rare.length > 1 ? "rare words" : "a rare word"}${rare.length > 0 ? ` (${rare.join(", ")})` : ""}`;
      return `From ${ends} is not a fair puzzle: it takes ${plural(steps, "step")}, but only ${par} by ${words}. ${chains ? `Add ${control("chain")} to print it anyway, as a chain with no par.` : "Choose other ends."}`;
    }
    case "steps": {
      const fix =
        refusal.steps < FEWEST_STEPS
          ? "Choose ends that are farther apart"
          : `Use ${control("steps", refusal.steps)}`;
      return `From ${ends} takes ${plural(refusal.steps, "step")}. ${fix}${chains ? `, or add ${control("chain")} for a longer way` : ""}.`;
    }
    case "difficulty":
      return `From ${ends} is ${refusal.difficulty}. Use ${control("difficulty", refusal.difficulty)}, or leave it out.`;
    case "not-unique":
      return `From ${ends} has ${plural(refusal.count, "shortest ladder")}. Drop ${control("unique")}.`;
  }
}
