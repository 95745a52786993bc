// The keys of a deal. Each holds words for the laptop to read, and this knows nothing of the game.

import { unsent } from "./outbox.js";
import { request } from "./request.js";
import * as status from "./status.js";

/** @type {Map<string, string>} The words of the key that is down in each part of the line. */
const down = new Map();
/** The mark of the position when the first key went down. */
let begunAt = "";
/** The id of the unsent change that the keys stand for. */
let sentAs = "";
/** Whether the next deal may be entered behind an unsent one. */
let goesOn = false;
let previewing = new AbortController();

/** @returns {HTMLFormElement | null} */
const form = () => document.querySelector("form.pad");
/** @returns {HTMLButtonElement[]} */
const keys = () => Array.from(document.querySelectorAll("button[data-part]"));
/** @param {HTMLButtonElement} key */
const part = (key) => key.dataset.part || "";
/** @param {HTMLButtonElement} key */
const isShown = (key) => !key.closest(".row[hidden]");
/** @param {HTMLButtonElement} key */
const isDown = (key) => down.get(part(key)) === key.value;
const pressed = () => keys().filter((key) => isDown(key) && isShown(key));

function seenNow() {
  const pad = form();
  return (pad && pad.dataset.seen) || "";
}

/** Nothing more is taken while a change is unsent, so that nobody enters the same deal twice. */
export function isLocked() {
  return unsent().length > 0 && !goesOn;
}

/** Takes up the keys that a correction comes with. */
export function start() {
  for (const key of keys()) {
    if (key.getAttribute("aria-pressed") === "true") down.set(part(key), key.value);
  }
  if (down.size > 0) begunAt = seenNow();
  draw();
}

function draw() {
  for (const key of keys()) key.setAttribute("aria-pressed", String(isDown(key)));
  for (const row of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-with]")
  )) {
    const words = JSON.parse(row.dataset.with || "[]");
    row.hidden = !pressed().some((key) => words.includes(key.value));
  }
}

/** After the screen has been drawn again. */
export function redraw() {
  if (!form() && !sentAs) clear();
  draw();
  if (down.size > 0 && !sentAs) preview();
}

/** @param {HTMLButtonElement} key */
export function press(key) {
  if (down.size === 0) begunAt = seenNow();
  if (isDown(key)) down.delete(part(key));
  else down.set(part(key), key.value);
  draw();
  preview();
}

function clear() {
  down.clear();
  sentAs = "";
  previewing.abort();
  status.unsay("would");
  draw();
}

/** The line, what to call it, and what it lacks. */
export function entry() {
  const chosen = pressed().filter((key) => key.value);
  chosen.sort((one, other) => Number(part(one)) - Number(part(other)));
  const isEmpty = (/** @type {HTMLButtonElement} */ key) =>
    !chosen.some((one) => part(one) === part(key));
  const lacking = keys().find((key) => key.dataset.needed && isShown(key) && isEmpty(key));
  return {
    line: chosen.map((key) => key.value).join(" "),
    says: chosen.map((key) => key.getAttribute("aria-label") || key.textContent).join(", "),
    seen: down.size > 0 ? begunAt : seenNow(),
    lacks: lacking && lacking.dataset.needed,
  };
}

async function preview() {
  previewing.abort();
  const [pad, { line, says, lacks, seen }] = [form(), entry()];
  if (!pad || !line) return status.say("", "");
  const last = pad.querySelector(".last");
  const moved =
    seen !== seenNow() && last
      ? `<p class="moved"><b>Changed meanwhile.</b> ${last.innerHTML}</p>`
      : "";
  status.say("would", `${moved}<p>${status.escaped(lacks || says)}</p>`);
  if (lacks) return;

  const query = new URLSearchParams(/** @type {any} */ (new FormData(pad)));
  query.set("line", line);
  const own = (previewing = new AbortController());
  const answer = await request(`${pad.dataset.preview}?${query}`, {}, 5, own).catch(() => null);
  if (answer && answer.status === 200 && !own.signal.aborted)
    status.say("would", moved + answer.text);
}

/** @param {string} id of the change that has just been made on the pad */
export function sending(id) {
  [sentAs, goesOn] = [id, false];
  previewing.abort();
}

/**
 * @param {{id: string, seen: string}} change
 * @param {string} [seen] the mark after it
 */
export function saved(change, seen) {
  if (change.id === sentAs) clear();
  else if (seen && begunAt === change.seen) begunAt = seen;
  if (unsent().length === 0) goesOn = false;
}

/** @param {string} id of a change that will not be saved. Its keys stay, unless play has moved on. */
export function release(id) {
  if (id !== sentAs) return;
  sentAs = "";
  if (begunAt === seenNow()) preview();
  else clear();
}

/** Another tab may have sent the change that the keys stand for. */
export function clearIfSentElsewhere() {
  if (sentAs && !unsent().some(({ id }) => id === sentAs)) clear();
}

export function goOn() {
  goesOn = true;
  clear();
}
