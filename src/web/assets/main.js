// Hands taps and keys to the parts that deal with them.

import { copy, handOver } from "./copy.js";
import { goToOwnScreen, noteName } from "./drive.js";
import * as keys from "./keys.js";
import * as live from "./live.js";
import * as outbox from "./outbox.js";
import * as pad from "./pad.js";
import { drawPages, startPaging } from "./pager.js";
import * as redraw from "./redraw.js";
import { IS_OWN, ROOT } from "./request.js";
import * as sender from "./sender.js";
import * as status from "./status.js";
import { isBounce, remember } from "./taps.js";
import { upload } from "./upload.js";

/** The buttons that send a change, or give one up. */
const ACTING = "button:not([type=button]), [data-sends], [data-drops], [data-moves]";

/** @type {HTMLButtonElement | undefined} Older phones do not say which button sent a form. */
let lastTapped;
let hadOnward = Boolean(document.querySelector("[data-onward]"));

/** @param {HTMLButtonElement} button */
function tap(button) {
  const { dataset, value } = button;
  lastTapped = button;
  if ("part" in dataset || "sign" in dataset) {
    pad.press(button);
    live.catchUp();
  }
  if ("copy" in dataset) copy(button);
  if ("prints" in dataset) print();
  if ("goOn" in dataset) pad.goOn();
  if ("pause" in dataset)
    button.setAttribute("aria-pressed", String(button.getAttribute("aria-pressed") !== "true"));
  if ("adding" in dataset) redraw.add();
  if (dataset.fills) redraw.fill(button);
  if (dataset.redraw) redraw.redraw({ [dataset.redraw]: value });
  if (dataset.drops) sender.discard(dataset.drops);
  if (dataset.moves) sender.moveHere(dataset.moves);
  if (dataset.answer) sender.answer(dataset.answer);
  if (dataset.sends) {
    const says = button.textContent || "";
    post({ path: dataset.sends, fields: value, seen: dataset.seen || "", says });
  }
}

/** @param {Element} row of a table: a tap anywhere on it unfolds it, or follows its link */
function tapRow(row) {
  const unfolding = row.querySelector("[data-unfolds]");
  if (unfolding) {
    const isOpen = row.toggleAttribute("data-open");
    unfolding.setAttribute("aria-expanded", String(isOpen));
    if (isOpen && row.nextElementSibling)
      row.nextElementSibling.scrollIntoView({ block: "nearest" });
  } else if (!row.matches(".why, .grid tr")) {
    const owner = row.matches(".below") ? row.previousElementSibling : row;
    const link = owner && owner.querySelector("a");
    if (link) link.click();
  }
}

/** @param {Parameters<typeof outbox.add>[0]} change */
function post(change) {
  if (pad.isLocked()) return;
  pad.sending(outbox.add(change).id);
  status.say("", "");
  live.catchUp();
  sender.send();
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement} button
 */
async function submit(form, button) {
  const { dataset } = form;
  if ("redraws" in dataset && !(await redraw.isReady())) return;
  const fields = redraw.fieldsOf(form);
  if (button.name) fields.append(button.name, button.value);
  const path = button.getAttribute("formaction") || form.getAttribute("action") || "";
  const isEntry = "saves" in button.dataset || button.name === "line";
  const nextOf =
    isEntry && dataset.nextOf ? { sheet: dataset.nextOf, game: dataset.game || "" } : undefined;
  if (!("saves" in button.dataset)) {
    const says = dataset.says || button.getAttribute("aria-label") || button.textContent || "";
    return post({ path, fields: fields.toString(), seen: dataset.seen || "", says, nextOf });
  }
  if (pad.isLocked()) return;
  const { line, says, seen, lacks } = pad.entry();
  if (lacks) return status.refuse(`<p>${status.escaped(lacks)}</p>`);
  fields.set("line", line);
  post({ path, fields: fields.toString(), seen, says, nextOf });
}

/** @param {HTMLAnchorElement} link to a file. Where that is the only copy, its going is noted */
async function takeCopy(link) {
  const offer = link.closest("[data-copy-of]");
  const line = (offer && offer.getAttribute("data-copy-of")) || "";
  if ((await handOver(link, line)) && line)
    post({
      path: `${ROOT}files/sent`,
      fields: `line=${line}`,
      seen: "",
      says: "That a copy was made",
    });
}

function drawn() {
  const onward = document.querySelector("a[data-onward]");
  // Another phone has opened the next sheet.
  if (onward instanceof HTMLAnchorElement && !hadOnward && !pad.isLocked())
    live.leaveFor(onward.href);
  hadOnward = Boolean(onward);
  status.unsay("saved");
  pad.redraw();
  status.draw();
  drawPages();
}

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (isBounce(event)) return event.preventDefault();
  const button = target.closest("button");
  if (button && button.matches(ACTING)) remember(event);
  if (target.closest("[data-discard]")) return void sender.cancel();
  if (button && !("unfolds" in button.dataset)) return tap(button);
  const row = target.closest("tr");
  const link = target.closest("a");
  if (!link) return void (row && tapRow(row));
  if (link.hasAttribute("download")) {
    event.preventDefault();
    return void takeCopy(link);
  }
  // With no laptop, the browser would put its own error in place of this page.
  if (IS_OWN || live.link !== "lost") return noteName(target);
  status.say("note", "<p>That screen needs the laptop.</p>");
  event.preventDefault();
});

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  event.preventDefault();
  if (form.method === "post" && lastTapped) submit(form, lastTapped);
});

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.dataset.uploads) upload(target);
  else if (target instanceof Element && target.matches("[data-redraws] [name]")) redraw.redraw();
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Escape") sender.cancel();
  // Enter in such a form's field is for that field alone, and does not start or bring in anything.
  if (key === "Enter" && target instanceof HTMLInputElement && target.closest("[data-redraws]")) {
    event.preventDefault();
    if ("adding" in target.dataset) redraw.add();
    else redraw.redraw();
  }
});

document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && "part" in target.dataset) keys.enter(target);
});
document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && "part" in target.dataset) pad.type(target);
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
pad.start();
status.tellCarried();
drawPages();
startPaging();
live.startFollowing();
sender.send();
