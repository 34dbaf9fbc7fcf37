// Fill in the `{{blanks}}` of index.html. `president/cli/finishing.py` adds what a club can change.

import { createHash } from "node:crypto";
import fs from "node:fs";

import { inRoot, writeFile } from "./files.js";

export function writePage(out, { linkKeys, config, address, runtime, bundles }) {
  const blanks = {
    ...bundles,
    address: address && new URL(address.replace(/\/?$/, "/")).href,
    scriptHashes: hashes(bundles.watchdog, bundles.loader),
    styleHashes: hashes(bundles.loaderStyle, bundles.style),
    linkKeys: embed(linkKeys),
    plan: embed(plan(runtime)),
    config: embed({ ...config, interpreter: `./${runtime.interpreter}` }),
    plugins: embed({ plugins: config.plugins }),
  };
  const page = fs
    .readFileSync(inRoot("index.html"), "utf8")
    .replace(/^ *<!--.*?-->\n/gms, "")
    .replace(/\{\{(\w+)\}\}/g, (blank, name) => {
      if (!(name in blanks)) throw new Error(`index.html has an unknown blank: ${blank}`);
      return blanks[name];
    });
  writeFile(out, "index.html", page);
}

/** Tell the loader which files Python needs to start. */
function plan(runtime) {
  return {
    // By the address that Pyodide or PyScript will fetch: the file that it is given.
    downloads: {
      [runtime.wasm]: "assets/pyodide.asm.wasm.xz",
      [runtime.stockStdlib]: "assets/stdlib.zip.xz",
      [runtime.lock]: runtime.lock,
      "president.zip": "assets/president.zip.xz",
    },
    modules: runtime.modules,
    pyscript: runtime.pyscript,
    interpreter: runtime.interpreter,
    emscripten: runtime.emscripten,
  };
}

/** What the Content-Security-Policy needs to allow these texts in the page, and no others. */
function hashes(...texts) {
  const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return texts.map(hash).join(" ");
}

/** JSON that cannot end the element that holds it. */
function embed(value) {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}
