// Runs first, in any browser, and speaks up where the loader cannot: in a browser that cannot run
// the game, or when the rest of the page never arrives. ES5 apart from the imports.

import { byId, fail, WORDS } from "./page.js";
import { preferredLanguage } from "./preferences.js";

var STALL_MS = 8000;
var RETRY_MS = 5000;

// Each probe is source text, so that syntax a browser lacks is an error that can be caught.
var NEEDS = {
  "class static blocks": "class { static {} }",
  "regular expression lookbehind": "/(?<=a)b/",
  DecompressionStream: "DecompressionStream",
  structuredClone: "structuredClone",
  ":has()": "CSS.supports('selector(:has(a))')",
};
var NEEDS_OF_WEBASSEMBLY = {
  WebAssembly: "WebAssembly.instantiateStreaming",
  "WebAssembly exceptions": "WebAssembly.Tag",
};

function missing(needs) {
  return Object.keys(needs).filter(function (feature) {
    try {
      return !new Function("return " + needs[feature])();
    } catch (unknown) {
      return true;
    }
  });
}

function checkBrowser() {
  var lacking = missing(NEEDS);
  // Every browser that has the rest was made with WebAssembly, so a setting has taken it away.
  if (!lacking.length && !window.WebAssembly) {
    fail("failed_webassembly", "Missing: WebAssembly");
    return;
  }
  lacking = lacking.concat(missing(NEEDS_OF_WEBASSEMBLY));
  if (lacking.length) fail("failed_old_browser", "Missing: " + lacking.join(", "));
}

var retries;

function checkPage(cause) {
  if (byId("end") || retries) return;
  fail(cause, "Only part of the page arrived", true);
  retries = setInterval(retryPage, RETRY_MS);
  window.addEventListener("online", retryPage);
}

// A reload without a network would put the browser's error page in the place of this one.
function retryPage() {
  if (byId("end")) return clearInterval(retries);
  var attempt = new AbortController();
  setTimeout(attempt.abort.bind(attempt), 2 * STALL_MS);
  fetch(location.href, { cache: "reload", mode: "same-origin", signal: attempt.signal })
    .then(function (response) {
      return response.text();
    })
    .then(function (text) {
      if (!byId("end") && /<template id="end">\s*<\/template>/.test(text)) location.reload();
    })
    .catch(function () {});
}

document.documentElement.lang = preferredLanguage(WORDS);
checkBrowser();

setTimeout(checkPage, STALL_MS, "failed_stall");
document.addEventListener("readystatechange", function () {
  checkPage("failed_download");
});

window.addEventListener("error", function (event) {
  // An extension's script is no reason to give up.
  if (String(event.filename).indexOf(location.origin) !== 0) return;
  // A script in the page is run only if all of it has come.
  var unreadable = event.error instanceof SyntaxError;
  fail(unreadable ? "failed_old_browser" : "failed_start", event.message);
});
