// Requests to whatever has the scorebook: a laptop, or the pocket app's worker on this device.

const { dataset } = /** @type {HTMLElement} */ (document.getElementById("screen"));

/** The path of the pages' folder, which ends in a slash. */
export const ROOT = dataset.root || "/";
export const IS_OWN = "own" in dataset;
/** What to call whatever has the scorebook. */
export const KEEPER = IS_OWN ? "the scorebook" : "the laptop";

/**
 * A request that is given up after so long. A sleeping phone's can die without a word.
 * @param {string} path
 * @param {RequestInit} options
 * @param {number} seconds
 * @param {AbortController} [control] to give it up sooner
 * @returns {Promise<{status: number, text: string}>}
 */
export async function request(path, options, seconds, control = new AbortController()) {
  const timer = setTimeout(() => control.abort(), seconds * 1000);
  try {
    // Chromium's cache would make a reload wait for a held request for the same address.
    const response = await fetch(path, { ...options, cache: "no-store", signal: control.signal });
    return { status: response.status, text: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}
