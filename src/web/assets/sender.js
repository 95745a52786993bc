// Sends what is in the outbox, one change at a time, until the laptop has answered each.

import * as live from "./live.js";
import * as outbox from "./outbox.js";
import * as pad from "./pad.js";
import { request } from "./request.js";
import * as status from "./status.js";

/** @typedef {import("./outbox.js").Change} Change */
/** @typedef {{outcome: string, html: string, go?: string, seen?: string}} Reply */

/** @type {Change | undefined} The one that the laptop has asked about. */
let asked;
let isSending = false;
let retry = 0;

export async function send() {
  clearTimeout(retry);
  if (asked && !outbox.unsent().some(({ id }) => asked && id === asked.id)) closeQuestion();
  if (!isSending) pad.clearIfSentElsewhere();
  const [change] = outbox.unsent();
  status.draw();
  if (!change || isSending || asked || document.hidden) return;

  isSending = true;
  const reply = await post(change);
  const isWanted = outbox.unsent().some(({ id }) => id === change.id);
  if (!reply || reply.outcome === "later") {
    isSending = false;
    status.delayed(reply ? reply.html : "");
    retry = setTimeout(send, 2000);
    return;
  }
  if (reply.outcome === "saved") {
    if (await saved(change, reply)) return;
  } else if (isWanted && reply.outcome === "asked") {
    asked = change;
    status.ask(reply.html, change);
  } else if (isWanted) {
    outbox.forget(change);
    pad.release(change.id);
    status.refuse(reply.html, change.says);
  }
  isSending = false;
  send();
}

/**
 * @param {Change} change
 * @returns {Promise<Reply | undefined>} nothing if the laptop did not answer
 */
async function post({ path, fields, id, seen }) {
  const body = new URLSearchParams(fields);
  body.set("id", id);
  body.set("seen", seen);
  try {
    return JSON.parse((await request(path, { method: "POST", body }, 12)).text);
  } catch (_) {
    return undefined;
  }
}

/**
 * @param {Change} change
 * @param {Reply} reply
 * @returns {Promise<boolean>} whether the page is being left
 */
async function saved(change, { html, go, seen }) {
  // What was entered behind it was meant to follow it.
  for (const next of outbox.unsent()) {
    const follows = next.id !== change.id && next.path === change.path && next.seen === change.seen;
    if (seen && follows) outbox.keep({ ...next, seen });
  }
  const isOwn = change.page === location.pathname;
  if (go && isOwn && go !== location.pathname) {
    outbox.forget(change);
    status.carryOver(html);
    location.assign(go);
    return true;
  }
  // The next deal must not be begun on the old position.
  await live.refresh();
  outbox.forget(change);
  pad.saved(change, seen);
  if (isOwn) for (const form of document.forms) if (!form.matches(".pad")) form.reset();
  status.tell(html);
  return false;
}

/** @param {string} fields those that the answer sets */
export function answer(fields) {
  if (!asked) return;
  const [all, set] = [new URLSearchParams(asked.fields), new URLSearchParams(fields)];
  set.forEach((value, name) => all.set(name, value));
  outbox.keep({ ...asked, fields: all.toString(), seen: set.get("seen") || asked.seen });
  closeQuestion();
  send();
}

/** Gives up the change that is being asked about, or else the latest. */
export function discard() {
  const change = asked || outbox.unsent().pop();
  if (!change) return;
  outbox.forget(change);
  closeQuestion();
  pad.release(change.id);
  send();
}

function closeQuestion() {
  if (asked) status.closeQuestion();
  asked = undefined;
}

/** A page that comes back from the browser's cache was left in the middle of sending. */
export function resume() {
  isSending = false;
  send();
}
