// Fill in the `{{blanks}}` of index.html.

import { createHash } from "node:crypto";
import fs from "node:fs";

import { inRoot, listFiles, writeFile } from "./files.js";

export function writePage(out, { screens, linkKeys, config, address, runtime, bundles, python }) {
  const byLanguage = (pick) =>
    embed(Object.fromEntries(Object.entries(screens).map(([code, one]) => [code, pick(one)])));
  const blanks = {
    ...bundles,
    address: address && new URL(address.replace(/\/?$/, "/")).href,
    scriptHashes: hashes(bundles.watchdog, bundles.loader),
    styleHashes: hashes(bundles.loaderStyle, bundles.style),
    words: byLanguage(({ text }) => text),
    screens: byLanguage(({ start, splash }) => ({ start, splash })),
    linkKeys: embed(linkKeys),
    plan: embed(plan(out, runtime, python)),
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

/** Tell the loader which files the site has, and which of them Python needs to start. */
function plan(out, runtime, python) {
  const files = listFiles(out).filter(({ url }) => !/^(icons\/|licences|manifest)/.test(url));
  const plainName = ({ url, fingerprint }) => url.replace(`-${fingerprint}`, "");
  return {
    files: Object.fromEntries(files.map((file) => [plainName(file), file])),
    // `askedAs` is the address that Pyodide or PyScript will fetch, and be given `url` for.
    downloads: [
      { url: runtime.wasm, askedAs: runtime.wasm },
      { url: python.stdlib, askedAs: runtime.stockStdlib },
      { url: python.game, askedAs: "president.zip" },
      { url: runtime.lock, askedAs: runtime.lock },
    ],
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
