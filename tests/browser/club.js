// A scorebook, its server and a real Chromium, in an empty folder. All players are invented.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const WHIST = process.env.WHIST || join(ROOT, "target/debug/whist");

export const PHONE = { width: 360, height: 640 };
export const LAPTOP = { width: 1280, height: 800 };
export const HALL = { width: 1920, height: 1080 };

export function onPath(program) {
  const found = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
  if (!found) throw new Error(`${program} is not on the PATH`);
  return found;
}

export class Club {
  /** It is closed when the test ends, and the test fails if any page has had a fault. */
  static async open(test, fontSize = 16, groups = [], command = "serve") {
    const club = new Club();
    club.command = command;
    club.folder = mkdtempSync(join(tmpdir(), "whist-"));
    club.env = {
      ...process.env,
      WHIST_DB: join(club.folder, "book.db"),
      WHIST_NOW: "2026-03-07T20:00:00",
    };
    if (groups.length > 0) {
      Object.assign(club.env, { WHIST_DB: "", HOME: club.folder, XDG_DATA_HOME: club.folder });
      for (const group of groups) club.whist("group", group, "--new");
    }
    club.faults = [];
    club.closing = [];
    // By a name, and on plain HTTP, a page has only what a phone's would.
    club.browser = await chromium.launch({
      executablePath: process.env.CHROMIUM || onPath("chromium"),
      args: [
        "--host-resolver-rules=MAP whist.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--no-proxy-server",
        `--blink-settings=defaultFontSize=${fontSize}`,
      ],
    });
    test.after(async () => {
      for (const close of club.closing) await close();
      await club.browser.close();
      await club.stop();
      rmSync(club.folder, { recursive: true, maxRetries: 5 });
      if (club.faults.length > 0) throw new Error(club.faults.join("\n"));
    });
    await club.serve();
    return club;
  }

  async serve(...more) {
    const words = [
      this.command,
      "--json",
      "--address",
      "127.0.0.1",
      ...(this.command === "serve" ? ["--name", "whist.test"] : []),
      ...(more.includes("--port") ? [] : ["--port", "0"]),
      ...more,
    ];
    this.server = spawn(WHIST, words, { env: this.env, stdio: ["ignore", "pipe", "ignore"] });
    const [line] = await once(createInterface(this.server.stdout), "line");
    this.links = JSON.parse(line);
  }

  async stop() {
    if (this.server.kill("SIGKILL")) await once(this.server, "exit");
  }

  /** Runs a command in a terminal beside the phones. */
  whist(...words) {
    return JSON.parse(
      execFileSync(WHIST, ["--json", ...words], { env: this.env, cwd: ROOT, encoding: "utf8" }),
    );
  }

  /** Types lines at the prompt. */
  play(lines) {
    const input = lines.replaceAll(";", "\n");
    execFileSync(WHIST, ["play"], { env: this.env, input, stdio: "pipe" });
  }

  entries(sheet) {
    return this.whist("show", String(sheet))
      .entries.map(({ entry }) => entry)
      .join("; ");
  }

  /** A phone that has just scanned a link. */
  async phone(role, options = {}) {
    const context = await this.browser.newContext({ viewport: PHONE, hasTouch: true, ...options });
    context.setDefaultTimeout(20_000);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
    await page.goto(this.links[role]);
    return page;
  }
}

export function control(page, name) {
  const exact = { name, exact: typeof name === "string" };
  return page.getByRole("button", exact).or(page.getByRole("link", exact));
}

/** Where and when each page was last tapped. */
const lastTaps = new WeakMap();

/** A second tap on one spot is taken for a bounce, so it waits as a person who looks would. */
export async function pause(page, { x, y, width, height }, click) {
  const here = { x: x + width / 2, y: y + height / 2 };
  for (const last of lastTaps.get(page) ?? []) {
    const wait = last.when + 750 - Date.now();
    if (wait > 0 && Math.hypot(here.x - last.x, here.y - last.y) < 40) await sleep(wait);
  }
  await click();
  lastTaps.set(page, [...(lastTaps.get(page) ?? []), { ...here, when: Date.now() }]);
}

export async function tap(page, ...names) {
  for (const name of names) {
    const target = control(page, name);
    // A finger is slower than this, and would find the page's script ready.
    await target.waitFor();
    await page.waitForLoadState();
    await target.scrollIntoViewIfNeeded();
    await pause(page, await target.boundingBox(), () => target.click());
  }
}

export async function sees(page, text) {
  await page.getByText(text).filter({ visible: true }).first().waitFor();
}

export async function save(page, ...names) {
  await tap(page, ...names, "Save");
  await sees(page, /^Saved$/);
}

/** A closed sheet's page goes to the next by itself, and `go` would race with it. */
export function followsTo(page, path) {
  return page.waitForURL(new URL(path, page.url()).href);
}

export function go(page, path) {
  return page.goto(new URL(path, page.url()).href);
}

/** Adds players at set-up, as fast as they can be typed, and waits for the last to be listed. */
export async function add(page, ...names) {
  for (const name of names) {
    await page.getByLabel("Add a player").fill(name);
    await page.keyboard.press("Enter");
  }
  await control(page, `Take ${names.at(-1)} out`).waitFor();
}

/** Saves a picture of the page, if PICTURES names a folder. */
export async function picture(page, name, fullPage = true) {
  if (process.env.PICTURES)
    await page.screenshot({ path: join(process.env.PICTURES, `${name}.png`), fullPage });
}

/** Opens a part of a screen that is folded away. */
export function unfold(page, title) {
  return page.locator("summary").filter({ hasText: title }).first().click();
}

/** Runs in the page: whether its scoreboard has these figures, as in "4:2". */
export function hasScores(expected) {
  const figures = [...document.querySelectorAll("#screen .board li b")];
  return figures.map((figure) => figure.textContent).join(":") === expected;
}

export function scores(page, expected) {
  return page.waitForFunction(hasScores, expected);
}

/** A page in Chromium, with the methods of a phone in WebKit. */
export function likeWebKit(page) {
  return {
    tap: (...names) => tap(page, ...names),
    add: (name) => add(page, name),
    sees: (text) => sees(page, text),
    run: (script) => page.evaluate(script),
    waitFor: (script, given) => page.waitForFunction(script, given),
    setOffline: (isOffline) => page.context().setOffline(isOffline),
    picture: () => page.screenshot(),
  };
}
