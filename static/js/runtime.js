// Fetch what Python needs to start, and hand it to PyScript.

import { absolute, download, fileAt, fileNamed, plan } from "./download.js";
import { fail } from "./page.js";
import { prefix } from "./preferences.js";

// The modules are small beside the other files, so they are overdue soon after those have come.
const MODULES_MS = 4000;
// A runtime that cannot start raises no error: all there is to notice is that nothing happens.
export const START_MS = 45_000;
const OVERDUE = Symbol("overdue");

const imported = new Set(plan.modules);

/** Resolve when everything has arrived. Until then, `onProgress` gets the share that has. */
export async function fetchRuntime(onProgress) {
  // Without this, Pyodide switches stacks where it can. The game has no use for that, an iPad
  // cannot do it, and Chromium has been seen to crash while sampling such a stack.
  delete WebAssembly.Suspending;
  const files = fetchFiles(onProgress);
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
 * and know nothing of fingerprints or gzip. So until each has been asked for, `fetch` answers with
 * the download that is already under way.
 */
function fetchFiles(onProgress) {
  const browserFetch = globalThis.fetch;
  const sum = (sizes) => sizes.reduce((a, b) => a + b);
  const total = sum(plan.downloads.map(({ url }) => fileAt(url).size));
  const arrived = plan.downloads.map(() => 0);
  const unclaimed = new Map();

  const responses = plan.downloads.map(({ url, askedAs }, index) => {
    // These names change with their content, so the start need not wait for a checksum.
    const file = { url, size: fileAt(url).size };
    const onBytes = (size) => {
      arrived[index] = size;
      onProgress(sum(arrived) / total);
    };
    const response = download(file, { vital: true, onBytes }).then((whole) => unpack(file, whole));
    unclaimed.set(absolute(askedAs), response);
    return response;
  });

  globalThis.fetch = (resource, options) => {
    const url = absolute(resource.url ?? resource);
    const response = unclaimed.get(url) ?? browserFetch(resource, options);
    unclaimed.delete(url);
    if (!unclaimed.size) globalThis.fetch = browserFetch;
    return response;
  };
  return Promise.all(responses);
}

function unpack({ url }, response) {
  if (!url.endsWith(".gzip")) return response;
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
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
