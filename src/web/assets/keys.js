// The keys of a deal, and the line that they spell. Each holds words for the laptop to read, and
// this knows nothing of the game.

/**
 * What has been tapped or typed, over the keys that the screen came with. A key goes by its part of
 * the line, and a figure by its words, which name its player wherever their row may move.
 * @typedef {Record<string, {value: string | null, says: string}>} Draft
 */

/** @type {Draft} */
export let draft = {};
/** @type {string[]} The words of the keys that the laptop has struck out. */
let struck = [];
/** The place in the draft of the figure that was last typed in. */
let typingIn = "";

/** @returns {HTMLButtonElement[]} */
const buttons = (/** @type {ParentNode} */ within = document) =>
  Array.from(within.querySelectorAll("button[data-part]"));
/** @returns {HTMLInputElement[]} */
const figures = () => Array.from(document.querySelectorAll("input[data-part]"));
/** @returns {HTMLElement[]} */
const rows = () => Array.from(document.querySelectorAll(".pad .row"));
/** @param {HTMLElement} key its place in the draft */
const place = ({ dataset }) => ("words" in dataset ? `of ${dataset.words}` : `${dataset.part}`);
/** @param {HTMLElement} key */
const name = (key) => key.getAttribute("aria-label") || key.textContent || "";
/** @param {HTMLElement} key */
const isShown = (key) => !key.closest(".row[hidden]");
/** @param {HTMLButtonElement} key one that opens more rows has no words of its own */
const isOpener = (key) => !key.value;
/** @param {HTMLButtonElement} key */
const isDown = (key) =>
  place(key) in draft ? draft[place(key)].value === key.value : "down" in key.dataset;
const pressed = () => buttons().filter((key) => isDown(key) && isShown(key));

/** @param {Draft} to by default, the keys that the screen came with */
export function reset(to = {}) {
  [draft, struck] = [to, []];
  draw();
}

export function draw() {
  for (const key of buttons()) {
    key.setAttribute("aria-pressed", String(isDown(key)));
    if (struck.includes(key.value)) key.setAttribute("aria-disabled", "true");
    else key.removeAttribute("aria-disabled");
  }
  const isOpened = pressed().some(isOpener);
  for (const row of rows()) {
    const words = JSON.parse(row.dataset.with || "null");
    const isWanted = !words || pressed().some((key) => words.includes(key.value));
    row.hidden = !isWanted || (isOpened && "unlessOpened" in row.dataset);
  }
  drawFigures();
  drawSums();
}

function drawFigures() {
  for (const figure of figures()) {
    const value = place(figure) in draft ? draft[place(figure)].value || "" : figure.defaultValue;
    if (figure.value !== value) figure.value = value;
  }
  // If the rows have moved, the next figure that is typed must still go to the same player.
  const focused = figures().find((figure) => figure === document.activeElement);
  if (!focused || place(focused) === typingIn) return;
  const own = figures().find((figure) => place(figure) === typingIn);
  if (own) own.focus();
  else focused.blur();
}

function drawSums() {
  for (const sum of document.querySelectorAll("output")) {
    const added = rows().filter((row) => !row.hidden && row.dataset.adds === sum.dataset.sum);
    const counts = pressed().filter((key) => added.some((row) => row.contains(key)));
    sum.textContent = String(counts.reduce((total, key) => total + Number(key.textContent), 0));
    /** @type {HTMLElement} */ (sum.closest(".sum")).hidden = added.length === 0;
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

/** Takes out of the draft whatever the screen no longer has a key for, and returns what that was. */
export function dropGone() {
  const there = [...buttons().filter(isDown), ...figures()].map(place);
  const gone = Object.entries(draft).filter(([at, { value }]) => value && !there.includes(at));
  for (const [at] of gone) delete draft[at];
  return gone.map(([, { says }]) => says);
}

/** Forgets what was tapped in the rows that the opener opens, and puts the opener back. */
export function closeOpened() {
  const opened = rows().filter((row) => JSON.parse(row.dataset.with || "[]").includes(""));
  const isOpened = (/** @type {HTMLElement} */ key) => opened.some((row) => row.contains(key));
  for (const key of [...buttons(), ...figures()].filter(isOpened)) delete draft[place(key)];
  for (const key of buttons().filter(isOpener)) delete draft[place(key)];
  draw();
}

/** @param {HTMLInputElement} figure that has the focus */
export function enter(figure) {
  typingIn = place(figure);
}

/** @param {HTMLInputElement} figure that has been typed in */
export function type(figure) {
  draft[place(figure)] = { value: figure.value, says: `${name(figure)} ${figure.value}` };
}

/** @param {HTMLButtonElement} key a key, or a figure's sign */
export function press(key) {
  const row = key.closest(".row");
  const figure = row && row.querySelector("input");
  if (figure) {
    figure.value = figure.value.startsWith("-") ? figure.value.slice(1) : `-${figure.value}`;
    type(figure);
    enter(figure);
    figure.focus();
  } else if (isDown(key)) {
    if (isOpener(key)) closeOpened();
    if (!row || !("adds" in /** @type {HTMLElement} */ (row).dataset))
      draft[place(key)] = { value: null, says: "" };
  } else if (!struck.includes(key.value)) {
    draft[place(key)] = { value: key.value, says: name(key) };
  }
  draw();
  const shown = isOpener(key) && rows().find((one) => !one.hidden && one.dataset.with === '[""]');
  if (shown) shown.scrollIntoView({ block: "nearest" });
}

/** The line, what to call it, and what it lacks. */
export function spelt() {
  const tapped = pressed().filter((key) => key.value);
  const typed = figures().filter((figure) => isShown(figure) && figure.value.trim());
  const chosen = [
    ...tapped.map((key) => ({ key, words: key.value, says: name(key) })),
    ...typed.map((key) => ({
      key,
      words: `${key.dataset.words} ${key.value.replace(/\s/g, "")}`,
      says: `${name(key)} ${key.value}`,
    })),
  ].sort((one, other) => Number(one.key.dataset.part) - Number(other.key.dataset.part));
  const isGiven = (/** @type {HTMLElement} */ { dataset }) =>
    chosen.some(({ key }) => key.dataset.part === dataset.part);
  const lacking = [...buttons(), ...figures()].find(
    (key) => key.dataset.needed && isShown(key) && !isGiven(key),
  );
  const wrong = typed.find((figure) => figure.validity.patternMismatch);
  return {
    line: chosen.map(({ words }) => words).join(" "),
    says: chosen.map(({ says }) => says).join(", "),
    lacks:
      (wrong && wrong.dataset.wrong) ||
      (lacking && lacking.dataset.needed) ||
      (chosen.length === 0 && "Enter the deal first."),
  };
}
