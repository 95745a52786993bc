// Keeps the screen as the laptop has it, and says when it cannot.

import { morph } from "./morph.js";
import { SCOREBOOK, unsent } from "./outbox.js";
import { IS_OWN, KEEPER, ROOT, request } from "./request.js";

/** The laptop holds a request for six seconds, so a silence of nine means that it is gone. */
const PATIENCE = 9;

/** @typedef {{tag: string, title: string, html: string, scorebook: string, go?: string}} Drawn */

const WARNINGS = {
  live: "",
  waking: "Catching up…",
  lost: `Cannot reach ${KEEPER}. This may be out of date.`,
  shut: "The laptop has another group open, or new links. Scan its code again.",
};

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
const warning = /** @type {HTMLElement} */ (document.getElementById("link"));

/** @type {keyof typeof WARNINGS} */
export let link = "live";
/** Of the one request that is open. A browser has only six for all its tabs. */
let control = new AbortController();
let retry = 0;
/** @type {Drawn | undefined} The latest screen, while the one that is showing is being held. */
let held;
/** Whether another page is on its way, so that this one is to lead nowhere else. */
let isLeaving = false;

/** @param {keyof typeof WARNINGS} state */
function setLink(state) {
  if (state === link) return;
  link = state;
  warning.textContent = WARNINGS[state];
  document.body.dataset.link = state;
  document.dispatchEvent(new Event("link"));
}

/**
 * Asks for the screen, and goes on asking. It settles when the first answer has been drawn.
 * @param {string} showing the tag to wait for a change from, or "" for the screen as it is
 */
async function follow(showing) {
  control.abort();
  clearTimeout(retry);
  if (document.hidden) return setLink("waking");
  const own = (control = new AbortController());
  const headers = { "Whist-Showing": showing };
  const answer = await request(location.href, { headers }, PATIENCE, own).catch(() => null);
  if (own !== control || document.hidden) return;
  if (!answer || (answer.status !== 200 && answer.status !== 204)) {
    // One dropped connection is no news, so a held request is tried afresh at once.
    if (showing && !answer && !own.signal.aborted) return void refresh();
    setLink(answer && [401, 403].includes(answer.status) ? "shut" : "lost");
    retry = setTimeout(refresh, 1500);
    return;
  }
  if (answer.status === 200) draw(JSON.parse(answer.text));
  setLink("live");
  followOn();
}

/** Waits for a change from the latest screen. A device's own scorebook tells of one instead. */
export function followOn() {
  if (!IS_OWN) lookForChange();
}

export function lookForChange() {
  follow(held ? held.tag : screen.dataset.tag || "");
}

/**
 * @param {string} path
 * @returns {Promise<Drawn | undefined>} nothing if the laptop did not answer
 */
export async function fetchScreen(path) {
  const answer = await request(path, { headers: { "Whist-Showing": "" } }, 60).catch(() => null);
  return answer && answer.status === 200 ? JSON.parse(answer.text) : undefined;
}

/** @param {string} path */
export function leaveFor(path) {
  if (!isLeaving) location.assign(path);
  isLeaving = true;
}

/** Draws what was held back, unless it is still to be. */
export function catchUp() {
  if (held) draw(held);
}

/** @param {Drawn} drawn */
export function draw(drawn) {
  const { tag, title, html } = drawn;
  held = undefined;
  if (tag === screen.dataset.tag) return;
  const elsewhere = drawn.scorebook === SCOREBOOK ? drawn.go : ROOT;
  // What is unsent may be the cause, and its reply then says where to go.
  if (elsewhere && unsent().length === 0) leaveFor(elsewhere);
  if (elsewhere || !document.dispatchEvent(new Event("drawing", { cancelable: true }))) {
    held = drawn;
    return;
  }
  screen.dataset.tag = tag;
  document.title = title;
  morph(screen, html);
  document.dispatchEvent(new Event("drawn"));
}

export function refresh() {
  return follow("");
}

export function startFollowing() {
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  if (!IS_OWN) addEventListener("offline", () => setLink("lost"));
  addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    isLeaving = false;
    refresh();
  });
  followOn();
}
