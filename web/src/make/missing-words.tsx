import type { VNode } from "preact";
import { describeRemedy } from "../../../src/messages/batch.js";
import type { SheetFault } from "../../../src/worksheet/faults.js";
import { fieldName } from "../field-names.js";
import { once } from "../once.js";
import { useInSight } from "../parts.js";
import { leaveOut, placeWord } from "./add-ladders.js";
import { Action, Fault } from "./make-parts.js";
import { workshop } from "./workshop.js";

/** The spelling words that are no blanks, each with what can be done about it. */
export function MissingWords({ faults }: { faults: readonly SheetFault[] }): VNode {
  const { unplaced } = workshop().sheet;
  const place = useInSight<HTMLDivElement>(unplaced.map(({ word }) => word).join());
  return (
    <div ref={unplaced.length > 0 ? place : undefined}>
      {faults.map((fault) => {
        if (fault.kind !== "missing-word") return null;
        const { word, leftOut } = fault;
        // A file from the command may advise a setting that the form lacks.
        const remedy = leftOut?.remedy?.without ? undefined : leftOut?.remedy;
        const label = remedy ? `Place it with ${describeRemedy(remedy, fieldName)}` : "Place it";
        return (
          <Fault key={word} fault={fault}>
            {(remedy || !leftOut || leftOut.reason === "no-room") && (
              <Action label={label} onClick={once(() => placeWord(word, remedy))} />
            )}
            <Action label="Leave it out" onClick={once(() => leaveOut(word))} />
          </Fault>
        );
      })}
    </div>
  );
}
