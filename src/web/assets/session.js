// What a tab carries from one page to the next. A browser may store nothing, and then it is lost.

/**
 * @param {string} name
 * @returns {any} `null` if nothing has been kept under the name
 */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(name) || "null");
  } catch (_) {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value `null` to forget it
 */
export function keep(name, value) {
  try {
    if (value === null) sessionStorage.removeItem(name);
    else sessionStorage.setItem(name, JSON.stringify(value));
  } catch (_) {
    // This page works all the same.
  }
}
