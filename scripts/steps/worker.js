// Write the service worker. `president/cli/finishing.py` fills in its list of files.

import { bundle } from "./bundles.js";
import { writeFile } from "./files.js";

export async function writeServiceWorker(out) {
  const banner = { js: "self.RELEASE_FILES = [];" };
  writeFile(out, "sw.js", await bundle(out, "static/js/sw.js", { banner }));
}
