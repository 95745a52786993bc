// What a phone's browser may do to the pocket app, and that nothing saved is lost by it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { ROOT, picture, save, scores, sees, tap } from "../club.js";
import { Phone, Site, seeded } from "./pocket.js";

const FOUR = { players: "Ann,Bob,Cal,Dee" };

async function atRubber(t) {
  const site = await Site.open(t);
  const phone = await site.phone();
  await phone.send("new", "new", FOUR);
  await phone.go("");
  return { site, phone, page: phone.page };
}

/** Runs in the page: enters a deal by which Ann wins `points`, and says whether it is shown as Saved. */
async function enter([points, patience]) {
  const figure = document.querySelector("input[data-part]");
  figure.value = points;
  figure.dispatchEvent(new Event("input", { bubbles: true }));
  document.querySelector("[data-saves]").click();
  for (const end = performance.now() + patience; performance.now() < end;) {
    await new Promise((resolve) => setTimeout(resolve, 1));
    if (document.getElementById("status").textContent.match(`Saved +Ann \\+${points},`))
      return true;
  }
  return false;
}

test("all that was shown as Saved is there once, whatever is stopped and whenever", async (t) => {
  const site = await Site.open(t);
  const [phone, random] = [await site.phone(), seeded(52)];
  await phone.send("new", "new", { players: "Ann,Bob", rules: "tally" });
  await phone.go("");
  site.stop();
  const [saved, accidents] = [[], { worker: 0, page: 0, browser: 0 }];
  for (let points = 1; points <= 300; points++) {
    // Whatever was unsent goes by itself. Keys that outlasted a kill may be asked about.
    await phone.page.waitForFunction(
      () => {
        document.querySelector("#ask [data-answer]")?.click();
        const isUnsent = Object.keys(localStorage).some((key) => key.startsWith("unsent"));
        return document.readyState === "complete" && !isUnsent;
      },
      null,
      { polling: 20 },
    );
    const luck = random(100);
    const accident = luck < 4 ? "browser" : luck < 14 ? "page" : luck < 24 ? "worker" : "";
    if (await phone.page.evaluate(enter, [points, accident ? random(120) : 20_000]))
      saved.push(points);
    else assert.ok(accident, `${points} was never saved`);
    if (accident) accidents[accident]++;
    if (accident === "worker") await phone.stopWorker();
    if (accident === "page") await phone.page.reload();
    if (accident === "browser") {
      await phone.kill();
      await phone.start();
      await phone.go("");
    }
  }
  const stored = (await phone.exported()).sheets[0].entries.map(({ points }) => points[0]);
  t.diagnostic(
    `${saved.length} seen as Saved, ${stored.length} stored, ${JSON.stringify(accidents)}`,
  );
  assert.deepEqual(
    saved.filter((points) => !stored.includes(points)),
    [],
  );
  assert.equal(new Set(stored).size, stored.length);
  assert.ok(Math.min(...Object.values(accidents)) > 5);
});

test("two tabs show one score, and the same deal from both is asked about", async (t) => {
  const { phone, page } = await atRubber(t);
  const other = await phone.tab();
  await phone.go("", other);
  await tap(other, "Hearts", "Ann & Cal took 8");
  await save(page, "Hearts", "Ann & Cal took 8");
  await scores(other, "2:0");
  await tap(other, "Save", "Leave it as it is");
  await save(other, "Spades", "Bob & Dee took 7");
  await scores(page, "2:1");
  assert.equal((await phone.exported()).sheets[0].entries.length, 2);
});

test("with storage full, it says so, shows nothing as saved, and goes on once there is room", async (t) => {
  const { site, phone, page } = await atRubber(t);
  await save(page, "Hearts", "Ann & Cal took 8");
  const { origin } = new URL(site.address);
  // The browser remembers how much room there was, until it is started again.
  await phone.kill();
  await phone.start();
  await phone.tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1000 });
  await phone.go("");
  await tap(phone.page, "Spades", "Bob & Dee took 7", "Save");
  await sees(phone.page, "This phone's storage is full");
  await picture(phone.page, "pocket-full");
  assert.equal(await phone.page.getByText(/^Saved$/).count(), 0);
  await scores(phone.page, "2:0");
  await phone.tools.send("Storage.overrideQuotaForOrigin", { origin });
  await scores(phone.page, "2:1");
  assert.equal((await phone.exported()).sheets[0].entries.length, 2);
});

