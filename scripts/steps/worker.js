// Write the service worker, which lists every file of this release with its checksum. So a
// download that straddles two deployments fails as a whole.

import { bundle } from "./bundles.js";
import { listFiles, writeFile } from "./files.js";

export async function writeServiceWorker(out) {
  // Only chat apps fetch the preview.
  const files = listFiles(out).filter(({ url }) => url !== "icons/preview.jpg");
  const define = { "self.RELEASE_FILES": JSON.stringify(files) };
  writeFile(out, "sw.js", await bundle(out, "static/js/sw.js", { define }));
}
