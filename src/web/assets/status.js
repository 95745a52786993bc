// What the phone says of its own changes: unsent, asked about, refused or saved.

import { morph } from "./morph.js";
import { isFragile, isOld, refused, unsent } from "./outbox.js";
import { IS_OWN } from "./request.js";
import * as session from "./session.js";

/** @typedef {import("./outbox.js").Change} Change */

const WAITING = IS_OWN ? "Not saved yet" : "Unsent";
const CARRIED = "told";

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
const question = /** @type {HTMLElement} */ (document.getElementById("ask"));

/** The latest thing to say, as a class and HTML. */
let said = { kind: "", html: "" };
/** Why the laptop could not store what is unsent, once a try has failed. */
let delay = /** @type {string | undefined} */ (undefined);
/** @type {Element | null} */
let focused = null;

/** @param {string} text */
export function escaped(text) {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function draw() {
  const [waiting, kept] = [unsent(), refused()];
  if (waiting.length === 0) delay = undefined;
  const status = document.getElementById("status");
  if (!status) return;
  const parts = [];
  if (waiting.length > 0) parts.push(`<div class="unsent">${unsentParts(waiting)}</div>`);
  if (said.html && (waiting.length === 0 || said.kind !== "saved")) {
    parts.push(`<div class="${said.kind}">${said.html}</div>`);
  }
  if (kept.length > 0) parts.push(`<div class="refused">${kept.map(refusedPart).join("")}</div>`);
  morph(status, parts.join(""));
  const isUrgent = delay !== undefined || said.kind === "refused" || kept.length > 0;
  document.body.toggleAttribute("data-urgent", isUrgent);
}

/** @param {Change[]} waiting */
function unsentParts(waiting) {
  const line = (/** @type {Change} */ { says, isDiscard }) =>
    `<p><b>${isDiscard ? "Discarded" : WAITING}:</b> ${escaped(says)}</p>`;
  const lines = waiting.map(line).join("");
  if (delay === undefined) return lines;
  const last = waiting.filter((change) => !change.isDiscard).pop();
  if (!last) return `${lines}<p>It will be taken out, in case it was stored.</p>`;
  const kept = isFragile() ? "Keep this page open, and it" : "It is kept on this phone, and";
  const next =
    last.nextOf &&
    document.querySelector("form.pad[data-same-each-deal][data-next-of]") &&
    "<button type=button data-go-on>Next deal</button>";
  return `${lines}${delay}<p>${IS_OWN ? "It will be tried again" : `${kept} will be sent`} by itself.</p>
    ${next || ""} <button type=button data-drops="${last.id}">Discard</button>`;
}

/**
 * Entries are put elsewhere in the order in which they were tapped, so only the first is offered.
 * @param {Change} change
 * @param {number} index
 * @param {Change[]} all
 */
function refusedPart({ id, says, refusal, nextOf }, index, all) {
  const isFirst = all.findIndex((one) => one.nextOf) === index;
  const pad = nextOf && document.querySelector(`form[data-next-of][data-game="${nextOf.game}"]`);
  const move = pad
    ? `<button type=button data-moves="${id}">Put it on this sheet</button>`
    : "<p>It is kept on this phone, and can be put on the next sheet.</p>";
  const isRepeated = index > 0 && all[index - 1].refusal === refusal;
  return `<div><p><b>Not stored:</b> ${escaped(says)}</p>${isRepeated ? "" : refusal}
    ${isFirst ? move : ""}
    <button type=button data-drops="${id}" aria-label="Discard ${escaped(says)}">Discard</button></div>`;
}

/**
 * @param {string} kind the class that it is drawn with: saved, would, refused, note or busy
 * @param {string} html
 */
export function say(kind, html) {
  said = { kind, html };
  draw();
}

/** @param {string} kind what is forgotten, if it is the latest thing said */
export function unsay(kind) {
  if (said.kind === kind) say("", "");
}

/** @param {string} html */
export function delayed(html) {
  delay = html;
  draw();
}

/** @param {string} html */
export function tell(html) {
  say("saved", html);
  bringIntoView();
}

/**
 * @param {string} html
 * @param {string} [says] what the change was
 */
export function refuse(html, says) {
  say("refused", (says ? `<p><b>Not stored:</b> ${escaped(says)}</p>` : "") + html);
  bringIntoView();
}

function bringIntoView() {
  const status = document.getElementById("status");
  if (status) status.scrollIntoView({ block: "nearest" });
}

/** @param {string} html what the next page is to say */
export function carryOver(html) {
  session.keep(CARRIED, html.trim());
}

export function tellCarried() {
  const html = session.recall(CARRIED);
  session.keep(CARRIED, null);
  if (html) say("saved", html);
}

/**
 * @param {string} html
 * @param {Change} change
 */
export function ask(html, change) {
  focused = document.activeElement;
  question.innerHTML = html;
  const content = question.querySelector(".content");
  // Nobody needs telling what they have only just tapped, unless it is to be compared.
  if (content && (content.matches(".doubtful") || isOld(change))) {
    const behind = unsent().length - 1;
    const more = behind > 0 ? ` <small>${behind} more to send after it.</small>` : "";
    content.insertAdjacentHTML(
      "afterbegin",
      `<p><b>You tapped:</b> ${escaped(change.says)}.${more}</p>`,
    );
  }
  [screen.hidden, question.hidden] = [true, false];
  const title = document.getElementById("asked");
  if (title) title.focus();
}

export function closeQuestion() {
  [screen.hidden, question.hidden] = [false, true];
  question.textContent = "";
  if (focused instanceof HTMLElement) focused.focus();
}
