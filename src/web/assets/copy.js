// Plain HTTP has no clipboard API, so text is copied by selecting it.

/** @param {HTMLButtonElement} button beside the text */
export function copy(button) {
  const within = button.closest("details");
  const text = within && within.querySelector("textarea");
  if (!text) return;
  text.focus({ preventScroll: true });
  text.setSelectionRange(0, text.value.length);
  button.textContent = document.execCommand("copy") ? "Copied" : "Press the text, and copy it";
}
