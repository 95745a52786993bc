// What the phone says of its own changes: unsent, asked about, refused or saved.

import { morph } from "./morph.js";
import { isFragile, unsent } from "./outbox.js";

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
  const waiting = unsent();
  if (waiting.length === 0) delay = undefined;
  const status = document.getElementById("status");
  if (!status) return;
  const parts = [];
  if (waiting.length > 0) parts.push(`<div class="unsent">${unsentParts(waiting)}</div>`);
  if (said.html && (waiting.length === 0 || said.kind !== "saved")) {
    parts.push(`<div class="${said.kind}">${said.html}</div>`);
  }
  morph(status, parts.join(""));
  document.body.toggleAttribute("data-urgent", delay !== undefined || said.kind === "refused");
}

/** @param {{says: string}[]} waiting */
function unsentParts(waiting) {
  const lines = waiting.map(({ says }) => `<p><b>Unsent:</b> ${escaped(says)}</p>`).join("");
  if (delay === undefined) return lines;
  const kept = isFragile() ? "Keep this page open, and it" : "It is kept on this phone, and";
  const next =
    document.querySelector("form.pad:not([data-holds]) .board") &&
    "<button type=button data-go-on>Next deal</button>";
  return `${lines}${delay}<p>${kept} will be sent by itself.</p>
    ${next || ""} <button type=button data-discard>Discard</button>`;
}

/**
 * @param {"saved" | "would" | "refused" | ""} kind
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
  try {
    sessionStorage.setItem(CARRIED, html);
  } catch (_) {
    // The next page shows the sheet as it stands.
  }
}

export function tellCarried() {
  try {
    const html = sessionStorage.getItem(CARRIED);
    sessionStorage.removeItem(CARRIED);
    if (html) say("saved", html);
  } catch (_) {
    // Nothing was carried.
  }
}

/**
 * @param {string} html
 * @param {import("./outbox.js").Change} change
 */
export function ask(html, { says, made }) {
  focused = document.activeElement;
  question.innerHTML = html;
  const content = question.querySelector(".content");
  // Nobody needs telling what they have only just tapped, unless it is to be compared.
  if (content && (content.matches(".doubtful") || Date.now() - made > 3000)) {
    const behind = unsent().length - 1;
    const more = behind > 0 ? ` <small>${behind} more to send after it.</small>` : "";
    content.insertAdjacentHTML("afterbegin", `<p><b>Yours:</b> ${escaped(says)}.${more}</p>`);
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
