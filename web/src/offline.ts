import { useEffect, useState } from "preact/hooks";
import type { LanguageBasics } from "../../src/languages/language.js";

/** The service worker looks there for what it did not fetch itself. */
const CACHE = "word-ladder-languages";

/** Whether the service worker has fetched the whole app, and the language at hand is kept too. */
export function useOfflineReady(language: LanguageBasics | undefined): boolean {
  const [ready, setReady] = useState<LanguageBasics>();
  useEffect(() => {
    let wanted = language !== undefined;
    navigator.serviceWorker?.ready
      .then(() => language && keep(language))
      .then(
        () => wanted && setReady(language),
        // It is tried again at the next visit.
        () => {},
      );
    return () => {
      wanted = false;
    };
  }, [language]);
  return ready !== undefined && ready === language;
}

async function keep({ code, files }: LanguageBasics): Promise<void> {
  if (files.length === 0) return;
  const cache = await caches.open(CACHE);
  const addresses = files.map((file) => new URL(file, location.href).href);
  const held = (await cache.keys()).map(({ url }) => url);
  await cache.addAll(addresses.filter((address) => !held.includes(address)));
  const folder = new URL(`data/languages/${code}/`, location.href).href;
  await Promise.all(
    held.filter((url) => url.startsWith(folder) && !addresses.includes(url)).map((url) => cache.delete(url)),
  );
}
