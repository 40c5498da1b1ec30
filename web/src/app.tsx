import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { LANGUAGES, type LanguageCode } from "../../src/languages/codes.js";
import { englishBasics } from "../../src/languages/english/basics.js";
import { ENGLISH_PLAY } from "../../src/messages/play-in-language.js";
import { BackupPanel } from "./backup/backup-panel.js";
import { SpeakingContext, storedLanguage, storeLanguage, useFetched } from "./language.js";
import { LanguageChoice, LanguageOffer } from "./language-choice.js";
import { currentRoute, go, languageOf, type Route, type ViewProps } from "./links.js";
import { LazyMakeView } from "./make/lazy-view.js";
import { useOfflineReady } from "./offline.js";
import { Problem } from "./parts.js";
import { PlayView } from "./play/play-view.js";
import { SolveView } from "./solve/solve-view.js";

const VIEWS = { solve: SolveView, play: PlayView, make: LazyMakeView } satisfies Record<
  string,
  (props: ViewProps) => VNode
>;
const NAMES = Object.keys(VIEWS) as (keyof typeof VIEWS)[];

export function App(): VNode {
  const [route, setRoute] = useState<Route>(currentRoute);
  // At once, or a change of address just after the page has loaded would be missed.
  useLayoutEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  // A link's language lasts while the page is open. Only one that the user picks is stored.
  const [latest, setLatest] = useState(() => storedLanguage() ?? "en");
  const code = languageOf(route) ?? latest;
  useLayoutEffect(() => setLatest((before) => languageOf(route) ?? before), [route]);
  function choose(chosen: LanguageCode, view = route.view): void {
    storeLanguage(chosen);
    setLatest(chosen);
    go(`#/${view}`);
    setRoute(currentRoute());
  }

  const fetched = useFetched(code);
  const speaking = fetched === "failed" ? undefined : fetched;
  const name = NAMES.find((view) => view === route.view);
  const View = name && VIEWS[name];
  const say = (name === "play" && speaking?.say) || ENGLISH_PLAY;
  const offline = useOfflineReady(speaking?.language);
  useEffect(() => {
    document.title = `${name ? say.views[name] : "Not found"} · Word Ladder`;
    document.documentElement.lang = say === ENGLISH_PLAY ? "en" : code;
  }, [name, say]);

  return (
    <>
      <header class="masthead">
        <span class="brand">
          <img src="./icon.svg" alt="" width="28" height="28" />
          <span lang="en">Word Ladder</span>
        </span>
        <nav aria-label={say.navigation}>
          {NAMES.map((view) => (
            <a key={view} href={`#/${view}`} aria-current={view === name ? "page" : undefined}>
              {say.views[view]}
            </a>
          ))}
        </nav>
        <LanguageChoice label={say.language} code={code} onChoose={choose} />
      </header>
      <main>
        {code === "en" && <LanguageOffer onAccept={(offered) => choose(offered, "play")} />}
        {fetched === "failed" && (
          <Problem
            lines={[`${LANGUAGES[code].name} could not be loaded. Check your connection.`]}
            onRetry={() => location.reload()}
          />
        )}
        {/* Make holds its own sheets in any language, and so waits for none. */}
        {View && (speaking || name === "make") && (
          <SpeakingContext.Provider value={{ language: speaking?.language ?? englishBasics, say }}>
            <View key={name === "make" ? name : code} route={route} language={code} onLanguage={setLatest} />
          </SpeakingContext.Provider>
        )}
        {!View && (
          <>
            <h1>Nothing here</h1>
            <Problem lines={["This link leads to no page. Choose Solve, Play or Make above."]} />
          </>
        )}
      </main>
      <footer>
        <BackupPanel say={say.backup} />
        {say.onDevice} <a href="./notices.txt">{say.credits}</a>
        <p role="status">{offline && say.offline}</p>
      </footer>
    </>
  );
}
