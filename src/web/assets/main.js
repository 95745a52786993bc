// Hands taps and keys to the parts that deal with them.

import { copy } from "./copy.js";
import { goToOwnScreen, noteName } from "./drive.js";
import * as live from "./live.js";
import * as outbox from "./outbox.js";
import * as pad from "./pad.js";
import { drawPages, startPaging } from "./pager.js";
import * as sender from "./sender.js";
import { drawRegulars, redrawForm, tapRegular } from "./setup.js";
import * as status from "./status.js";
import { isBounce, remember } from "./taps.js";

/** The buttons that send a change, or give one up. */
const ACTING = "button:not([type=button]), [data-sends], [data-discard]";

/** @type {HTMLButtonElement | undefined} Older phones do not say which button sent a form. */
let lastTapped;
let hadOnward = Boolean(document.querySelector("[data-onward]"));

let hadDispute = false;

/** @param {HTMLButtonElement} button */
function tap(button) {
  const { dataset } = button;
  lastTapped = button;
  if ("part" in dataset || "step" in dataset || "sign" in dataset) {
    pad.press(button);
    live.catchUp();
  }
  if ("copy" in dataset) copy(button);
  if ("regular" in dataset) tapRegular(button);
  if ("goOn" in dataset) pad.goOn();
  if ("discard" in dataset) sender.discard();
  if ("pause" in dataset)
    button.setAttribute("aria-pressed", String(button.getAttribute("aria-pressed") !== "true"));
  if (dataset.answer) sender.answer(dataset.answer);
  if (dataset.sends)
    post(dataset.sends, button.value, dataset.seen || "", button.textContent || "");
}

/**
 * @param {string} path
 * @param {string} fields
 * @param {string} seen
 * @param {string} says
 */
function post(path, fields, seen, says) {
  if (pad.isLocked()) return;
  pad.sending(outbox.add({ path, fields, seen, says }).id);
  status.say("", "");
  live.catchUp();
  sender.send();
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement} button
 */
function submit(form, button) {
  const fields = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  if (button.name) fields.set(button.name, button.value);
  const path = button.getAttribute("formaction") || form.getAttribute("action") || "";
  if (!button.matches(".pad .main")) {
    const says = form.dataset.says || button.getAttribute("aria-label") || button.textContent || "";
    return post(path, fields.toString(), form.dataset.seen || "", says);
  }
  if (pad.isLocked()) return;
  const { line, says, seen, lacks } = pad.entry();
  if (lacks) return status.refuse(`<p>${status.escaped(lacks)}</p>`);
  fields.set("line", line);
  post(path, fields.toString(), seen, says);
}

function drawn() {
  const onward = document.querySelector("a[data-onward]");
  // Another phone has opened the next sheet.
  if (onward instanceof HTMLAnchorElement && !hadOnward && !pad.isLocked())
    location.assign(onward.href);
  hadOnward = Boolean(onward);
  status.unsay("saved");
  // Whichever way it went, the screen now has the result.
  const hasDispute = Boolean(document.querySelector(".dispute"));
  if (hadDispute && !hasDispute) status.unsay("refused");
  hadDispute = hasDispute;
  pad.redraw();
  status.draw();
  drawRegulars();
  drawPages();
}

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (isBounce(event)) return event.preventDefault();
  const button = target.closest("button");
  if (button && button.matches(ACTING)) remember(event);
  if (button) return tap(button);
  // With no laptop, the browser would put its own error in place of this page.
  if (live.link === "lost") {
    if (!target.closest("a")) return;
    status.say("would", "<p>That screen needs the laptop.</p>");
    return event.preventDefault();
  }
  noteName(target);
  const row = target.closest(".grid") ? null : target.closest("tr");
  const owner = row && row.classList.contains("below") ? row.previousElementSibling : row;
  const lead = owner && owner.querySelector("a");
  if (lead && !target.closest("a")) lead.click();
});

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method === "post" || live.link === "lost") event.preventDefault();
  if (form.method === "post" && lastTapped) submit(form, lastTapped);
});

document.addEventListener("change", ({ target }) => {
  if (
    target instanceof HTMLSelectElement &&
    target.form &&
    target.form.dataset.redraw === target.name
  ) {
    redrawForm(target.form);
  }
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && document.getElementById("asked")) sender.discard();
});

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLElement && "part" in target.dataset) pad.touch();
  drawRegulars();
});
document.addEventListener("drawing", (event) => {
  if (!pad.isHolding()) return;
  event.preventDefault();
  pad.touch();
});
document.addEventListener("drawn", drawn);
document.addEventListener("link", sender.send);
addEventListener("storage", sender.send);
addEventListener("pageshow", (event) => event.persisted && sender.resume());

goToOwnScreen();
pad.redraw();
status.tellCarried();
drawRegulars();
drawPages();
startPaging();
live.startFollowing();
sender.send();
