// The page's side of the service worker. It is here and not in Python because a new release must
// be able to take over from one whose Python does not start.

import { onNetworkReturn } from "./download.js";
import { filesOf } from "./stored.js";
import { STALL_MS } from "./transfer.js";

const SCOPE = new URL(".", location.href).href;
// A browser may put off the change of worker for minutes, and the game must not wait for that.
const TAKE_OVER_MS = 8000;
const QUIET_MS = 800; // for the page's last requests to end in: see `activate`
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 60_000;

export class Releases {
  /**
   * Whether the game would start without a network: "unsupported", "preparing", "ready", or
   * "interrupted" if storing it has failed and will be tried again.
   */
  state = container() ? "preparing" : "unsupported";
  /** Whether there is a newer release on this device than the one in this page. */
  updateWaiting = false;

  #registration;
  #onChange = () => {};
  #retry;
  #retryMs = FIRST_RETRY_MS;

  constructor() {
    let controlled = isOurs(container()?.controller);
    container()?.addEventListener("controllerchange", () => {
      // A newer release has taken over. This page keeps its own files until it is loaded again.
      if (controlled) this.#report({ updateWaiting: true });
      controlled = isOurs(container().controller);
    });
  }

  /** Call `start`, or reload into a newer release if one is waiting from an earlier visit. */
  async startInNewest(start) {
    const registration =
      isOurs(container()?.controller) && (await container().getRegistration(SCOPE).catch(() => {}));
    if (registration?.waiting && (await activate(registration.waiting))) location.reload();
    else start();
  }

  /** Store the game on the device, look for new releases, and report each change of state. */
  watch(onChange) {
    if (!container()) return;
    this.#onChange = onChange;
    // An app on the Home Screen may stay open for weeks without loading a page.
    onNetworkReturn(() => this.#register());
    this.#register();
  }

  /** Load the page again in the newest release. */
  async takeUpdate() {
    if (this.#registration?.waiting) await activate(this.#registration.waiting);
    location.reload();
  }

  async #register() {
    clearTimeout(this.#retry);
    if (isOurs(container().controller)) this.#report({ state: "ready" });
    const stall = setTimeout(() => this.#reportUnlessReady("interrupted"), STALL_MS);
    try {
      this.#registration = await container().register("sw.js");
    } catch (error) {
      if (await isForbidden(error)) this.#reportUnlessReady("unsupported");
      else this.#tryAgain();
      return;
    } finally {
      clearTimeout(stall);
    }
    // Tools that block service workers may answer with nothing.
    if (!this.#registration) return this.#reportUnlessReady("unsupported");
    this.#registration.onupdatefound = () => this.#follow();
    this.#follow();
    // This fails without a network, and is tried again when one returns.
    this.#registration.update().catch(() => {});
  }

  #follow() {
    const { installing, waiting, active } = this.#registration;
    for (const worker of [installing, waiting, active]) {
      if (!worker) continue;
      worker.onstatechange = () => {
        if (worker === installing && worker.state === "redundant") this.#tryAgain();
        this.#follow();
      };
    }
    if (active?.state === "activated") this.#report({ state: "ready" });
    if (active && waiting) this.#report({ updateWaiting: true });
  }

  #tryAgain() {
    this.#reportUnlessReady("interrupted");
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#register(), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  #reportUnlessReady(state) {
    if (this.state !== "ready") this.#report({ state });
  }

  #report(news) {
    if (Object.entries(news).every(([name, value]) => this[name] === value)) return;
    Object.assign(this, news);
    this.#onChange();
  }
}

/** Add a file to the offline copy, where the browser has one. */
export async function keepOffline({ url }, response) {
  try {
    await (await caches.open(filesOf(SCOPE))).put(SCOPE + url, response);
  } catch {
    // Then the rest of the game is not stored either, and the page says so.
  }
}

/** Tell a browser that allows no worker from a network that did not deliver ours. */
async function isForbidden(error) {
  if (error.name === "TypeError") return false;
  // A login page in the worker's place raises the same SecurityError as a setting does.
  const answer = await fetch("sw.js", { cache: "no-store", mode: "same-origin" }).catch(() => {});
  return Boolean(answer?.ok && /javascript/.test(answer.headers.get("Content-Type")));
}

/** Have a waiting worker take over, and tell whether it has. */
async function activate(worker) {
  // Chromium shelves the change if the old worker is asked for anything in the middle of it, so
  // wait for the page's last requests: the browser fetches the icon even after "load".
  if (document.readyState !== "complete") {
    await new Promise((resolve) => addEventListener("load", resolve));
  }
  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  return new Promise((resolve) => {
    setTimeout(resolve, TAKE_OVER_MS, false);
    worker.addEventListener("statechange", () => {
      if (worker.state !== "activating") resolve(true);
    });
    worker.postMessage("take over");
  });
}

function container() {
  try {
    // Absent on plain http, and forbidden in some browsers when site data is blocked.
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** A worker of a site further up the same origin controls this page until ours is installed. */
function isOurs(worker) {
  return worker?.scriptURL === `${SCOPE}sw.js`;
}
