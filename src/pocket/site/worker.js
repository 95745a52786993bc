// The service worker. It answers every request in the app's folder with the program, and may be
// stopped at any moment, so all that it knows is in the store.

/* global BUILD, Store, bindings */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
const ROOT = new URL(FOLDER).pathname;
const CACHES = `whist ${ROOT} `;
const CACHE = CACHES + BUILD.version;

/** A sheet that has not been written on for so long has been left, and holds no new version up. */
const LONGEST_PAUSE = 12 * 3600 * 1000;

/** @typedef {{store: Store, program: Running, commits: number}} Started */
/** @typedef {{isPost: boolean, path: string, query: string, showing: Showing, body: Uint8Array}} Asked */

/** @type {WebAssembly.Module | undefined} */
let compiled;
/** @type {Started | undefined} Dropped whenever it may differ from what is stored. */
let started;
/** @type {Promise<unknown>} Settles when every request so far has been answered. */
let answered = Promise.resolve();

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (!url.startsWith(FOLDER)) return;
  const name = new URL(url).pathname.slice(ROOT.length);
  if (BUILD.files.includes(name)) return event.respondWith(file(name));
  // The pages post by script. A posted form is from another site.
  if (method !== "GET" && mode === "navigate") return event.respondWith(Response.error());
  const response = answered.then(() => respond(event));
  answered = response.catch(() => {});
  event.respondWith(response);
});

/**
 * A version that is installed takes over at once. So during a sheet the installation is failed,
 * and the browser tries it again at a later page.
 */
async function install() {
  await refuseDuringSheet();
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files.map((name) => new Request(name, { cache: "no-cache" })));
  await cache.put(
    BUILD.program,
    new Response(await download(), { headers: { "Content-Type": "application/wasm" } }),
  );
  await refuseDuringSheet();
  await worker.skipWaiting();
}

async function refuseDuringSheet() {
  if (!worker.registration.active) return;
  const { playedAt } = await (await Store.open(ROOT)).state();
  if (Date.now() - playedAt < LONGEST_PAUSE) throw new Error("A sheet is being played.");
}

/** Fetches the program, and tells the page that is waiting for it how far it has got. */
async function download() {
  const { ok, body } = await fetch(BUILD.program);
  if (!ok || !body) throw new Error("The program could not be fetched.");
  const [bytes, reader] = [new Uint8Array(BUILD.size), body.getReader()];
  let got = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, got);
    got += part.value.length;
    await tell({ progress: got / BUILD.size });
  }
  if (got !== BUILD.size) throw new Error("The program was cut short.");
  return bytes;
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHES) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {object} message
 * @param {string} [except] the id of a page that knows already
 */
async function tell(message, except) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (page.id !== except && page.url.startsWith(FOLDER)) page.postMessage(message);
  }
}

/** @param {string} name */
async function file(name) {
  return (await caches.match(name, { cacheName: CACHE })) || fetch(name);
}

async function freshProgram() {
  compiled = compiled || (await WebAssembly.compileStreaming(file(BUILD.program)));
  const program = bindings();
  await program({ module_or_path: compiled });
  return program;
}

/** @returns {Promise<Started>} */
async function start() {
  const opening = Store.open(ROOT);
  const reading = opening.then((store) => store.read());
  const [program, store, [blocks, { commits }]] = await Promise.all([
    freshProgram(),
    opening,
    reading,
  ]);
  const loading = new program.Loading();
  for (const { file, bytes } of blocks) loading.add(file, bytes);
  return { store, program: loading.start(ROOT), commits };
}

/** @param {FetchEvent} event */
async function respond({ request, clientId }) {
  const { pathname, search } = new URL(request.url);
  const showing = request.headers.get("Whist-Showing");
  const asked = {
    isPost: request.method === "POST",
    path: pathname.slice(ROOT.length - 1).replace(/^\/index\.html$/, "/"),
    query: search.slice(1),
    showing: showing === null ? undefined : showing,
    body: new Uint8Array(
      request.method === "POST" ? await request.arrayBuffer() : new ArrayBuffer(0),
    ),
  };
  try {
    return (await answer(asked, clientId)) || (await answer(asked, clientId)) || Response.error();
  } catch (error) {
    forget();
    const { name } = /** @type {Error} */ (error || new Error());
    const { failure } = await freshProgram();
    return toResponse(failure(ROOT, asked.isPost, asked.path, asked.showing, name));
  }
}

function forget() {
  if (started) started.store.database.close();
  started = undefined;
}

/**
 * @param {Asked} asked
 * @param {string} page the id of the page that asked
 * @returns {Promise<Response | undefined>} nothing if it must be asked again, of what is now stored
 */
async function answer({ isPost, path, query, showing, body }, page) {
  const { store, program, commits } = (started = started || (await start()));
  const response = toResponse(program.answer(isPost, path, query, showing, body));
  const blocks = program.unstored().map((block) => {
    const { file, index, bytes } = block;
    block.free();
    return { file, index, bytes };
  });
  if (blocks.length === 0) return response;
  const state = { commits: commits + 1, playedAt: program.playing() ? Date.now() : 0 };
  if (!(await store.write(blocks, state))) return void forget();
  started.commits = state.commits;
  tell({ changed: true }, page);
  return response;
}

/** @param {Answer} answer */
function toResponse(answer) {
  const [status, headers] = [answer.status(), new Headers(JSON.parse(answer.headers()))];
  const [body, elsewhere] = [answer.body(), headers.get("Location")];
  if (elsewhere) return Response.redirect(elsewhere, status);
  return new Response(status === 204 ? null : body, { status, headers });
}
