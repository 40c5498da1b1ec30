import { useEffect, useState } from "preact/hooks";

/** Whether the service worker has fetched the whole app. */
export function useOfflineReady(): boolean {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    navigator.serviceWorker?.ready.then(() => setReady(true));
  }, []);
  return ready;
}
