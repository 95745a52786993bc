// The pocket app on a plain file server, under a path, and phones that are whole browsers of their
// own. `.ci/pocket` must have built it in the folder that POCKET names.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

import { PHONE, ROOT, WHIST, onPath, sees, tap } from "../club.js";

export const BUILT = process.env.POCKET || join(ROOT, "target/pocket/site");
const FOLDER = "/games/whist/";
const KINDS = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/** Numbers from 0 up to a limit, the same ones for the same seed. */
export function seeded(seed) {
  return (limit) => (seed = (seed * 48271) % 2147483647) % limit;
}

export class Site {
  /** It is closed when the test ends, which fails if a page had a fault or left its folder. */
  static async open(test) {
    const site = new Site();
    Object.assign(site, { faults: [], closing: [], edit: (_, bytes) => bytes });
    site.folder = mkdtempSync(join(tmpdir(), "whist-"));
    site.server = createServer((asked, answer) => site.answer(asked, answer));
    await site.serve(0);
    site.links = { app: site.address };
    test.after(() => site.close());
    return site;
  }

  async serve(port = new URL(this.address).port) {
    await once(this.server.listen(port, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${this.server.address().port}${FOLDER}`;
  }

  /** As GitHub Pages does, it gives 404.html for an address that it does not have. */
  answer({ url }, answer) {
    const { pathname } = new URL(url, this.address);
    if (!pathname.startsWith(FOLDER)) {
      this.faults.push(`A request left the folder: ${url}`);
      return answer.writeHead(404).end();
    }
    const wanted = pathname.slice(FOLDER.length) || "index.html";
    const name = !wanted.includes("/") && existsSync(join(BUILT, wanted)) ? wanted : "404.html";
    const kind = KINDS[extname(name)] || "application/octet-stream";
    answer.writeHead(name === wanted ? 200 : 404, { "Content-Type": kind });
    answer.end(this.edit(name, readFileSync(join(BUILT, name))));
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  /** Runs a command on a laptop that has a scorebook of its own. */
  whist(words) {
    const env = { ...process.env, WHIST_DB: join(this.folder, "laptop.db") };
    const { status, stdout } = spawnSync(WHIST, ["--json", ...words], { env, encoding: "utf8" });
    assert.equal(status, 0, stdout);
    return JSON.parse(stdout);
  }

  /** A phone on which the app has been loaded for the first time. */
  async phone(...switches) {
    const phone = new Phone(this, switches);
    await phone.start();
    await phone.page.goto(this.address);
    await phone.page.waitForURL(/tonight/);
    return phone;
  }

  async close() {
    for (const close of this.closing) await close();
    this.stop();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
    assert.deepEqual(this.faults, []);
  }
}

export class Phone {
  constructor(site, switches = []) {
    Object.assign(this, { site, switches, profile: mkdtempSync(join(site.folder, "phone-")) });
    site.closing.push(() => this.kill());
  }

  /** Starts the browser, with whatever it had stored before. */
  async start() {
    const switches = [
      "--headless",
      "--hide-scrollbars",
      "--remote-debugging-port=0",
      `--user-data-dir=${this.profile}`,
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ..."no-proxy-server no-first-run disable-gpu disable-background-networking disable-component-update disable-sync"
        .split(" ")
        .map((name) => `--${name}`),
      ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
      ...this.switches,
      "about:blank",
    ];
    const options = { detached: true, stdio: ["ignore", "ignore", "pipe"] };
    this.process = spawn(process.env.CHROMIUM || onPath("chromium"), switches, options);
    for await (const line of createInterface(this.process.stderr)) {
      const [address] = /ws:\/\/\S+/.exec(line) || [];
      if (!address) continue;
      this.process.stderr.resume();
      [this.context] = (await chromium.connectOverCDP(address)).contexts();
      break;
    }
    this.context.setDefaultTimeout(30_000);
    this.context.on("request", (request) => {
      const address = request.url();
      if (/^http/.test(address) && !address.startsWith(this.site.address))
        this.site.faults.push(`A request left the folder: ${address}`);
    });
    this.page = await this.tab();
    this.tools = await this.context.newCDPSession(this.page);
    await this.tools.send("ServiceWorker.enable");
  }

  async tab() {
    const page = await this.context.newPage();
    await page.setViewportSize(PHONE);
    page.on("pageerror", (error) => this.site.faults.push(error.stack));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.site.faults.push(message.text());
    });
    return page;
  }

  /** The browser and all its processes are one group, which is given no chance to tidy up. */
  async kill() {
    if (this.process.exitCode !== null || this.process.signalCode) return;
    process.kill(-this.process.pid, "SIGKILL");
    await once(this.process, "exit");
    rmSync(join(this.profile, "SingletonLock"), { force: true });
  }

  stopWorker() {
    return this.tools.send("ServiceWorker.stopAllWorkers");
  }

  go(path, page = this.page) {
    return page.goto(this.site.address + path);
  }

  /** Sends a change as a page would, with the fingerprint of the first form on a screen. */
  async send(screen, path, fields) {
    const reply = await this.page.evaluate(
      async ([screen, path, fields]) => {
        const [, seen] = /data-seen="(.*?)"/.exec(await (await fetch(screen)).text());
        const body = new URLSearchParams({ ...fields, seen, id: crypto.randomUUID() });
        return (await fetch(path, { method: "POST", body })).json();
      },
      [this.site.address + screen, this.site.address + path, fields],
    );
    assert.equal(reply.outcome, "saved", `${JSON.stringify(fields)}: ${reply.html}`);
  }

  exported() {
    return this.page.evaluate(
      async (path) => (await fetch(path)).json(),
      `${this.site.address}files/export`,
    );
  }

  /** Taps a link to a file, and gives the path at which it has been saved. */
  async download(label) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      tap(this.page, label),
    ]);
    const path = join(mkdtempSync(join(this.site.folder, "file-")), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async choose(file) {
    await this.go("files");
    await this.page.getByLabel(/^The file/).setInputFiles(file);
  }

  async bringIn(file) {
    await this.choose(file);
    await tap(this.page, "Bring it in");
    await this.page.waitForURL(/history/);
    await sees(this.page, /^Saved$/);
  }
}
