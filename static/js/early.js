// The first screen, drawn and usable while Python is still on its way.

import { draw } from "./draw.js";
import { byId, language } from "./page.js";
import { prefix, stored, storedSettings } from "./preferences.js";

let laidOutFor; // the width and height of the match in the picture, if there is one

/**
 * Draw the screen that Python is going to show, and note what the person does with it.
 * Python asks for those `notes`, as JSON, and calls `end` when it is about to draw.
 */
export function showEarlyScreen({ onLanguage, onRefusal, onEnd }) {
  const html = document.documentElement;
  const screens = JSON.parse(byId("screens").textContent);
  let lang = null;
  let tapped = null;
  let isSlow = false;

  function showRulesIfWaiting() {
    if (isSlow && tapped?.dataset.action === "start" && tapped.isConnected) {
      draw(JSON.stringify(screens[language()].rules));
    }
  }

  function onChange({ target: { name, value } }) {
    if (name !== "lang" || !Object.hasOwn(screens, value)) return;
    html.lang = lang = value;
    drawFirstScreen(screens[lang]);
    onLanguage();
  }

  function onTap({ target }) {
    // The match may have gone on since its picture was taken, so no move is made from that.
    if (target.closest("#app main:not(.start)")) return onRefusal();
    const button = target.closest(".start button");
    if (!button) return;
    // Each button changes the screen, so only one tap can be kept: the latest.
    tapped?.removeAttribute("data-queued");
    tapped = button;
    tapped.toggleAttribute("data-queued", true);
    showRulesIfWaiting();
  }

  const { theme } = storedSettings();
  html.dataset.theme = ["light", "dark"].includes(theme) ? theme : "auto";
  drawFirstScreen(screens[language()]);

  const listening = new AbortController();
  document.addEventListener("change", onChange, { signal: listening.signal });
  document.addEventListener("click", onTap, { signal: listening.signal });
  addEventListener("resize", fitToWindow, { signal: listening.signal });
  // This one outlives the takeover, since no form is ever meant for a server.
  document.addEventListener("submit", (event) => event.preventDefault());

  return {
    language,
    /** Say whether enough of the wait is left to read something in. */
    setSlow(slow) {
      isSlow = slow;
      showRulesIfWaiting();
    },
    notes() {
      const tap = tapped && [tapped.dataset.action, tapped.dataset.value ?? ""];
      return JSON.stringify({ lang, tap });
    },
    end() {
      listening.abort();
      tapped?.removeAttribute("data-queued");
      document.body.removeAttribute("data-table-unknown");
      document.body.removeAttribute("data-resized");
      onEnd();
    },
  };
}

/** Hash all that the first screen is drawn from, so that an outdated picture is never shown. */
export function stamp() {
  const documents = ["settings", "people", "rule-sets", "table", "current", "sheet"].map(stored);
  const facts = [byId("files").textContent, byId("club").textContent, language(), ...documents];
  const text = facts.join();
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (hash * 31 + text.charCodeAt(i)) | 0;
  return String(hash);
}

function hasStoredAnything() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return ours.some((key) => !key.endsWith(":first-screen"));
  } catch {
    return false;
  }
}

/** Draw the last visit's picture if Python will show the same, and else one of the build's. */
function drawFirstScreen({ start, splash }) {
  const picture = storedPicture();
  const isInvitationOrChallenge = /^#[jc][=%]/i.test(location.hash);
  if (isInvitationOrChallenge) draw(JSON.stringify(splash));
  else if (!linkHasKeys("all") && stored("current")) drawMatch(picture?.size ? picture : null, splash);
  else drawStartScreen(picture?.size || linkHasKeys("table") ? null : picture, start);
}

/** Read what `browser/first_screen.py` stored, unless it is outdated. Only a match has a `size`. */
function storedPicture() {
  const [drawnFrom, tree, size] = (stored("first-screen") ?? "").split("\n");
  return drawnFrom === stamp() ? { tree, size: JSON.parse(size) } : null;
}

function drawMatch(picture, splash) {
  laidOutFor = picture?.size;
  fitToWindow();
  draw(picture?.tree ?? JSON.stringify(splash));
}

/** The build's start screen has the default table, which is hidden if Play might start another. */
function drawStartScreen(picture, start) {
  const mayDiffer = linkHasKeys("table") || hasStoredAnything();
  document.body.toggleAttribute("data-table-unknown", !picture && mayDiffer);
  draw(picture?.tree ?? JSON.stringify(start));
}

/** Scale a table that was laid out before the device was turned, or the window resized. */
function fitToWindow() {
  if (!laidOutFor) return;
  const [width, height] = laidOutFor;
  document.body.removeAttribute("data-resized");
  const { clientWidth, clientHeight } = byId("app");
  if (width === clientWidth && height === clientHeight) return;
  const { style } = document.body;
  style.setProperty("--was-wide", `${width}px`);
  style.setProperty("--was-high", `${height}px`);
  style.setProperty("--fit", Math.min(clientWidth / width, clientHeight / height));
  document.body.toggleAttribute("data-resized", true);
}

/** Like Python, take no notice of keys that others add to a link, such as those for tracking. */
function linkHasKeys(kind) {
  const ours = JSON.parse(byId("link-keys").textContent)[kind];
  const keys = location.search.toLowerCase().split(/[?&;+]|%2[06]/);
  return keys.some((key) => ours.includes(key.match(/^\w*/)[0]));
}
