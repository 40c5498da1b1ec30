import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { currentRoute, type Route } from "./links.js";
import { MakeView } from "./make/make-view.js";
import { useOfflineReady } from "./offline.js";
import { Problem } from "./parts.js";
import { PlayView } from "./play/play-view.js";
import { SolveView } from "./solve/solve-view.js";

const VIEWS = new Map<string, { title: string; View: (props: { route: Route }) => VNode }>([
  ["solve", { title: "Solve", View: SolveView }],
  ["play", { title: "Play", View: PlayView }],
  ["make", { title: "Make", View: MakeView }],
]);

export function App(): VNode {
  const [route, setRoute] = useState<Route>(currentRoute);
  // At once, or a change of address just after the page has loaded would be missed.
  useLayoutEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const offline = useOfflineReady();
  const view = VIEWS.get(route.view);
  useEffect(() => {
    document.title = `${view?.title ?? "Not found"} · Word Ladder`;
  }, [view]);

  return (
    <>
      <header class="masthead">
        <span class="brand">
          <img src="./icon.svg" alt="" width="28" height="28" />
          <span>Word Ladder</span>
        </span>
        <nav aria-label="Views">
          {[...VIEWS].map(([name, { title }]) => (
            <a key={name} href={`#/${name}`} aria-current={name === route.view ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {view ? (
          <view.View route={route} />
        ) : (
          <>
            <h1>Nothing here</h1>
            <Problem lines={["This link leads to no page. Choose Solve, Play or Make above."]} />
          </>
        )}
      </main>
      <footer>
        Everything happens on your device. Clues are model-written or from WordNet.{" "}
        <a href="./notices.txt">Credits and licences</a>
        <p role="status">{offline && "Ready to work offline."}</p>
      </footer>
    </>
  );
}
