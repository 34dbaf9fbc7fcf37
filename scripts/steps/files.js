// Paths, fingerprints and the cache that the build steps share.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const inRoot = (...parts) => path.join(root, ...parts);
export const inPackage = (...parts) => inRoot("node_modules", ...parts);
export const readJson = (file) => JSON.parse(fs.readFileSync(file, "utf8"));

export function fingerprint(...contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 10);
}

/** Write a file of the site, and any folders that lead to it. */
export function writeFile(out, url, content) {
  const file = path.join(out, url);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

/** Write a file under a name that changes with its content, and return its URL in the site. */
export function writeAsset(out, name, content) {
  const { name: stem, ext } = path.parse(name);
  const url = `assets/${stem}-${fingerprint(content)}${ext}`;
  writeFile(out, url, content);
  return url;
}

/** Leave a file for `build_site.py` to compress. The page then knows it as `assets/NAME.xz`. */
export function writeToPack(out, name, content) {
  writeFile(out, `to-pack/${name}`, content);
}

/** Copy a folder. Node's `cpSync` can crash on Windows if a path is not ASCII. */
export function copyFolder(source, target) {
  fs.mkdirSync(target, { recursive: true });
  for (const entry of fs.readdirSync(source, { withFileTypes: true })) {
    const copy = entry.isDirectory() ? copyFolder : fs.copyFileSync;
    copy(path.join(source, entry.name), path.join(target, entry.name));
  }
}

/**
 * Return a folder that `make` has filled, now or in an earlier build with the same `inputs`
 * (files of the checkout) and the same packages.
 */
export async function cached(name, inputs, make) {
  const contents = ["package-lock.json", ...inputs].map((file) => fs.readFileSync(inRoot(file)));
  const folder = inRoot(".cache", `${name}-${fingerprint(...contents)}`);
  if (fs.existsSync(folder)) return folder;

  const partial = `${folder}.${process.pid}`;
  fs.mkdirSync(partial, { recursive: true });
  try {
    await make(partial);
    fs.renameSync(partial, folder);
  } catch (error) {
    // Losing the race to another build is no failure.
    if (!fs.existsSync(folder)) throw error;
  } finally {
    fs.rmSync(partial, { recursive: true, force: true });
  }
  return folder;
}
