// The service worker. It downloads a release, all or nothing, and fetches only the files that
// changed. A page gets the files of the release it started in for as long as it is open, even
// after another page has taken an update.

import { filesOf } from "./stored.js";
import { transfer } from "./transfer.js";

const { scope } = self.registration;
const FILES = filesOf(scope);
// Holds a listing (URL → key in FILES) of the active release, and one for each page left behind.
const LISTINGS = `president:${scope}:listings`;
const ACTIVE = `${scope}active`;
const listingKey = (pageId) => `${scope}page/${pageId}`;

const release = self.RELEASE_FILES;
const namedForContent = ({ url }) => /^(assets|runtime)\//.test(url);
const keyOf = (file) => scope + file.url + (namedForContent(file) ? "" : `?v=${file.fingerprint}`);
const ourListing = Object.fromEntries(release.map((file) => [scope + file.url, keyOf(file)]));

self.addEventListener("install", (event) => event.waitUntil(storeRelease()));

self.addEventListener("message", ({ data }) => {
  if (data === "take over") self.skipWaiting();
});

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(respond(event));
});

/** Any fault fails the installation. The page asks for another, which keeps what has arrived. */
async function storeRelease() {
  const cache = await caches.open(FILES);
  const stored = (await cache.keys()).map(({ url }) => url);
  for (const file of release) {
    // The page stores a language when it is first used, and later releases follow that.
    const { onlyInPlaceOf: stem } = file;
    if (stem && !stored.some((url) => url.startsWith(scope + stem))) continue;
    if (await cache.match(keyOf(file))) continue;
    // The copy that the page just fetched will do, but the browser may have kept a wrong one.
    const response = await transfer(file).catch((error) => {
      if (error.reason === "failed_stall") throw error;
      return transfer(file, { fresh: true });
    });
    // A browser will not open a page from a response that was redirected.
    const { redirected, body } = response;
    await cache.put(keyOf(file), redirected ? new Response(body, response) : response);
  }
}

async function respond({ request, clientId }) {
  const [path] = request.url.split(/[?#]/);
  const url = path === scope ? `${scope}index.html` : path;
  const listing = request.mode === "navigate" ? ourListing : await listingFor(clientId);
  const key = listing[url];
  return (key && (await caches.match(key, { cacheName: FILES }))) ?? fetch(request);
}

async function listingFor(pageId) {
  // `takeOver` writes the pages' listings before the active one. Reading them the other way round
  // gives a page its own release even while that is under way.
  const active = await readListing(ACTIVE);
  return (await readListing(listingKey(pageId))) ?? active ?? ourListing;
}

async function takeOver() {
  const listings = await caches.open(LISTINGS);
  const previous = await readListing(ACTIVE);
  const keptListings = new Set([ACTIVE]);
  const keptFiles = new Set(Object.values(ourListing));

  // Every page that is open now started in an earlier release, if there was one.
  for (const page of previous ? await self.clients.matchAll() : []) {
    const key = listingKey(page.id);
    const listing = (await readListing(key)) ?? previous;
    await listings.put(key, new Response(JSON.stringify(listing)));
    keptListings.add(key);
    for (const file of Object.values(listing)) keptFiles.add(file);
  }
  await listings.put(ACTIVE, new Response(JSON.stringify(ourListing)));
  await prune(LISTINGS, keptListings);
  // The files of a still newer release, on its way in, would look like leftovers.
  if (!self.registration.installing && !self.registration.waiting) await prune(FILES, keptFiles);
  // So that the page of a first visit works offline too, without being loaded again.
  await self.clients.claim();
}

async function readListing(key) {
  return (await caches.match(key, { cacheName: LISTINGS }))?.json();
}

async function prune(cacheName, kept) {
  const cache = await caches.open(cacheName);
  const stale = (await cache.keys()).filter(({ url }) => !kept.has(url));
  await Promise.all(stale.map((request) => cache.delete(request)));
}
