// Setting up: a tap on a known player writes their name, and a choice of game redraws the form.

import { refresh } from "./live.js";

/** @returns {HTMLTextAreaElement | null} */
const list = () => document.querySelector("textarea[name=players]");

/** @param {HTMLTextAreaElement} field */
function names(field) {
  return field.value
    .split(/[,\n]/)
    .map((name) => name.trim())
    .filter((name) => name);
}

/**
 * @param {string[]} listed
 * @param {HTMLButtonElement} key
 */
function placeOf(listed, key) {
  return listed.findIndex((name) => name.toLowerCase() === key.value.toLowerCase());
}

export function drawRegulars() {
  const field = list();
  if (!field) return;
  for (const key of /** @type {NodeListOf<HTMLButtonElement>} */ (
    document.querySelectorAll("[data-regular]")
  )) {
    const place = placeOf(names(field), key);
    key.setAttribute("aria-pressed", String(place >= 0));
    key.dataset.regular = place >= 0 ? String(place + 1) : "";
  }
}

/** @param {HTMLButtonElement} key */
export function tapRegular(key) {
  const field = list();
  if (!field) return;
  const listed = names(field);
  const place = placeOf(listed, key);
  if (place >= 0) listed.splice(place, 1);
  else listed.push(key.value);
  // The comma is there for a new name to be typed after.
  field.value = listed.map((name) => `${name}, `).join("");
  drawRegulars();
}

/** @param {HTMLFormElement} form whose game has been changed */
export async function redrawForm(form) {
  const query = new URLSearchParams();
  new FormData(form).forEach(
    (value, name) => name.startsWith("set.") || query.set(name, String(value)),
  );
  history.replaceState(null, "", `?${query}`);
  // The last game's settings must not be sent with this one.
  for (const settings of form.querySelectorAll("details")) settings.remove();
  await refresh();
  form.reset();
}