test("a new version waits for the rubber to end", async (t) => {
  const { site, phone, page } = await atRubber(t);
  await save(page, "Hearts", "Ann & Cal took 13");
  site.edit = (name, bytes) =>
    name === "worker.js" ? String(bytes).replace(/version: "\w+"/, 'version: "next"') : bytes;
  const isNext = async () =>
    (await page.evaluate("caches.keys()")).every((name) => name.endsWith("next"));
  // The browser looks for one by itself, a moment after each page is opened.
  const look = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      while (installing?.state === "installing")
        await new Promise((resolve) => setTimeout(resolve, 50));
    });
  await look();
  await phone.stopWorker();
  await page.reload();
  await look();
  assert.equal(await isNext(), false);

  await save(page, "Spades", "Ann & Cal took 13");
  await Promise.all([page.waitForEvent("load"), look().catch(() => {})]);
  await sees(page, "Rubber to Ann & Cal");
  assert.equal(await isNext(), true);
});

test("a hard reload, or a first visit to any address in its folder, starts the app", async (t) => {
  const { site, phone, page } = await atRubber(t);
  await save(page, "Hearts", "Ann & Cal took 8");
  await phone.tools.send("Page.reload", { ignoreCache: true });
  await sleep(500);
  await scores(page, "2:0");

  const stranger = new Phone(site);
  await stranger.start();
  await stranger.go("sheet/7/deals");
  await sees(stranger.page, "That page is no longer there");
});

test("a stored scorebook of an older format is copied, and then brought up to date", async (t) => {
  const site = await Site.open(t);
  const [phone, old] = [
    await site.phone(),
    readFileSync(join(ROOT, "tests/formats/2/scorebook.db")),
  ];
  await phone.page.evaluate(
    async (bytes) => {
      const [{ name }] = await indexedDB.databases();
      const database = await new Promise(
        (resolve) => (indexedDB.open(name).onsuccess = ({ target }) => resolve(target.result)),
      );
      const transaction = database.transaction("blocks", "readwrite");
      for (let index = 0; index * 16384 < bytes.length; index++) {
        const block = new Uint8Array(bytes.slice(index * 16384, (index + 1) * 16384));
        transaction.objectStore("blocks").put({ file: "scorebook 1", index, bytes: block });
      }
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    },
    [...old],
  );
  await phone.stopWorker();
  await phone.go("files");
  await phone.stopWorker();
  const { sheets } = JSON.parse(readFileSync(join(ROOT, "tests/formats/2/export.json")));
  assert.deepEqual(
    (await phone.exported()).sheets.map(({ id }) => id),
    sheets.map(({ id }) => id),
  );
  const kept = await phone.download("Save it as it was before the last upgrade");
  assert.ok(readFileSync(kept).equals(old));
});

test("the first release's file comes in, and a file that is no scorebook is refused", async (t) => {
  const { phone, page } = await atRubber(t);
  const broken = Buffer.concat([Buffer.from("SQLite format 3\0"), Buffer.alloc(5000, 7)]);
  for (const buffer of [broken, readFileSync(join(ROOT, "docs/phones.png"))]) {
    await phone.choose({ name: "whist.db", mimeType: "application/octet-stream", buffer });
    await sees(page, "Not read");
  }
  assert.equal((await phone.exported()).sheets.length, 1);
  await phone.bringIn(join(ROOT, "tests/formats/1/scorebook.db"));
  const { sheets } = JSON.parse(readFileSync(join(ROOT, "tests/formats/1/export.json")));
  assert.equal((await phone.exported()).sheets.length, 1 + sheets.length);
});
