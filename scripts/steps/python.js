// Compile our code and the standard library for the page. Bytecode is particular to one version
// of Python, so Pyodide does the work itself, by running `pack.py`.

import fs from "node:fs";
import path from "node:path";

import { loadPyodide } from "pyodide";

import { cached, inPackage, inRoot, writeToPack } from "./files.js";

const PACK = "scripts/steps/pack.py";
const LIBRARY = "scripts/steps/library.py";
const PYSCRIPT = inPackage("@pyscript/core/src/stdlib/pyscript");

/** Return the path of a zip with the whole standard library as bytecode. */
export async function compiledStdlib() {
  const folder = await cached("stdlib", [PACK, "scripts/steps/python.js"], async (target) => {
    const { pyodide, pack } = await start();
    pack.compile_stdlib("/tmp/stdlib.zip");
    fs.writeFileSync(path.join(target, "stdlib.zip"), pyodide.FS.readFile("/tmp/stdlib.zip"));
  });
  return path.join(folder, "stdlib.zip");
}

/** Return, as JSON, what each standard module needs. */
async function describeLibrary() {
  const folder = await cached("library", [LIBRARY], async (target) => {
    const pyodide = await startPyodide({ stdout() {}, stderr() {} });
    pyodide.FS.writeFile("library.py", fs.readFileSync(inRoot(LIBRARY)));
    pyodide.pyimport("library").describe("/tmp/index.json");
    fs.writeFileSync(path.join(target, "index.json"), pyodide.FS.readFile("/tmp/index.json"));
  });
  return fs.readFileSync(path.join(folder, "index.json"), "utf8");
}

/** Write one zip of `files` and one of the standard modules they need. */
export async function writePython(out, files) {
  const { pyodide, pack } = await start({ stdLibURL: await compiledStdlib() });
  const { FS } = pyodide;
  const add = (name, source) => {
    FS.mkdirTree(path.posix.dirname(name));
    FS.writeFile(name, fs.readFileSync(source));
  };
  FS.writeFile("importer.py", fs.readFileSync(inRoot("scripts/steps/importer.py")));
  for (const file of files) add(`/source/${file}`, inRoot(file));
  for (const file of fs.readdirSync(PYSCRIPT)) {
    add(`/source/pyscript/${file}`, path.join(PYSCRIPT, file));
  }

  const inThePage = pack.pack_stdlib("/source", "/tmp/stdlib.zip");
  pack.pack_game("/source", "/tmp/game.zip");
  // Compressed whole, a zip is smaller than file by file.
  writeToPack(out, "stdlib.zip", FS.readFile("/tmp/stdlib.zip"));
  writeToPack(out, "president.zip", FS.readFile("/tmp/game.zip"));

  // This is no part of the site. It is renamed into place, since another build may be reading it.
  add("/tmp/stock.zip", inPackage("pyodide/python_stdlib.zip"));
  pack.pack_library("/tmp/stock.zip", await describeLibrary(), inThePage, "/tmp/library.zip");
  const library = inRoot(".cache/library.zip");
  fs.writeFileSync(`${library}.${process.pid}`, FS.readFile("/tmp/library.zip"));
  fs.renameSync(`${library}.${process.pid}`, library);
}

/** Left to itself, Pyodide reads its folder from a stack trace, and trips over brackets there. */
export function startPyodide(options) {
  return loadPyodide({ indexURL: inPackage("pyodide"), ...options });
}

async function start(options) {
  // A fixed hash seed keeps the bytecode, and so the files' names, the same from build to build.
  // Without the columns of each instruction it is smaller, and a traceback still has its lines.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await startPyodide({ ...options, env });
  pyodide.FS.writeFile("pack.py", fs.readFileSync(inRoot(PACK)));
  return { pyodide, pack: pyodide.pyimport("pack") };
}
