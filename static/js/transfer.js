// One attempt at one file, for the page and the service worker alike. A status of 200 proves
// nothing on a hotel's network, so a file counts only when it is the one that was built.

import { XzReadableStream } from "xz-decompress";

export const STALL_MS = 8000;
export const PATIENCE_MS = 15_000;

/** `reason` is a key of the loader's words. */
class TransferError extends Error {
  constructor(reason, url, detail) {
    super(`${url}: ${detail}`);
    this.reason = reason;
  }
}

// Marks what has been checked and unpacked already, as the service worker stores it.
const UNPACKED = "X-Unpacked";

// Taken now, since `runtime.js` replaces `fetch` while Python starts.
const browserFetch = fetch.bind(globalThis);

// A server may send one file at a time, so a byte of any file shows that none has stalled.
const underWay = new Set();

/**
 * Fetch `file` and return its response, unread, once all of it has come and is right.
 * One whose name ends in .xz is unpacked as it arrives.
 *
 * `file` has a `url`, a `size`, and a `fingerprint` if the size is not proof enough.
 * `fresh` passes over the browser's cache, and replaces what that holds.
 * A silence of STALL_MS calls `onStall`, and one of `patience` milliseconds ends the attempt.
 */
export async function transfer(file, options = {}) {
  const { fresh, signal, patience = PATIENCE_MS, onBytes, onStall } = options;
  const fault = (reason, detail) => new TransferError(reason, file.url, detail);
  const silence = (ms) => fault("failed_stall", `nothing arrived for ${ms / 1000} s`);
  const attempt = new AbortController();
  signal?.addEventListener("abort", () => attempt.abort(silence(STALL_MS)));

  let timers = [];
  function restartTimers() {
    timers.forEach(clearTimeout);
    timers = [
      setTimeout(() => onStall?.(silence(STALL_MS)), STALL_MS),
      setTimeout(() => attempt.abort(silence(patience)), patience),
    ];
  }
  restartTimers();
  underWay.add(restartTimers);

  let unpacker;
  try {
    const response = await browserFetch(file.url, {
      cache: fresh ? "reload" : "default",
      // A redirect to a login page on another host is not followed.
      mode: "same-origin",
      signal: attempt.signal,
    });
    if (!response.ok) throw fault(reasonFor(response.status), `HTTP ${response.status}`);
    if (response.headers.has(UNPACKED)) {
      onBytes?.(file.size);
      return response;
    }

    const chunks = [];
    let size = 0;
    if (file.url.endsWith(".xz")) unpacker = startUnpacking(file.url);
    const reader = (unpacker ? response : response.clone()).body.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      if (!size && isWebPage(next.value) && !file.url.endsWith(".html")) {
        throw fault("failed_login", "a web page came in its place");
      }
      size += next.value.length;
      if (size > file.size) throw fault("failed_changed", `more than ${file.size} bytes`);
      if (file.fingerprint) chunks.push(next.value);
      unpacker?.input.enqueue(next.value);
      for (const restart of underWay) restart();
      onBytes?.(size);
    }
    if (size < file.size) throw fault("failed_download", `${size} of ${file.size} bytes`);
    if (!(await matches(chunks, file.fingerprint))) throw fault("failed_changed", "wrong checksum");
    if (!unpacker) return response;
    unpacker.input.close();
    const unpacked = await unpacker.result;
    if (!unpacked) throw fault("failed_changed", "it cannot be unpacked");
    return unpacked;
  } catch (error) {
    unpacker?.input.error(error);
    // The first reason given stands, and the rest of a wrong file is not fetched.
    attempt.abort(error instanceof TransferError ? error : fault("failed_download", error.message));
    throw attempt.signal.reason;
  } finally {
    underWay.delete(restartTimers);
    timers.forEach(clearTimeout);
  }
}

function reasonFor(status) {
  if (status === 511) return "failed_login";
  return status === 404 ? "failed_changed" : "failed_download";
}

// By its first bytes, since a login page may come under the type of the file that it replaces.
function isWebPage(bytes) {
  const start = new TextDecoder().decode(bytes.subarray(0, 200));
  return /^\s*<(!doctype html|!--|html|head|body|meta|script|title)/i.test(start);
}

async function matches(chunks, fingerprint) {
  // Plain http has no `subtle`, and there the size must do.
  if (!fingerprint || !crypto.subtle) return true;
  const digest = await crypto.subtle.digest("SHA-256", await new Blob(chunks).arrayBuffer());
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("").startsWith(fingerprint);
}

/** Give the `input` of a decoder, and its `result`: a response, or nothing if that was damaged. */
function startUnpacking(url) {
  let input;
  const packed = new ReadableStream({ start: (controller) => (input = controller) });
  const type = url.includes(".wasm") ? "application/wasm" : "application/octet-stream";
  const result = new Response(new XzReadableStream(packed)).arrayBuffer().then(
    (bytes) => new Response(bytes, { headers: { "Content-Type": type, [UNPACKED]: "" } }),
    () => {},
  );
  return { input, result };
}
