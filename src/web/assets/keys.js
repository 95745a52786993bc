// The keys of a deal, and the line that they spell. Each holds words for the laptop to read, and
// this knows nothing of the game.

/** @type {Map<string, string>} The words of the key that is down in each part of the line. */
const down = new Map();
/** @type {string[]} The words of those that the laptop has struck out. */
let struck = [];

/** @returns {HTMLButtonElement[]} */
const buttons = (/** @type {ParentNode} */ within = document) =>
  Array.from(within.querySelectorAll("button[data-part]"));
/** @returns {HTMLInputElement[]} */
const figures = () => Array.from(document.querySelectorAll("input[data-part]"));
/** @returns {HTMLElement[]} */
const rows = () => Array.from(document.querySelectorAll(".pad .row"));
/** @param {HTMLElement} key */
const part = (key) => key.dataset.part || "";
/** @param {HTMLElement} key */
const isShown = (key) => !key.closest(".row[hidden]");
/** @param {HTMLButtonElement} key */
const isDown = (key) => down.get(part(key)) === key.value;
const pressed = () => buttons().filter((key) => isDown(key) && isShown(key));

/** Back to the keys that the screen came with. */
export function reset() {
  down.clear();
  struck = [];
  for (const key of buttons()) if ("down" in key.dataset) down.set(part(key), key.value);
  for (const figure of figures()) figure.value = figure.defaultValue;
  draw();
}

export function draw() {
  for (const key of buttons()) {
    key.setAttribute("aria-pressed", String(isDown(key)));
    if (struck.includes(key.value)) key.setAttribute("aria-disabled", "true");
    else key.removeAttribute("aria-disabled");
  }
  const isOpened = pressed().some((key) => !key.value);
  for (const row of rows()) {
    const words = JSON.parse(row.dataset.with || "null");
    const isWanted = !words || pressed().some((key) => words.includes(key.value));
    row.hidden = !isWanted || (isOpened && "unlessOpened" in row.dataset);
    row.classList.toggle("done", buttons(row).some(isDown));
  }
}

/** @param {string[]} words */
export function strike(words) {
  struck = words;
  draw();
}

/** Whether they are no longer those that the screen came with. */
export function areChanged() {
  return (
    buttons().some((key) => isDown(key) !== "down" in key.dataset) ||
    figures().some((figure) => figure.value !== figure.defaultValue)
  );
}

/** Whether a key that was down has gone from the screen, as bids do once they are in. */
export function haveGone() {
  return buttons().filter(isDown).length < down.size;
}

/** @param {HTMLButtonElement} key a key, a step up or down, or a figure's sign */
export function press(key) {
  const row = key.closest(".row");
  const figure = row && row.querySelector("input");
  if (figure) {
    figure.value = figure.value.startsWith("-") ? figure.value.slice(1) : `-${figure.value}`;
    figure.focus();
  } else if (row && row.classList.contains("steps")) {
    const counts = buttons(row);
    const next = counts[counts.findIndex(isDown) + Number(key.dataset.step || 0)];
    if (next) down.set(part(next), next.value);
  } else if (isDown(key)) {
    down.delete(part(key));
  } else if (!struck.includes(key.value)) {
    down.set(part(key), key.value);
  }
  draw();
}

/** The line, what to call it, and what it lacks. */
export function spelt() {
  const name = (/** @type {HTMLElement} */ key) =>
    key.getAttribute("aria-label") || key.textContent;
  const tapped = pressed().filter((key) => key.value);
  const typed = figures().filter((figure) => isShown(figure) && figure.value.trim());
  const chosen = [
    ...tapped.map((key) => ({ part: part(key), words: key.value, says: name(key) })),
    ...typed.map((figure) => ({
      part: part(figure),
      words: `${figure.dataset.words} ${figure.value}`,
      says: `${name(figure)} ${figure.value}`,
    })),
  ].sort((one, other) => Number(one.part) - Number(other.part));
  const lacking = [...buttons(), ...figures()].find(
    (key) => key.dataset.needed && isShown(key) && !chosen.some((one) => one.part === part(key)),
  );
  return {
    line: chosen.map(({ words }) => words).join(" "),
    says: chosen.map(({ says }) => says).join(", "),
    lacks: lacking ? lacking.dataset.needed : chosen.length === 0 && "Enter the deal first.",
  };
}
