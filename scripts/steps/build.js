// The Node half of the build. `scripts/build_site.py` sends its order as JSON on standard input.

import fs from "node:fs";
import path from "node:path";
import { json } from "node:stream/consumers";

import { writeBundles } from "./bundles.js";
import { writeFaces } from "./faces.js";
import { copyFolder, inRoot } from "./files.js";
import { writeIcons } from "./icons.js";
import { writeLicences } from "./licences.js";
import { writePage } from "./page.js";
import { writePython } from "./python.js";
import { writeRuntime } from "./runtime.js";
import { writeServiceWorker } from "./worker.js";

// Node would print the line that threw, and Pyodide's is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const { out, files, faces, linkKeys, config, address } = await json(process.stdin);
fs.mkdirSync(out);

const runtime = writeRuntime(out);
const [bundles] = await Promise.all([
  writeBundles(out),
  writePython(out, files),
  writeIcons(out),
]);
copyFolder(inRoot("static/art"), path.join(out, "art"));
writeFaces(out, faces);
for (const file of ["president/bots/weights.bin", "static/manifest.webmanifest"]) {
  fs.copyFileSync(inRoot(file), path.join(out, path.basename(file)));
}
writeLicences(out);
writePage(out, { linkKeys, config, address, runtime, bundles });
await writeServiceWorker(out);
