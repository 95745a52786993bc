// Changes that have not been saved yet. They outlive the page, and any tab may send them.

/**
 * @typedef {object} Change
 * @property {string} id random, and the same however often it is sent
 * @property {number} made
 * @property {string} path where it is sent
 * @property {string} fields
 * @property {string} seen the fingerprint of what was on the screen
 * @property {string} says what to call it
 * @property {string} page where it was made
 * @property {{sheet: string, game: string}} [nextOf] the sheet whose next entry it is to be
 * @property {boolean} [wasSent] whether the laptop may have it
 * @property {boolean} [isDiscard] whether it tells the laptop that another has been discarded
 * @property {string} [refusal] why it was refused, as HTML. It is then kept, and not sent.
 */

/** Two scorebooks may be served from one address, so a page has only its own one's changes. */
export const SCOREBOOK = /** @type {HTMLElement} */ (document.getElementById("screen")).dataset
  .scorebook;
const PREFIX = `unsent ${SCOREBOOK} `;

/** @type {Map<string, Change>} For a browser that stores nothing. */
const inMemory = new Map();

/** `randomUUID` is only for HTTPS. */
function randomId() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** This browser's name for itself. At a drive, a result belongs to the phone that reported it. */
export const PHONE = (() => {
  try {
    return localStorage.phone || (localStorage.phone = randomId());
  } catch (_) {
    return randomId();
  }
})();

/** @returns {Change[]} the oldest first */
function all() {
  const changes = [...inMemory.values()];
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) changes.push(JSON.parse(localStorage[key]));
    }
  } catch (_) {
    // Those in memory are all that there are.
  }
  return changes.sort((one, other) => one.made - other.made);
}

export function unsent() {
  return all().filter((change) => !change.refusal);
}

export function refused() {
  return all().filter((change) => change.refusal);
}

/** @param {Change} change */
export function isUnsent({ id }) {
  return unsent().some((change) => change.id === id);
}

/** Whether closing the page would lose something. */
export function isFragile() {
  return inMemory.size > 0;
}

/** @param {Change} change */
export function keep(change) {
  try {
    localStorage.setItem(PREFIX + change.id, JSON.stringify(change));
    inMemory.delete(change.id);
  } catch (_) {
    forget(change);
    inMemory.set(change.id, change);
  }
}

/** @param {Change} change */
export function forget({ id }) {
  inMemory.delete(id);
  try {
    localStorage.removeItem(PREFIX + id);
  } catch (_) {
    // It was never there.
  }
}

/**
 * @param {Omit<Change, "id" | "made" | "page">} parts
 * @returns {Change}
 */
export function add(parts) {
  const made = Math.max(Date.now(), ...all().map((other) => other.made + 1));
  const change = { ...parts, id: randomId(), made, page: location.pathname };
  keep(change);
  return change;
}

/** @param {Change} change those that were entered behind it, and are meant to follow it */
export function behind({ id, path, seen }) {
  return unsent().filter((next) => next.id !== id && next.path === path && next.seen === seen);
}

/** @param {Change} change whether its maker may no longer have it in mind */
export function isOld({ made, page }) {
  return Date.now() - made > 3000 || page !== location.pathname;
}
