// Forms that the laptop draws again at each choice, such as set-up. Choices are sent in turn, so
// that each is made on the form as the one before left it.

import * as live from "./live.js";
import { KEEPER } from "./request.js";
import * as status from "./status.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** Settles when every choice so far has been drawn. */
let drawn = Promise.resolve();

/** @returns {HTMLFormElement | null} */
const form = () => document.querySelector("form[data-redraws]");
/** @returns {HTMLInputElement | null} The field in which a name is typed, to be added to a list. */
const adding = () => document.querySelector("input[data-adding]");
/** @returns {Control[]} */
const controls = () =>
  Array.from(document.querySelectorAll("[data-redraws] [name]:not([type=hidden]):not(button)"));

/** @param {HTMLFormElement} of */
export function fieldsOf(of) {
  return new URLSearchParams(/** @type {any} */ (new FormData(of)));
}

/** @param {Record<string, string>} tapped the field of a button, which is sent only this once */
export function redraw(tapped = {}) {
  drawn = drawn.then(() => send(tapped));
}

/** @param {HTMLButtonElement} button one that stands for a value of a text field */
export function fill({ dataset, value }) {
  for (const control of controls()) if (control.name === dataset.fills) control.value = value;
  redraw();
}

export function add() {
  const field = adding();
  if (!field || !field.value.trim()) return;
  redraw({ add: field.value });
  field.value = "";
}

/** Adds a name that is still in its field, and waits. False if that was refused. */
export async function isReady() {
  add();
  await drawn;
  const field = adding();
  return !field || !field.value.trim();
}

/** @param {Record<string, string>} tapped */
async function send(tapped) {
  const old = form();
  if (!old) return;
  const [sent, query] = [fieldsOf(old), fieldsOf(old)];
  for (const [name, value] of Object.entries(tapped)) query.set(name, value);
  const screen = await live.fetchScreen(`${location.pathname}?${query}`);
  const field = adding();
  const typed = field ? field.value : "";
  if (!screen) {
    if (field && !typed) field.value = tapped.add || "";
    return status.refuse(`<p>That needs ${KEEPER}, which did not answer. Try it again.</p>`);
  }
  const now = fieldsOf(old);
  status.unsay("refused");
  live.draw(screen);
  const fresh = form();
  if (fresh) fresh.reset();
  keepChoices(sent, now);
  if (field && typed) field.value = typed;
  // A reload then shows the form as it stands.
  history.replaceState(null, "", `?${fresh ? fieldsOf(fresh) : query}`);
  live.followOn();
}

/**
 * Puts back what was chosen while the form was being drawn.
 * @param {URLSearchParams} sent
 * @param {URLSearchParams} now
 */
function keepChoices(sent, now) {
  for (const control of controls()) {
    const values = now.getAll(control.name);
    if (String(values) === String(sent.getAll(control.name))) continue;
    if (control instanceof HTMLInputElement && ["radio", "checkbox"].includes(control.type))
      control.checked = values.includes(control.value);
    else control.value = values[0];
  }
}
