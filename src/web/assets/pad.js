// A deal from its first tap until it is saved: the position that it is for, and what it would do.

import * as keys from "./keys.js";
import { unsent } from "./outbox.js";
import { request } from "./request.js";
import * as status from "./status.js";

/** The fingerprint of the position at the first tap, or "" before it. */
let begunAt = "";
/** The id of the unsent change that the keys stand for. */
let sentAs = "";
/** Whether the next deal may be entered behind an unsent one. */
let goesOn = false;
let previewing = new AbortController();

/** @returns {HTMLFormElement | null} */
const form = () => document.querySelector("form.pad");

function seenNow() {
  const pad = form();
  return (pad && pad.dataset.seen) || "";
}

/** Nothing more is taken while a change is unsent, so that nobody enters the same deal twice. */
export function isLocked() {
  return unsent().length > 0 && !goesOn;
}

/** At a drive, keys that are down stay with their round though the table's result has come in. */
export function isHolding() {
  return Boolean(begunAt && !sentAs && document.querySelector("form.pad[data-holds]"));
}

/** After the screen has been drawn. */
export function redraw() {
  if (sentAs) return keys.draw();
  if (!begunAt || !form() || keys.haveGone()) return clear();
  keys.draw();
  preview();
}

/** @param {HTMLButtonElement} key */
export function press(key) {
  if (isLocked()) return;
  keys.press(key);
  touch();
}

/** After a key has been tapped, or a figure typed. */
export function touch() {
  begunAt = keys.areChanged() ? begunAt || seenNow() : "";
  preview();
}

function clear() {
  [begunAt, sentAs] = ["", ""];
  previewing.abort();
  status.unsay("would");
  keys.reset();
}

export function entry() {
  return { ...keys.spelt(), seen: begunAt || seenNow() };
}

async function preview() {
  previewing.abort();
  keys.strike([]);
  const [pad, { line, says, lacks, seen }] = [form(), entry()];
  if (!pad || !line) return status.say("", "");
  const last = pad.querySelector(".last");
  const hasMoved = seen !== seenNow() && last;
  const moved = hasMoved ? `<p class="moved"><b>Changed meanwhile.</b> ${last.innerHTML}</p>` : "";
  status.say("would", `${moved}<p>${status.escaped(lacks || says)}</p>`);
  if (lacks && !pad.querySelector("[data-checked]:not([hidden])")) return;

  const query = new URLSearchParams(/** @type {any} */ (new FormData(pad)));
  query.set("line", line);
  const own = (previewing = new AbortController());
  const answer = await request(`${pad.dataset.preview}?${query}`, {}, 5, own).catch(() => null);
  if (!answer || answer.status !== 200 || own.signal.aborted) return;
  status.say("would", moved + answer.text);
  keys.strike(Array.from(pad.querySelectorAll("data"), (words) => words.value));
}

/** @param {string} id of the change that has just been made on the pad */
export function sending(id) {
  [begunAt, sentAs, goesOn] = [begunAt || seenNow(), id, false];
  previewing.abort();
}

/**
 * @param {{id: string, seen: string}} change
 * @param {string} [seen] the fingerprint after it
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
  if (begunAt !== seenNow() || !keys.areChanged() || isHolding()) clear();
}

/** Another tab may have sent the change that the keys stand for. */
export function clearIfSentElsewhere() {
  if (sentAs && !unsent().some(({ id }) => id === sentAs)) clear();
}

export function goOn() {
  goesOn = true;
  clear();
}
