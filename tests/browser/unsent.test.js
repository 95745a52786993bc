// What a phone holds while the laptop is away, slow or changed.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";

import { Club, control, go, save, scores, sees, tap } from "./club.js";

const OPEN = "new Ann Bob Cal Dee --stake 10p";

test("an entry outlasts a lost reply, a reload, a restart and new links", async (t) => {
  const club = await Club.open(t);
  club.play(OPEN);
  const page = await club.phone("score");

  // The laptop stores it, and its reply is lost.
  const tools = await page.context().newCDPSession(page);

  await tools.send("Fetch.enable", {
    patterns: [{ urlPattern: "*/entry", requestStage: "Response" }],
  });
  tools.on("Fetch.requestPaused", ({ requestId }) => {
    tools.send("Fetch.failRequest", { requestId, errorReason: "ConnectionReset" }).catch(() => {});
  });
  await tap(page, "Hearts", "Ann & Cal took 7", "Save");
  await sees(page, "will be sent by itself");
  await page.reload();
  await sees(page, "Unsent: Hearts, Ann & Cal took 7");
  await tools.send("Fetch.disable");
  await sees(page, "It had been stored already");
  assert.equal(club.entries(1), "h ns 7");

  await club.stop();
  await sees(page, "Cannot reach the laptop");
  await tap(page, "Clubs", "Bob & Dee took 8", "Save");
  await sees(page, "will be sent by itself");
  await club.serve("--new-links");
  await sees(page, "Scan its code again");
  const context = page.context();
  await page.close();
  const scanned = await context.newPage();
  await scanned.goto(club.links.score);
  await sees(scanned, /^Saved$/);
  assert.equal(club.entries(1), "h ns 7; c ew 8");
});

test("a laptop that goes silent is noticed, and a hidden page holds no request", async (t) => {
  const club = await Club.open(t);
  club.play(OPEN);
  const page = await club.phone("score");
  club.server.kill("SIGSTOP");
  await sees(page, "Cannot reach the laptop");
  club.server.kill("SIGCONT");
  await page.getByText("Cannot reach the laptop").waitFor({ state: "hidden" });

  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await Promise.all([page.waitForEvent("requestfailed"), setHidden(true)]);
  club.whist("deal", "h ns 9");
  await sees(page, "Catching up");
  await scores(page, "0:0");
  await setHidden(false);
  await scores(page, "3:0");
  await page.getByText("Catching up").waitFor({ state: "hidden" });
});

test("a finger that bounces does nothing twice, and a reload does not wait", async (t) => {
  const club = await Club.open(t);
  club.play(`${OPEN}; h ns 13`);
  const page = await club.phone("score");
  await page.clock.setFixedTime(new Date());
  async function bounce(name, after) {
    const { x, y, width, height } = await control(page, name).boundingBox();
    const press = () => page.mouse.click(x + width / 2, y + height / 2);
    await press();
    await sees(page, after);
    // The screen can follow before the reply to the first tap has come.
    await page.getByText("Unsent").waitFor({ state: "detached" });
    await press();
    assert.equal(await page.getByText("Unsent").count(), 0);
  }
  await bounce("Misdeal", /^Saved$/);
  await bounce("Undo", "Put it back");
  await tap(page, "Spades", "Ann & Cal took 13");
  await bounce("Save", "What next?");
  assert.equal(club.entries(1), "h ns 13; s ns 13");
  assert.equal(club.whist("show").sheet, 1);

  // The laptop answers a held request with 204 when it gives up waiting for news.
  await Promise.all([page.waitForRequest((one) => one.headers()["whist-showing"]), page.reload()]);
  const statuses = [];
  page.on("response", (response) => statuses.push(response.status()));
  await page.reload();
  assert.ok(statuses.length > 0 && !statuses.includes(204));
});

