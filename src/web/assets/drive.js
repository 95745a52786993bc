// At a drive a player taps their name once, and the phone remembers whose it is.

const KEPT = "player";

/** @param {Element} target what has been tapped */
export function noteName(target) {
  const [link, names] = [target.closest("a"), target.closest("[data-drive]")];
  if (!link || !(names instanceof HTMLElement)) return;
  try {
    localStorage.setItem(KEPT, JSON.stringify([names.dataset.drive, link.pathname, link.text]));
  } catch (_) {
    // They will be asked again after the next scan.
  }
}

/** Leaves the list of names for the player's own screen, if that seat is still theirs. */
export function goToOwnScreen() {
  const names = document.querySelector("[data-goes-on]");
  if (!(names instanceof HTMLElement)) return;
  try {
    const [drive, path, name] = JSON.parse(localStorage.getItem(KEPT) || "[]");
    const isOwn = (/** @type {HTMLAnchorElement} */ link) =>
      link.pathname === path && link.text === name;
    if (drive === names.dataset.drive && Array.from(names.querySelectorAll("a")).some(isOwn))
      location.replace(path);
  } catch (_) {
    // The list stays.
  }
}
