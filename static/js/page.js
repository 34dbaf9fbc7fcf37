// The loader's words, and the notice in index.html that says why the game has not started.
// ES5 apart from the imports and exports: the watchdog runs this in browsers too old for the rest.

import { preferredLanguage } from "./preferences.js";

export function byId(id) {
  return document.getElementById(id);
}

export var WORDS = JSON.parse(byId("words").textContent);

/** The page's language. A translator may have put one there that we do not have. */
export function language() {
  var stated = document.documentElement.lang;
  return WORDS[stated] ? stated : preferredLanguage(WORDS);
}

export function words() {
  return WORDS[language()];
}

/** A screen reader would read the same words again if they were set again. */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function isLoading() {
  return document.body.getAttribute("data-phase") === "loading";
}

function isRetrying() {
  var failed = document.body.getAttribute("data-phase") === "failed";
  return failed && byId("failure").hasAttribute("data-retrying");
}

/**
 * Say why the game cannot start: `cause` is a key of `words()`, and `detail` is for a bug report.
 * A notice that is `retrying` gives way to the next one, or to `resume`.
 * Should Python start after all, it sets another phase and the notice goes away.
 */
export function fail(cause, detail, retrying) {
  var isNew = isLoading();
  if (!isNew && !isRetrying()) return;
  var text = words();
  setText("failure-title", retrying ? text.waiting_title : text.failed_title);
  setText("failure-cause", text[cause]);
  setText("failure-next", retrying ? text.retrying : "");
  setText("failure-detail", String(detail));
  byId("failure").setAttribute("data-cause", cause);
  if (retrying) byId("failure").setAttribute("data-retrying", "");
  else byId("failure").removeAttribute("data-retrying");
  document.body.setAttribute("data-phase", "failed");
  // A traceback ends with what matters.
  byId("failure-detail").scrollTop = byId("failure-detail").scrollHeight;

  setText("failure-retry", text.retry);
  byId("failure-retry").onclick = function () {
    location.reload();
  };
  if (isNew) byId("failure-retry").focus();
}

/** Take back a notice of something that was being tried again. */
export function resume() {
  if (isRetrying()) document.body.setAttribute("data-phase", "loading");
}
