// Copy the parts of Pyodide and PyScript that the page loads.

import fs from "node:fs";

import { inPackage, readJson, writeFile, writeToPack } from "./files.js";

/** Write the runtime into folders named for its versions, and return its URLs. */
export function writeRuntime(out) {
  const pyodide = copy(out, "pyodide", ".", /^pyodide(\.asm)?\.mjs$/);
  const wasm = "pyodide.asm.wasm";
  writeToPack(out, wasm, fs.readFileSync(inPackage("pyodide", wasm)));
  // PyScript fetches its error plugin even to switch it off.
  const pyscript = copy(out, "@pyscript/core", "dist", /^(core|core-.+|error-.+)\.js$/);

  // The lock file lists hundreds of packages that the site does not carry.
  const { info } = readJson(inPackage("pyodide/pyodide-lock.json"));
  const lock = `${pyodide.folder}/pyodide-lock.json`;
  writeFile(out, lock, JSON.stringify({ info, packages: {} }));

  return {
    lock,
    pyscript: `${pyscript.folder}/core.js`,
    interpreter: `${pyodide.folder}/pyodide.mjs`,
    emscripten: `${pyodide.folder}/pyodide.asm.mjs`,
    wasm: `${pyodide.folder}/${wasm}`,
    stockStdlib: `${pyodide.folder}/python_stdlib.zip`,
    modules: [...pyodide.urls, ...pyscript.urls].filter((url) => url.endsWith("js")),
  };
}

/** Copy the files that match `pattern` from a package's `subfolder`. */
function copy(out, name, subfolder, pattern) {
  const { version } = readJson(inPackage(name, "package.json"));
  const folder = `runtime/${name.match(/\w+/)[0]}-${version}`;
  const files = fs.readdirSync(inPackage(name, subfolder)).filter((file) => pattern.test(file));
  for (const file of files) {
    writeFile(out, `${folder}/${file}`, fs.readFileSync(inPackage(name, subfolder, file)));
  }
  return { folder, urls: files.map((file) => `${folder}/${file}`) };
}
