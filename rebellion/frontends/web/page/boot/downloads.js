// Fetches the site's files, and keeps them in IndexedDB so that a second visit asks for none of them.

const SILENT_MS = 30_000;
const KEPT_MS = 30 * 24 * 3600_000;
const STORAGE_WAIT_MS = 2000;

class DownloadError extends Error {
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// Storage may be forbidden, full or slow to open. The files are then fetched each time.
const database = Promise.race([
  (async () => {
    const request = indexedDB.open("rebellion downloads", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files").createIndex("stored", "stored");
    return settled(request);
  })().catch(() => null),
  new Promise((resolve) => setTimeout(resolve, STORAGE_WAIT_MS, null)),
]);

async function inStore(mode, request) {
  try {
    return await settled(request((await database).transaction("files", mode).objectStore("files")));
  } catch {
    return undefined;
  }
}

async function fetched(file, progress, afresh) {
  const stop = new AbortController();
  const chunks = [];
  let size = 0;
  let timer = setTimeout(() => stop.abort(), SILENT_MS);
  try {
    const response = await fetch(file.name, { signal: stop.signal, cache: afresh ? "reload" : "default" });
    if (!response.ok) throw new DownloadError(`The server answered with error ${response.status}.`, response.status);
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), SILENT_MS);
      chunks.push(read.value);
      progress((size += read.value.length));
    }
  } catch (error) {
    throw error instanceof DownloadError ? error : new DownloadError("The connection failed.");
  } finally {
    clearTimeout(timer);
  }
  if (size !== file.size) throw new DownloadError("A file arrived incomplete.");
  return new Blob(chunks).arrayBuffer();
}

/** `open` turns the bytes into what is wanted. A file is kept only once that has worked. */
async function download(file, open, { progress = () => {}, afresh = false, keep = true } = {}) {
  const kept = await inStore("readonly", (files) => files.get(file.name));
  const opened = kept && (await open(kept.data).catch(() => null));
  if (opened) {
    progress(file.size);
    return opened;
  }
  const data = await fetched(file, progress, afresh);
  const result = await open(data).catch(() => {
    throw new DownloadError("A file arrived damaged.");
  });
  if (keep) await inStore("readwrite", (files) => files.put({ data, stored: Date.now() }, file.name));
  return result;
}

/** The format is described in publishing/bundles.py. */
async function unbundle(data) {
  const stream = new Blob([data]).stream().pipeThrough(new DecompressionStream("gzip"));
  const whole = await new Response(stream).arrayBuffer();
  const length = new DataView(whole).getUint32(0);
  const files = new Map();
  let start = 4 + length;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(new Uint8Array(whole, 4, length)))) {
    files.set(name, new Uint8Array(whole, start, size));
    start += size;
  }
  return files;
}

/** Other stories on this host share the store, so only what is old goes. */
async function forgetOldFiles(inUse) {
  const old = IDBKeyRange.upperBound(Date.now() - KEPT_MS);
  for (const name of (await inStore("readonly", (files) => files.index("stored").getAllKeys(old))) ?? []) {
    if (!inUse.some((file) => file.name === name)) await inStore("readwrite", (files) => files.delete(name));
  }
}
