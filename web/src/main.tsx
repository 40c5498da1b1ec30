import { render } from "preact";
import { App } from "./app.js";
import { firstAnswer } from "./engine/client.js";
import "./styles/base.css";
import "./styles/tiles.css";
import "./styles/views.css";

const SETTLE_MS = 1000;

render(<App />, document.getElementById("app")!);

// Going offline means fetching the whole app, which must not compete with the first ladder.
firstAnswer.then(() => {
  setTimeout(() => {
    // Without a service worker, as on a plain http host, the app still works online.
    navigator.serviceWorker?.register("./sw.js").catch(() => {});
  }, SETTLE_MS);
});
