// What a page does where its own device has the scorebook, as in the pocket app.

import * as live from "./live.js";

const GOES_ON = "goes on in the browser";
const { dataset } = document.body;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let awake;

/** A scoreboard is shown only while its sheet is open. The browser lets go when the page is hidden. */
async function keepAwake() {
  const isWanted = !document.hidden && document.querySelector(".pad, .board");
  if (isWanted && !awake && navigator.wakeLock)
    awake = navigator.wakeLock.request("screen").catch(() => (awake = undefined));
  if (isWanted || !awake) return;
  const lock = awake;
  awake = undefined;
  const held = await lock;
  if (held) held.release();
}

/** Every browser on an iPhone or iPad deletes a site's storage, unless it is on the Home Screen. */
function wouldBeDeleted() {
  const { userAgent, maxTouchPoints } = navigator;
  const isApple =
    /iP(hone|ad|od)/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  const isInstalled =
    ("standalone" in navigator && navigator.standalone) ||
    matchMedia("(display-mode: standalone)").matches;
  return isApple && !isInstalled;
}

/** Only the screens that say what was granted ask, since some browsers put the question to the user. */
async function askToPersist() {
  if (!document.querySelector(".if-persistent")) return;
  const { storage } = navigator;
  dataset.persistent = "false";
  if (storage && storage.persist)
    dataset.persistent = String((await storage.persisted()) || (await storage.persist()));
}

if (wouldBeDeleted()) dataset.homeScreen = sessionStorage.getItem(GOES_ON) ? "declined" : "first";
document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("[data-goes-on-here]"))) return;
  sessionStorage.setItem(GOES_ON, "yes");
  dataset.homeScreen = "declined";
});
for (const event of ["drawn", "visibilitychange"]) document.addEventListener(event, keepAwake);
navigator.serviceWorker.onmessage = ({ data }) => data.changed && live.lookForChange();
// A new version has taken over, which it does only between sheets.
navigator.serviceWorker.oncontrollerchange = () => location.reload();
keepAwake();
askToPersist();
