// Fetch what Python needs to start, and hand it to PyScript.

import { absolute, download, fileAt, fileNamed, plan } from "./download.js";
import { fail } from "./page.js";
import { prefix } from "./preferences.js";

// The modules are small beside the other files, so they are overdue soon after those have come.
const MODULES_MS = 4000;
// A runtime that cannot start raises no error: all there is to notice is that nothing happens.
export const START_MS = 45_000;
const OVERDUE = Symbol("overdue");
const RUNTIME = /pyodide|stdlib/;
const NEARLY_ALL = 0.96;

const imported = new Set(plan.modules);
const started = new Map(); // by name, the responses that nobody has taken yet

/**
 * Resolve when everything has arrived, with the `extras` that Python is going to ask for.
 * Until then, `onProgress` gets the share that has.
 */
export async function fetchRuntime(extras, onProgress) {
  // Without this, Pyodide switches stacks where it can. The game has no use for that, an iPad
  // cannot do it, and Chromium has been seen to crash while sampling such a stack.
  delete WebAssembly.Suspending;
  const files = fetchFiles(extras, onProgress);
  // The browser has to fetch modules itself, and tells nothing of how that goes.
  // This resolves with the error, if there is one.
  const modules = importModules().then(
    () => undefined,
    (error) => error,
  );
  const overdue = (after) =>
    after.then(() => new Promise((resolve) => setTimeout(resolve, MODULES_MS, OVERDUE)));

  let fault = await Promise.race([modules, overdue(files)]);
  if (fault) {
    const networkAtFault = mendModules();
    fault = await Promise.race([modules, overdue(networkAtFault)]);
    // A page never retries a failed import, so it must be loaded again to use the mended files.
    // Unless the network was at fault, that is done only once, or it could go on for ever.
    if (fault && ((await networkAtFault) || !history.state?.reloaded)) {
      history.replaceState({ reloaded: true }, "");
      location.reload();
      await new Promise(() => {});
    }
    if (fault === OVERDUE) setTimeout(fail, START_MS, "failed_start", "The modules did not load");
  }
  const error = await modules;
  if (error) throw error;
  if (history.state?.reloaded) history.replaceState(null, "");
  await files;
}

/**
 * Left alone, PyScript and Pyodide ask for the large files one after another, report no progress,
 * and know nothing of fingerprints or xz. So until each has been asked for, `fetch` answers with
 * the download that is already under way.
 */
function fetchFiles(extras, onProgress) {
  const browserFetch = globalThis.fetch;
  const names = [...Object.values(plan.downloads), ...extras];
  const sum = (sizes) => sizes.reduce((a, b) => a + b);
  const total = sum(names.map((name) => fileNamed(name).size));
  const arrived = new Map();
  // The runtime has the network to itself, so that Python can start while the game arrives.
  let letTheRestGo;
  const runtimeIsNearlyHere = new Promise((resolve) => (letTheRestGo = resolve));

  async function fetchOne(name) {
    if (!RUNTIME.test(name)) await runtimeIsNearlyHere;
    // These names change with their content, so the start need not wait for a checksum.
    const { url, size } = fileNamed(name);
    const onBytes = (bytes) => {
      arrived.set(name, bytes);
      if (name.includes(".wasm") && bytes >= size * NEARLY_ALL) letTheRestGo();
      onProgress(sum([...arrived.values()]) / total);
    };
    return download({ url, size }, { vital: true, onBytes });
  }
  for (const name of names) started.set(name, fetchOne(name));

  const asked = Object.entries(plan.downloads);
  const unclaimed = new Map(asked.map(([url, name]) => [absolute(url), name]));
  globalThis.fetch = (resource, options) => {
    const url = absolute(resource.url ?? resource);
    const response = unclaimed.has(url) ? take(unclaimed.get(url)) : browserFetch(resource, options);
    unclaimed.delete(url);
    if (!unclaimed.size) globalThis.fetch = browserFetch;
    return response;
  };
  return Promise.all(started.values());
}

/** Give the response for one of the site's files, which the start may have on its way. */
export function take(name) {
  const response = started.get(name) ?? download(fileNamed(name));
  started.delete(name);
  return response;
}

function importModule(url) {
  imported.add(url);
  return import(absolute(url));
}

function importModules() {
  for (const href of plan.modules) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
    document.head.append(link);
  }
  const pyodide = [plan.emscripten, plan.interpreter].map(importModule);
  return Promise.all([...pyodide, startPyScript()]);
}

/** Put whole copies of the modules in the browser's cache. Tell whether there was any trouble. */
async function mendModules() {
  let troubled = false;
  const options = { vital: true, fresh: true, onTrouble: () => (troubled = true) };
  await Promise.all([...imported].map((url) => download(fileAt(url), options)));
  return troubled;
}

async function startPyScript() {
  await databaseOpens().catch(() => importModule(fileNamed("assets/memory-database.js").url));
  const { hooks } = await importModule(plan.pyscript);
  hooks.main.onReady.add(({ interpreter, io }) => {
    // Our standard library has this package as bytecode. Later, its source would be found first.
    interpreter.pyimport("pyscript").destroy();
    // An exception in Python goes to this stream and nowhere else.
    const { stderr } = io;
    io.stderr = (output) => {
      stderr(output);
      if (output instanceof Error) fail("failed_start", output.message);
    };
  });
  // PyScript imports these too, but would not report a failure.
  await Promise.all(plan.modules.map(importModule));
}

function databaseOpens() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(`${prefix}probe`);
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = () => reject(request.error);
  });
}
