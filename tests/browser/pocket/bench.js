// The pocket app's size and speed, in Chromium with a quarter of the processor's time.
//
// Chromium's own slowing reaches only a page, and not the worker that does the scoring. So the whole
// browser is stopped for three milliseconds in every four.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { gzipSync } from "node:zlib";

import { WHIST } from "../club.js";
import { BUILT, Site, seeded } from "./pocket.js";

const SLOWING = `
  const { workerData: { group, running } } = require("node:worker_threads");
  let [ran, stopped] = [0, 0];
  const rest = (time) => { const from = performance.now(); Atomics.wait(running, 0, 1, time); return performance.now() - from; };
  while (running[0]) {
    ran += rest(1);
    process.kill(-group, "SIGSTOP");
    stopped += rest(Math.max(0, 3 * ran - stopped));
    process.kill(-group, "SIGCONT");
  }`;

async function slowly(phone, measure) {
  const running = new Int32Array(new SharedArrayBuffer(4)).fill(1);
  const thread = new Worker(SLOWING, {
    eval: true,
    workerData: { group: phone.process.pid, running },
  });
  try {
    return await measure();
  } finally {
    running[0] = 0;
    await new Promise((resolve) => thread.on("exit", resolve));
  }
}

/** Runs in the page: the milliseconds from Save to Saved. */
async function timeOfDeal(side) {
  const wait = (time) => new Promise((resolve) => setTimeout(resolve, time));
  for (const name of ["Hearts", `${side} took 7`])
    document.querySelector(`[aria-label="${name}"]`).click();
  await wait(700);
  const status = () => document.getElementById("status").textContent;
  const saved = new Promise((resolve) => {
    const watcher = new MutationObserver(
      () => status().includes("Saved") && (watcher.disconnect(), resolve(performance.now())),
    );
    watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  const start = performance.now();
  document.querySelector("[data-saves]").click();
  return (await saved) - start;
}

const median = (times) => Math.round(times.sort((one, other) => one - other)[times.length >> 1]);

async function measure(phone, label, target) {
  await phone.send("new", "new", { players: "Ann,Bob,Cal,Dee", rules: "long" });
  const openings = [];
  for (let time = 0; time < 5; time++) {
    await phone.kill();
    await phone.start();
    // The browser finishes its own start first. The worker is not yet running.
    await sleep(3000);
    await slowly(phone, async () => {
      await phone.go("");
      await phone.page.locator(".pad").waitFor();
      openings.push(
        await phone.page.evaluate(
          () => performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd,
        ),
      );
    });
  }
  const deals = [];
  await slowly(phone, async () => {
    for (let deal = 0; deal < 31; deal++)
      deals.push(await phone.page.evaluate(timeOfDeal, deal % 2 ? "Ann & Cal" : "Bob & Dee"));
  });
  console.log(
    `${label}: the pad is ready in ${median(openings)} ms (1,500); Save takes ${median(deals)} ms (${target})`,
  );
}

/** Ten years of five rubbers a week, as lines for the prompt. */
function tenYears() {
  const [random, lines] = [seeded(7), []];
  for (let rubber = 0; rubber < 2600; rubber++) {
    const date = new Date(Date.UTC(2016, 0, 1 + 7 * Math.floor(rubber / 5)))
      .toISOString()
      .slice(0, 10);
    lines.push(`new Ann Bob Cal Dee --stake 10p --date ${date}`);
    const [points, games] = [
      [0, 0],
      [0, 0],
    ];
    while (Math.max(...games) < 2) {
      const [side, odd] = [random(2), 1 + random(3)];
      lines.push(`${"hdsc"[random(4)]} ${side ? "ew" : "ns"} ${6 + odd}`);
      if ((points[side] += odd) < 5) continue;
      games[side]++;
      points.fill(0);
    }
  }
  return lines.join("\n");
}

const sizes = readdirSync(BUILT).map((name) => gzipSync(readFileSync(join(BUILT, name))).length);
console.log(`Gzipped: ${(sizes.reduce((sum, size) => sum + size) / 1e6).toFixed(2)} MB (2.5)`);

const site = await Site.open({ after() {} });
try {
  const [fresh, old] = [await site.phone(), await site.phone()];
  site.stop();
  const env = { ...process.env, WHIST_DB: join(site.folder, "laptop.db") };
  execFileSync(WHIST, ["play"], { env, input: tenYears(), stdio: ["pipe", "ignore", "inherit"] });
  site.whist(["export", "--output", join(site.folder, "years.json")]);
  await old.bringIn(join(site.folder, "years.json"));
  await old.kill();
  await measure(fresh, "A new scorebook", 100);
  await fresh.kill();
  await old.start();
  await old.go("");
  await measure(old, "With 2,600 rubbers", 250);
} finally {
  await site.close();
}
