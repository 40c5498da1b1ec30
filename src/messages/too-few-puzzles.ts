import { plural, series } from "../core/text.js";
import { FEWEST_STEPS } from "../puzzle/generate-options.js";
import type { NameControl } from "./controls.js";
import type { Loosening, Shortfall } from "./outcomes.js";

/** It names only the settings that are `offered`, where a front end does not have them all. */
export function describeShortfall(
  { made, asked, loosen }: Shortfall,
  control: NameControl,
  offered?: readonly Loosening[],
): string {
  const ways = loosen.filter((way) => offered?.includes(way) ?? true).map((way) => describeWay(way, control));
  const found =
    made === 0
      ? "Found no fair puzzle"
      : `Found only ${plural(made, "fair puzzle")}, not ${asked}, with no end repeated`;
  return `${found} under these conditions. Loosen one: ${series(ways, "or")}.`;
}

function describeWay(way: Loosening, control: NameControl): string {
  switch (way) {
    case "difficulty":
    case "steps":
      return `change ${control(way)}`;
    case "default-steps":
      return `allow more with ${control("steps", `${FEWEST_STEPS}-12`)}`;
    case "moves":
      return `add change to ${control(way)}`;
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
