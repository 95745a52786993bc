// Handing a text or a file to the rest of the phone: its clipboard, its share sheet or its downloads.

import * as status from "./status.js";

/** @type {{of: string, file: File} | undefined} The last file that was fetched. */
let fetched;

const [textShares, fileShares] = [
  { text: "a" },
  { files: [new File(["a"], "a.txt", { type: "text/plain" })] },
].map(
  (data) =>
    Boolean(navigator.share) && (navigator.canShare ? navigator.canShare(data) : !data.files),
);
document.body.toggleAttribute("data-shares-text", textShares);
document.body.toggleAttribute("data-shares-files", fileShares);

/**
 * Plain HTTP has no clipboard API, so text is copied by selecting it.
 * @param {HTMLButtonElement} button beside the text
 */
export function copy(button) {
  const within = button.closest("details");
  const text = within && within.querySelector("textarea");
  if (!text) return;
  if ("share" in button.dataset) return void navigator.share({ text: text.value }).catch(() => {});
  text.focus({ preventScroll: true });
  text.setSelectionRange(0, text.value.length);
  button.textContent = document.execCommand("copy") ? "Copied" : "Press the text, and copy it";
}

/**
 * Fetches a link's file here, since a browser's own download may go round a service worker.
 * @param {HTMLAnchorElement} link
 * @param {string} version of the scorebook. A file of the same version is not fetched again
 * @returns {Promise<boolean>} whether the file has been handed over
 */
export async function handOver(link, version) {
  const of = `${link.href} ${version}`;
  const file = version && fetched && fetched.of === of ? fetched.file : await fetchFile(link.href);
  if (!file) return false;
  fetched = { of, file };
  if ("share" in link.dataset) return share(file);
  const saving = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: file.name,
  });
  saving.click();
  setTimeout(() => URL.revokeObjectURL(saving.href), 60000);
  return true;
}

/** @param {string} path */
async function fetchFile(path) {
  status.say("busy", "<p>Making the copy…</p>");
  const response = await fetch(path).catch(() => null);
  const named =
    response && /filename="(.*)"/.exec(response.headers.get("Content-Disposition") || "");
  const bytes = named && (await response.blob().catch(() => null));
  status.unsay("busy");
  if (named && bytes) return new File([bytes], named[1]);
  // What came instead is a page that says why.
  if (response && !named) location.assign(path);
  else status.refuse("<p>The copy could not be made. Try it again.</p>");
}

/** @param {File} file Chrome's share sheet takes a .txt, and no .json */
async function share(file) {
  try {
    await navigator.share({
      files: [new File([file], file.name.replace(/\w+$/, "txt"), { type: "text/plain" })],
    });
    return true;
  } catch (error) {
    // The sheet opens only soon after a tap, and a large copy takes longer than that to make.
    if (/** @type {Error} */ (error).name !== "AbortError")
      status.say("note", "<p>The copy is ready. Tap Send again, or else save it.</p>");
    return false;
  }
}
