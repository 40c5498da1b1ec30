import { render } from "preact";
import { App } from "./app.js";
import { firstAnswer } from "./worker/client.js";
import "./styles/base.css";
import "./styles/tiles.css";
import "./styles/views.css";
import "./styles/make.css";

const SETTLE_MS = 1000;
/** Some pages, such as a saved worksheet, ask the worker nothing. */
const LONGEST_WAIT_MS = 8000;

render(<App />, document.getElementById("app")!);

// Going offline means fetching the whole app, which must not compete with the first ladder.
const after = (delay: number): Promise<void> => new Promise((done) => setTimeout(done, delay));
Promise.race([firstAnswer.then(() => after(SETTLE_MS)), after(LONGEST_WAIT_MS)])
  .then(() => navigator.serviceWorker?.register("./sw.js"))
  // Without a service worker, as on a plain http host, the app still works online.
  .catch(() => {});
