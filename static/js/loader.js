// Show the first screen, start Python, and say why if that fails.
// `globalThis.shell` is all that Python sees of this.

import { encode } from "uqr";

import { absolute, download, fileNamed, files } from "./download.js";
import { draw } from "./draw.js";
import { showEarlyScreen, stamp } from "./early.js";
import { watchOrnaments } from "./ornaments.js";
import { byId, fail, isLoading, language, resume, setText, words } from "./page.js";
import { prefix } from "./preferences.js";
import { keepOffline, Releases } from "./releases.js";
import { fetchRuntime, START_MS, take } from "./runtime.js";

const REFUSAL_MS = 1500;
const TO_JUDGE_MS = 700; // of downloading, before its speed is known
const TO_START_S = 1; // from the last byte
const LONG_WAIT_S = 2.5;

let progress = "loading"; // a key of `words()`
let early;
let hasStarted = false;
let refusalTimer;
let watchdog;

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

/** Show the share that has arrived, and about how long the rest will take at that speed. */
function showShare(share, elapsed) {
  byId("loader-progress").value = share;
  if (elapsed < TO_JUDGE_MS) return;
  const seconds = ((elapsed / 1000) * (1 - share)) / share + TO_START_S;
  const step = seconds > 10 ? 5 : 1;
  const [unit, count] =
    seconds > 90
      ? ["minutes_left", Math.round(seconds / 60)]
      : ["seconds_left", Math.round(seconds / step) * step];
  setText("loader-time", count > 1 ? words()[unit].replace("{count}", count) : "");
  early.setSlow(seconds > LONG_WAIT_S);
}

const catalogueOf = (code) => `assets/language-${code}.mo.xz`;

async function startPython() {
  const extras = [catalogueOf(language()), "assets/own-bots.json.xz"].filter((one) => files[one]);
  const began = performance.now();
  try {
    await fetchRuntime(extras, (share) => showShare(share, performance.now() - began));
  } catch (error) {
    fail(error instanceof SyntaxError ? "failed_old_browser" : "failed_start", error);
    return;
  }
  progress = "starting";
  showProgress();
  if (isLoading()) failUnlessPhaseChanges();
}

function setWatchdog() {
  const detail = `Python did not start within ${START_MS / 1000} s`;
  clearTimeout(watchdog);
  watchdog = setTimeout(fail, START_MS, "failed_start", detail);
}

/** Python has begun, and is at something long before its first screen. */
function showWork(share) {
  byId("loader-progress").value = share;
  setText("loader-time", "");
  setWatchdog();
}

function failUnlessPhaseChanges() {
  setWatchdog();
  new MutationObserver((_, observer) => {
    clearTimeout(watchdog);
    observer.disconnect();
  }).observe(document.body, { attributeFilter: ["data-phase"] });
}

async function bytesOf(response) {
  return new Uint8Array(await response.arrayBuffer());
}

async function fetchLanguage(code) {
  const response = await take(catalogueOf(code));
  keepOffline(fileNamed(catalogueOf(code)), response.clone());
  return bytesOf(response);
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
  early = showEarlyScreen({ onLanguage: showProgress, onRefusal: refuseTap, onEnd: onStarted });
  globalThis.shell = {
    download: async (name) => bytesOf(await take(name)),
    language: fetchLanguage,
    draw,
    prefix,
    releases,
    showWork,
    stamp,
    early,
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
