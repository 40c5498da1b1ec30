// Make is large, with the widths of its fonts, so the first ladder of Solve does not wait for it.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ViewProps } from "../links.js";
import { Problem } from "../parts.js";

let loaded: typeof import("./make-view.js") | undefined;

export function LazyMakeView(props: ViewProps): VNode {
  const [state, setState] = useState<"loaded" | "failed">();
  useEffect(() => {
    import("./make-view.js").then(
      (module) => {
        loaded = module;
        setState("loaded");
      },
      () => setState("failed"),
    );
  }, []);
  if (loaded) return <loaded.MakeView {...props} />;
  // A page remembers a failed download, so only a reload can try again.
  if (state === "failed")
    return (
      <Problem
        lines={["Make could not be loaded. Check your connection."]}
        onRetry={() => location.reload()}
      />
    );
  return <p role="status">Loading…</p>;
}
