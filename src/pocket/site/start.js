// Starts the app, from whatever address in its folder. The page that runs this is fetched only on
// a first visit, or when a hard reload has gone round the worker.

const TRIED = "whist reloaded at";

const told = /** @type {HTMLElement} */ (document.getElementById("told"));
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

/** The nearest folder, at or above this address, that has the app's manifest. */
async function findFolder() {
  for (let folder = new URL(".", location.href); ; folder = new URL("..", folder)) {
    const found = await fetch(new URL("whist.webmanifest", folder));
    // Some hosts answer every address with a page.
    const manifest = found.ok && (await found.json().catch(() => null));
    if (manifest) return folder;
    if (folder.pathname === "/") throw new Error("The app is not at this address.");
  }
}

async function install() {
  const folder = await findFolder();
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (data.progress) progress.value = data.progress;
  };
  const { installing } = await navigator.serviceWorker.register(new URL("worker.js", folder));
  if (!installing) return;
  await new Promise((resolve, reject) => {
    installing.onstatechange = () => {
      if (installing.state === "activated") resolve(undefined);
      if (installing.state === "redundant")
        reject(
          new Error(
            "It could not be fetched and stored. Check the signal, and the room on the phone.",
          ),
        );
    };
  });
}

async function start() {
  if (!isSecureContext) throw new Error("Its address must start with https.");
  if (!navigator.serviceWorker || !window.WebAssembly)
    throw new Error("This browser cannot run it, or is in private browsing.");
  const registration = await navigator.serviceWorker.getRegistration();
  const active = registration && registration.active;
  if (!active || active.scriptURL !== `${registration.scope}worker.js`) await install();
  await navigator.serviceWorker.ready;
  // A browser that goes round the worker every time would otherwise reload for ever.
  const times = JSON.parse(sessionStorage.getItem(TRIED) || "[]")
    .concat(Date.now())
    .slice(-5);
  if (times.length === 5 && times[4] - times[0] < 3000)
    throw new Error("Close this page, and open it again.");
  sessionStorage.setItem(TRIED, JSON.stringify(times));
  location.reload();
}

start().catch(({ name, message }) => {
  const isForbidden = ["SecurityError", "NotSupportedError"].includes(name);
  progress.hidden = true;
  told.textContent = `Whist cannot start. ${isForbidden ? "Let this site keep data, and try again." : message}`;
});
