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
 */

const PREFIX = "unsent ";

/** @type {Map<string, Change>} For a browser that stores nothing. */
const inMemory = new Map();

/** @returns {Change[]} the oldest first */
export function unsent() {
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

/** Whether closing the page would lose something. */
export function isFragile() {
  return inMemory.size > 0;
}

/** @param {Change} change */
export function keep(change) {
  forget(change);
  try {
    localStorage.setItem(PREFIX + change.id, JSON.stringify(change));
  } catch (_) {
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
 * @param {Pick<Change, "path" | "fields" | "seen" | "says">} parts
 * @returns {Change}
 */
export function add(parts) {
  // `randomUUID` is only for HTTPS.
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const id = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const made = Math.max(Date.now(), ...unsent().map((other) => other.made + 1));
  const change = { ...parts, id, made, page: location.pathname };
  keep(change);
  return change;
}
