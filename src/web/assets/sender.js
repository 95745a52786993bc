// Sends what is in the outbox, one change at a time, until the laptop has answered each.

import * as live from "./live.js";
import * as outbox from "./outbox.js";
import * as pad from "./pad.js";
import { ROOT, request } from "./request.js";
import * as status from "./status.js";

/** @typedef {import("./outbox.js").Change} Change */
/** @typedef {{outcome: string, html: string, go?: string, seen?: string}} Reply */

/** @type {Change | undefined} The one that the laptop has asked about. */
let asked;
let isSending = false;
let retry = 0;

export async function send() {
  clearTimeout(retry);
  if (asked && !outbox.isUnsent(asked)) closeQuestion();
  if (!isSending) pad.clearIfSentElsewhere();
  const [change] = outbox.unsent();
  status.draw();
  if (!change) return live.catchUp();
  if (isSending || asked || document.hidden) return;

  isSending = true;
  if (!change.wasSent) outbox.keep({ ...change, wasSent: true });
  const reply = await post(change);
  if (!reply || reply.outcome === "later") {
    isSending = false;
    status.delayed(reply ? reply.html : "");
    retry = setTimeout(send, 2000);
    return;
  }
  // It may have been discarded while it was on its way.
  if (outbox.isUnsent(change)) {
    if (reply.outcome === "asked") {
      asked = change;
      status.ask(reply.html, change);
    } else if (reply.outcome !== "saved") {
      await refused(change, reply.html);
    } else if (await saved(change, reply)) {
      return;
    }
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
  body.set("phone", outbox.PHONE);
  body.set("scorebook", outbox.SCOREBOOK || "");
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
  if (seen) for (const next of outbox.behind(change)) outbox.keep({ ...next, seen });
  const isOwn = change.page === location.pathname;
  if (go && isOwn && go !== location.pathname) {
    outbox.forget(change);
    status.carryOver(html);
    live.leaveFor(go);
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

/**
 * A change is kept with its refusal, unless it is still on the screen to be put right.
 * @param {Change} change
 * @param {string} refusal
 */
async function refused(change, refusal) {
  await live.refresh();
  const behind = outbox.behind(change);
  const areKeysDown = pad.release(change.id);
  if (change.isDiscard) {
    outbox.forget(change);
    status.refuse(`<p><b>${status.escaped(change.says)}</b></p>${refusal}`);
  } else if (areKeysDown || !(change.nextOf || outbox.isOld(change))) {
    outbox.forget(change);
    status.refuse(refusal, change.says);
  } else {
    for (const one of [change, ...behind]) outbox.keep({ ...one, refusal });
    status.say("", "");
  }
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

/** Gives up the change that is being asked about. */
export async function cancel() {
  if (!asked) return;
  const change = asked;
  outbox.forget(change);
  closeQuestion();
  pad.cancel(change.id);
  send();
  await live.refresh();
}

/** @param {string} id of a change that is unsent or refused */
export function discard(id) {
  const change = [...outbox.unsent(), ...outbox.refused()].find((one) => one.id === id);
  if (!change) return;
  outbox.forget(change);
  pad.release(id);
  if (change.wasSent && !change.refusal) {
    const fields = `withdrawn=${id}`;
    outbox.add({ path: `${ROOT}withdraw`, fields, seen: "", says: change.says, isDiscard: true });
  }
  send();
}

/** @param {string} id of a refused entry, which is to be the next on the pad that is showing */
export function moveHere(id) {
  const [change, form] = [outbox.refused().find((one) => one.id === id), pad.form()];
  if (!change || !change.nextOf || !form || pad.isLocked()) return;
  const line = new URLSearchParams(change.fields).get("line") || "";
  const from = new URLSearchParams(change.fields).get("from") || change.nextOf.sheet;
  outbox.keep({
    ...change,
    path: form.getAttribute("action") || "",
    fields: new URLSearchParams({ line, from }).toString(),
    seen: pad.seenNow(),
    page: location.pathname,
    refusal: undefined,
  });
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