test("of two readings of one deal, the second is added, put in its place or discarded", async (t) => {
  const club = await Club.open(t);
  club.play(OPEN);
  const page = await club.phone("score");
  for (const [answer, entries] of [
    ["Put mine in place of deal 1", "c ew 8"],
    ["Discard mine", "c ew 8; c ns 7"],
    ["Go ahead: add mine as deal 4", "c ew 8; c ns 7; c ns 7; c ew 8"],
  ]) {
    await tap(page, "Clubs", "Bob & Dee took 8");
    club.whist("deal", "c ns 7");
    await sees(page, "Changed meanwhile");
    await tap(page, "Save", answer);
    await sees(page, answer === "Discard mine" ? "Deal 2:" : /^Saved$/);
    assert.equal(club.entries(1), entries);
  }
});

test("deals that come too late for their rubber stay listed, and go on the next", async (t) => {
  const club = await Club.open(t);
  club.play(`${OPEN}; h ns 11`);
  const page = await club.phone("score");
  await club.stop();
  await tap(page, "Hearts", "Ann & Cal took 11", "Save");
  for (const suit of ["Spades", "Diamonds", "Clubs"])
    await tap(page, "Next deal", suit, "Bob & Dee took 7", "Save");
  await club.serve();
  await sees(page, "Not stored: Clubs, Bob & Dee took 7");
  await page.reload();
  for (const suit of ["Spades", "Diamonds", "Clubs"]) await sees(page, `Not stored: ${suit}`);
  assert.equal(club.entries(1), "h ns 11; h ns 11");

  await tap(page, /^Same seats/, "Put it on this sheet");
  await scores(page, "0:1");
  await tap(page, "Discard Diamonds, Bob & Dee took 7", "Put it on this sheet");
  await scores(page, "0:2");
  assert.equal(club.entries(2), "s ew 7; c ew 7");
  assert.equal(await page.getByText("Not stored").count(), 0);
});

test("Contract Whist offers no next deal while its bids are unsent", async (t) => {
  const club = await Club.open(t);
  club.play("new Ann Bob --rules contract --set hands=3,2");
  const page = await club.phone("score");
  await club.stop();
  await tap(page, "Bob bids 1", "Ann bids 1", "Save");
  await sees(page, "will be sent by itself");
  assert.equal(await control(page, "Next deal").count(), 0);
  await club.serve();
  await control(page, "Bob took 1").waitFor();
});

test("a deal that is discarded while the laptop is stalled is not kept", async (t) => {
  const club = await Club.open(t);
  club.play(OPEN);
  const page = await club.phone("score");
  club.server.kill("SIGSTOP");
  await tap(page, "Hearts", "Ann & Cal took 9", "Save", "Discard");
  await sees(page, "Discarded: Hearts, Ann & Cal took 9");
  club.server.kill("SIGCONT");
  await sees(page, /Discarded\. It/);
  await scores(page, "0:0");
  assert.equal(club.entries(1), "");
});

test("one scorebook's unsent deal is not offered to another on the same port", async (t) => {
  const club = await Club.open(t);
  const [home, { port }] = [club.env.WHIST_DB, new URL(club.links.score)];
  club.play(OPEN);
  const page = await club.phone("score");
  await club.stop();
  await tap(page, "Hearts", "Ann & Cal took 9", "Save");
  await sees(page, "will be sent by itself");

  club.env.WHIST_DB = join(club.folder, "club.db");
  club.play(OPEN);
  await club.serve("--port", port);
  await sees(page, "Scan its code again");
  await page.goto(club.links.score);
  await save(page, "Clubs", "Bob & Dee took 7");
  assert.equal(club.entries(1), "c ew 7");

  await club.stop();
  club.env.WHIST_DB = home;
  await club.serve("--port", port);
  await scores(page, "3:0");
  assert.equal(club.entries(1), "h ns 9");
});

test("after a question is left, a screen that does not follow is up to date", async (t) => {
  const club = await Club.open(t);
  club.play(`${OPEN}; result ann 4`);
  const page = await club.phone("organise");
  await go(page, "/balances");
  club.whist("pay", "Bob", "Ann", "40p");
  await tap(page, "Paid: Bob to Ann, £0.40", "Leave it as it is");
  await control(page, "Paid: Bob to Ann, £0.40").waitFor({ state: "detached" });
  assert.equal(club.whist("payments").payments.length, 1);
});
