// Every download of the page: it is tried until it is whole, and the person is told meanwhile.

import { byId } from "./page.js";
import { PATIENCE_MS, transfer } from "./transfer.js";
import { clearTrouble, reportTrouble } from "./trouble.js";

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 10_000;
const MOST_PATIENCE_MS = 60_000;

/** What the start needs. */
export const plan = JSON.parse(byId("plan").textContent);
/** The site's files by name: the path, less any fingerprint. */
export const files = JSON.parse(byId("files").textContent);

/**
 * Resolve with the response for `file`, however long that takes. It never rejects.
 * Trouble with a `vital` file covers the page, since the game cannot start without it.
 */
export async function download(file, { vital = false, fresh = false, onBytes, onTrouble } = {}) {
  let pause = FIRST_PAUSE_MS;
  let patience = PATIENCE_MS;
  function report(error) {
    reportTrouble(file.url, error, vital);
    onTrouble?.();
  }

  for (;;) {
    const attempt = new AbortController();
    let stalled = false;
    // A connection that fell silent on one network will not speak on the next.
    const stopListening = onNetworkReturn(() => stalled && attempt.abort());
    try {
      const response = await transfer(file, {
        fresh,
        patience,
        signal: attempt.signal,
        onBytes(size) {
          // Bytes clear the notice only after a stall: a new attempt may be cut off like the last.
          if (stalled) clearTrouble(file.url);
          stalled = false;
          onBytes?.(size);
        },
        onStall(error) {
          stalled = true;
          report(error);
        },
      });
      clearTrouble(file.url);
      return response;
    } catch (error) {
      if (error.reason === "failed_stall") {
        report(error);
        patience = Math.min(2 * patience, MOST_PATIENCE_MS);
      } else if (fresh) {
        // The first fault may come from the browser's cache, so only a fresh one is reported.
        report(error);
        await rest(pause);
        pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
      }
      fresh = true;
    } finally {
      stopListening();
    }
  }
}

/** Find one of the site's files by its path, less any fingerprint. */
export function fileNamed(name) {
  if (!Object.hasOwn(files, name)) throw new Error(`The site has no file named ${name}`);
  return files[name];
}

/** Find one of the site's files by its address. */
export function fileAt(url) {
  return Object.values(files).find((file) => absolute(file.url) === absolute(url));
}

export function absolute(url) {
  return new URL(url, location.href).href;
}

/**
 * Call `listener` when the network may be back, and return a function that stops listening.
 * Logging in to a Wi-Fi raises no "online" event, so a return to the page counts too.
 */
export function onNetworkReturn(listener) {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("online", listener, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || listener(), { signal });
  return () => listening.abort();
}

/** Wait for `ms`, or until the network may be back. */
function rest(ms) {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, ms);
    const stopListening = onNetworkReturn(wake);
    function wake() {
      clearTimeout(timer);
      stopListening();
      resolve();
    }
  });
}
