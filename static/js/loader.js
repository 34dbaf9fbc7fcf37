// Show the first screen, start Python, and say why if that fails.
// `globalThis.shell` is all that Python sees of this.

import { encode } from "uqr";

import { absolute, download, fileNamed } from "./download.js";
import { draw } from "./draw.js";
import { showEarlyScreen, stamp } from "./early.js";
import { watchOrnaments } from "./ornaments.js";
import { byId, fail, isLoading, resume, setText, words } from "./page.js";
import { prefix } from "./preferences.js";
import { Releases } from "./releases.js";
import { fetchRuntime, START_MS } from "./runtime.js";

const REFUSAL_MS = 1500;

let progress = "loading"; // a key of `words()`
let hasStarted = false;
let refusalTimer;

function showProgress() {
  const refusal = hasStarted ? "tap_again" : "not_yet";
  setText("loader-label", words()[byId("loader").hasAttribute("data-refusing") ? refusal : progress]);
}

function onStarted() {
  hasStarted = true;
  showProgress();
}

/** The answer stays for long enough to be read, even if the game starts just then. */
function refuseTap() {
  const show = (refusing) => {
    byId("loader").toggleAttribute("data-refusing", refusing);
    showProgress();
  };
  show(true);
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(show, REFUSAL_MS, false);
}

async function startPython() {
  try {
    await fetchRuntime((share) => (byId("loader-progress").value = share));
  } catch (error) {
    fail(error instanceof SyntaxError ? "failed_old_browser" : "failed_start", error);
    return;
  }
  progress = "starting";
  showProgress();
  if (isLoading()) failUnlessPhaseChanges();
}

function failUnlessPhaseChanges() {
  const detail = `Python did not start within ${START_MS / 1000} s`;
  const watchdog = setTimeout(fail, START_MS, "failed_start", detail);
  new MutationObserver((_, observer) => {
    clearTimeout(watchdog);
    observer.disconnect();
  }).observe(document.body, { attributeFilter: ["data-phase"] });
}

async function downloadBytes(name) {
  const response = await download(fileNamed(name));
  return new Uint8Array(await response.arrayBuffer());
}

/** A page never retries a failed import, so the file is downloaded whole before it is imported. */
async function importQrReader() {
  const file = fileNamed("assets/qr-reader.js");
  await download(file);
  return import(absolute(file.url));
}

function start(releases) {
  // First, so that the network and the disk are at work while the screen is drawn.
  startPython();
  watchOrnaments();
  globalThis.shell = {
    download: downloadBytes,
    draw,
    prefix,
    releases,
    stamp,
    early: showEarlyScreen(showProgress, refuseTap, onStarted),
    qrReader: importQrReader,
    qr: (text) => JSON.stringify(encode(text, { border: 0 }).data),
  };
}

// The whole page is here now, even if the watchdog has said that it stalled.
resume();
if (isLoading()) {
  showProgress();
  const releases = new Releases();
  releases.startInNewest(() => start(releases));
}
