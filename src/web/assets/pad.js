// A deal from its first tap until it is saved: the position that it is for, and what it would do.

import * as keys from "./keys.js";
import { SCOREBOOK, unsent } from "./outbox.js";
import { fieldsOf } from "./redraw.js";
import { request } from "./request.js";
import * as session from "./session.js";
import * as status from "./status.js";

/** The name under which this pad's keys outlast a look at another page. */
const KEPT = `keys ${SCOREBOOK} ${location.pathname}${location.search}`;

/** The fingerprint of the position at the first tap, or "" before it. */
let begunAt = "";
/** The id of the unsent change that the keys stand for. */
let sentAs = "";
/** Whether the next deal may be entered behind an unsent one. */
let goesOn = false;
/** What was tapped, and lost its key when the screen changed. It is told until the next tap. */
let gone = "";
let previewing = new AbortController();

/** @returns {HTMLFormElement | null} */
export const form = () => document.querySelector("form.pad");

export function seenNow() {
  const pad = form();
  return (pad && pad.dataset.seen) || "";
}

/** Nothing more is taken while a change is unsent, so that nobody enters the same deal twice. */
export function isLocked() {
  return unsent().some((change) => !change.isDiscard) && !goesOn;
}

/** At a drive, keys that are down stay with their round though the table's result has come in. */
export function isHolding() {
  return Boolean(begunAt && !sentAs && document.querySelector("form.pad[data-holds]"));
}

/** Takes up the keys that were down when this page was last left. */
export function start() {
  const kept = session.recall(KEPT);
  if (kept) {
    begunAt = kept.begunAt;
    keys.reset(kept.draft);
  }
  redraw();
}

/** After the screen has been drawn. */
export function redraw() {
  if (sentAs) return keys.draw();
  if (!begunAt) return clear();
  const dropped = keys.dropGone().join(", ");
  if (dropped)
    gone = `<p class="moved"><b>Changed meanwhile, and so not saved:</b> ${status.escaped(dropped)}.</p>`;
  keys.draw();
  touch();
}

/** @param {HTMLButtonElement} key */
export function press(key) {
  if (isLocked()) return;
  gone = "";
  keys.press(key);
  touch();
}

/** @param {HTMLInputElement} figure */
export function type(figure) {
  if (isLocked()) return keys.draw();
  keys.type(figure);
  touch();
}

/** After the keys have changed. */
export function touch() {
  begunAt = keys.areChanged() ? begunAt || seenNow() : "";
  session.keep(KEPT, begunAt ? { begunAt, draft: keys.draft } : null);
  preview();
}

function clear() {
  [begunAt, sentAs, gone] = ["", "", ""];
  session.keep(KEPT, null);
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
  if (!pad || !line || !begunAt) return status.say(gone && "note", gone);
  const last = pad.querySelector(".last");
  const hasMoved = seen !== seenNow() && last;
  const moved =
    gone || (hasMoved ? `<p class="moved"><b>Changed meanwhile.</b> ${last.innerHTML}</p>` : "");
  status.say("would", `${moved}<p>${status.escaped(lacks || says)}</p>`);
  if (lacks && !pad.querySelector("[data-checked]:not([hidden])")) return;

  const query = fieldsOf(pad);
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
  session.keep(KEPT, null);
  previewing.abort();
}

/**
 * @param {{id: string, seen: string}} change
 * @param {string} [seen] the fingerprint after it
 */
export function saved(change, seen) {
  if (change.id === sentAs) clear();
  // Keys that were not tapped to follow it may be the same deal, entered in another tab.
  else if (goesOn && seen && begunAt === change.seen) begunAt = seen;
  if (unsent().length === 0) goesOn = false;
}

/**
 * @param {string} id of a change that will not be saved
 * @returns {boolean} whether it is still on the pad to be put right, as it is unless play has moved on
 */
export function release(id) {
  if (id !== sentAs) return false;
  sentAs = "";
  const isStillHere = begunAt === seenNow() && !isHolding();
  if (isStillHere && keys.areChanged()) session.keep(KEPT, { begunAt, draft: keys.draft });
  else clear();
  return isStillHere;
}

/** @param {string} id of a change whose question was cancelled, and with it any revoke */
export function cancel(id) {
  if (!release(id)) return;
  keys.closeOpened();
  touch();
}

/** Another tab may have sent the change that the keys stand for. */
export function clearIfSentElsewhere() {
  if (sentAs && !unsent().some(({ id }) => id === sentAs)) clear();
}

export function goOn() {
  goesOn = true;
  clear();
}
