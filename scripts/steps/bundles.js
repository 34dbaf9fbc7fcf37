// Bundle the site's scripts and styles.

import path from "node:path";

import { build } from "esbuild";

import { inRoot, readJson, root, writeAsset, writeFile } from "./files.js";

// The linters check the code against the same list. "firefox >= 121" is "firefox121" here.
const BROWSERS = readJson(inRoot("package.json")).browserslist.map((query) =>
  query.replace(" >= ", "").replace("ios_saf", "ios"),
);

/** Write the modules that the page imports on demand, and return the texts that stand in it. */
export async function writeBundles(out) {
  for (const name of ["memory-database.js", "qr-reader.js"]) {
    writeAsset(out, name, await bundle(out, `static/js/${name}`, { format: "esm" }));
  }
  return {
    watchdog: await inline(out, "static/js/watchdog.js", { target: "es5" }),
    loader: await inline(out, "static/js/loader.js"),
    loaderStyle: await inline(out, "static/css/loader.css"),
    style: await inline(out, "static/css/main.css"),
  };
}

/** Return the text of `entry` with all that it imports, and write any fonts that it refers to. */
export async function bundle(out, entry, options) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outdir: out,
    assetNames: "assets/[name]-[hash]",
    // A small picture in the stylesheet is one download fewer that can fail.
    loader: { ".svg": "dataurl", ".woff2": "file" },
    bundle: true,
    minify: true,
    write: false,
    target: BROWSERS,
    logLevel: "warning",
    ...options,
  });
  const main = outputFiles.find((file) => path.basename(file.path) === path.basename(entry));
  for (const file of outputFiles) {
    if (file !== main) writeFile(out, path.relative(out, file.path), file.contents);
  }
  return main.text;
}

async function inline(out, entry, options) {
  const text = await bundle(out, entry, options);
  if (/<!--|<\/(script|style)/i.test(text)) throw new Error(`${entry} cannot stand in the page`);
  return text;
}
