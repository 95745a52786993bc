// Evenings played in real Chromium, with the terminal looking on.

import assert from "node:assert/strict";
import test from "node:test";

import { Club, HALL, control, followsTo, go, save, sees, tap } from "./club.js";

const OPEN = "new Ann Bob Cal Dee --stake 10p";

async function scores(page, expected) {
  await page.waitForFunction((expected) => {
    const figures = [...document.querySelectorAll("#screen .board li b")];
    return figures.map((figure) => figure.textContent).join(":") === expected;
  }, expected);
}

test("two phones and a watcher keep a whole evening, one of them going offline", async (t) => {
  const club = await Club.open(t);
  club.play("new Ann Bob Cal Dee --stake 10p --date 2026-02-28; end");
  const ann = await club.phone("score");
  assert.deepEqual(await ann.evaluate("[isSecureContext, typeof crypto.randomUUID]"), [
    false,
    "undefined",
  ]);
  const hall = await club.phone("watch", { viewport: HALL });
  await sees(hall, "as soon as a sheet is opened");

  await tap(ann, "Ann", "Bob", "Dee", "Dee", "Cal", "Dee");
  await ann.getByRole("textbox").press("End");
  await ann.keyboard.type("Eve");
  await tap(ann, "Next");
  assert.equal(await ann.getByLabel("Stake a point").inputValue(), "£0.10");
  await tap(ann, "Start");
  await sees(ann, "Ann & Cal v Bob & Dee. Eve waits.");
  const bob = await club.phone("score");
  const all = async (expected) =>
    Promise.all([ann, bob, hall].map((page) => scores(page, expected)));

  await tap(ann, "Save");
  await sees(ann, "Tap the suit");
  await save(ann, "Hearts", "Ann & Cal took 8", "Ann & Cal held 3 honours");
  await all("4:0");
  await sees(bob, "Ann & Cal cannot score honours");
  club.whist("deal", "s bob 8");
  await all("4:2");

  // Bob's phone loses the Wi-Fi, and keeps two deals until it is back.
  await bob.context().setOffline(true);
  await sees(bob, "Cannot reach the laptop");
  await tap(bob, "Diamonds", "Ann & Cal took 7", "Save");
  await sees(bob, "Unsent: Diamonds, Ann & Cal took 7");
  await tap(bob, "Save", "Sheet", "Next deal", "Clubs", "Bob & Dee took 7", "Save");
  await sees(bob, "Unsent: Clubs, Bob & Dee took 7");
  assert.equal(await bob.getByText("Saved").count(), 0);
  assert.equal(club.entries(2), "h ns 8 hon ns 3; s ew 8");
  await bob.context().setOffline(false);
  await all("0:1");
  await sees(bob, /^Saved$/);

  // Both enter the same deal.
  await tap(bob, "Spades");
  await save(ann, "Spades", "Ann & Cal took 9");
  await sees(bob, "Changed meanwhile");
  await tap(bob, "Ann & Cal took 9", "Save");
  await sees(bob, "Yours is the same");
  await tap(bob, "Leave it as it is", "Undo");
  await all("0:1");
  await tap(bob, "Put it back");
  await all("3:1");
  await tap(bob, "Misdeal");
  await sees(ann, "A misdeal");

  await tap(ann, "Sheet");
  await ann.getByText("♣ 6–7").click();
  await tap(ann, "Bob & Dee took 8");
  await sees(ann, "After: ♣ Bob & Dee took 8");
  await save(ann);
  await all("3:2");
  await tap(ann, "Hearts", "Bob & Dee took 7", "Revoke", "Bob & Dee revoked", "Save");
  await tap(ann, /^Add 3 points → Ann & Cal 5, Bob & Dee 2: game to Ann & Cal, a double/);
  await Promise.all([ann, bob, hall].map((page) => sees(page, "Rubber to Ann & Cal")));
  assert.equal(
    club.entries(2),
    "h ns 8 hon ns 3; s ew 8; d ns 7; c ew 8; s ns 9; misdeal; h ew 7 revoke ew add",
  );
  assert.doesNotMatch(await hall.locator("body").innerText(), /£/);

  await tap(bob, "Cut, with Eve coming in", "Draw for us");
  await all("0:0");
  assert.equal(new URL(ann.url()).pathname, "/sheet/3");
  assert.ok(club.whist("show").players.includes("Eve"));
  await tap(
    ann,
    "Sheet",
    "End, join, more",
    "Strike the sheet out",
    "Strike it out",
    "Stop for tonight",
  );
  await sees(ann, "Bob pays Ann");
  assert.equal(await control(ann, "Record these as paid").count(), 0);

  const organiser = await club.phone("organise");
  await tap(organiser, "Balances", "Paid: Bob to Ann, £0.60");
  await sees(organiser, "Bob is square");
  await tap(organiser, /Tonight/, "The evening's result", "Record these as paid");
  await sees(ann, "Everybody is square.");
  assert.deepEqual(
    club.whist("payments").payments.map(({ from, amount }) => `${from} ${amount}`),
    ["Bob 0.60", "Dee 0.60"],
  );
});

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
  await sees(page, "It had reached the laptop already");
  assert.equal(club.entries(1), "h ns 7");

  await club.stop();
  await sees(page, "Cannot reach the laptop");
  await tap(page, "Clubs", "Bob & Dee took 8", "Save");
  await sees(page, "will be sent by itself");
  await club.serve("--new-links");
  await sees(page, "This link has been cut off");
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

test("Solo and Knock-Out are set up and scored, and a rubber by the keyboard alone", async (t) => {
  const club = await Club.open(t);
  const page = await club.phone("score");
  const start = async (game) => {
    await page.getByRole("textbox").fill("Ann, Bob, Cal, Dee");
    await tap(page, "Next");
    await page.getByLabel("Game").first().selectOption(game);
    await page.getByLabel("Partners").waitFor({ state: "detached" });
    await tap(page, "Start");
    await sees(page, /^Saved$/);
  };
  await start("solo");
  await save(page, "Ann called", "Prop", "Cal accepted", "Took 9");
  await save(page, "Bob called", "Prop", "Dee accepted", "Misère", "Lost", "Revoke", "Cal revoked");
  await tap(page, "Passed");
  await sees(page, "All passed: nothing is paid");
  await tap(
    page,
    "Sheet",
    "End, join, more",
    "End the Solo sitting now",
    "Close it",
    "Other players, or another game",
  );
  assert.equal(club.entries(1), "ann prop cal 9; bob misere lost revoke cal; pass");

  await start("knockout");
  await tap(page, "Hearts", "Ann took 5", "Bob took 3");
  await sees(page, "That makes 8 tricks, and this deal has 7.");
  await save(page, "Bob took 2");
  assert.equal(await control(page, "Cal took 1").count(), 0);
  await save(page, "Spades", "Bob took 6");
  await sees(page, "Bob wins");

  club.play(`${OPEN} --rules short`);
  await followsTo(page, "/sheet/3");
  for (const name of ["Spades", "Bob & Dee took 9", "Save"]) {
    const isFocused = () => control(page, name).evaluate((key) => key === document.activeElement);
    for (let tabs = 0; !(await isFocused()); tabs++) {
      assert.ok(tabs < 30, name);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press(name === "Save" ? "Enter" : "Space");
  }
  await sees(page, /^Saved$/);
  assert.equal(await page.evaluate("document.activeElement.textContent"), "Save");
  assert.equal(club.entries(3), "s ew 9");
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

test("Contract Whist is bid and played on phones, and then a tally is kept", async (t) => {
  const club = await Club.open(t);
  club.play("new Ann Bob Cal --rules contract --set hands=3,2 --stake 10p");
  const [ann, bob] = [await club.phone("score"), await club.phone("score")];
  const hall = await club.phone("watch");

  await tap(ann, "Bob bids 2", "Cal bids 0");
  await control(ann, "Ann bids 1").and(ann.locator("[aria-disabled]")).waitFor();
  assert.equal(await ann.locator("[aria-disabled]").count(), 1);
  await save(ann, "Ann bids 0");
  assert.equal(club.entries(1), "bid ann 0 bob 2 cal 0");
  await Promise.all([bob, hall].map((page) => sees(page, /bid 2/)));

  await tap(bob, "Save");
  await sees(bob, "Not stored");
  await save(bob, "Cal took one more");
  await scores(ann, "10:12:1");
  await save(ann, "Cal bids 1", "Ann bids 1", "Bob bids 1");
  await tap(ann, "Bob took one fewer", "Save");
  await sees(hall, "Ann wins");
  assert.deepEqual(club.whist("show").scores, { Ann: 21, Bob: 12, Cal: 12 });

  await sees(ann, "Ann wins");
  club.play("new Ann Bob Cal --rules tally");
  await followsTo(ann, "/sheet/2");
  await ann.getByRole("textbox", { name: "Ann" }).fill("6");
  await tap(ann, "Plus or minus: Bob");
  await ann.keyboard.type("2");
  await ann.getByRole("textbox", { name: "Cal" }).fill("-4");
  await save(ann);
  await scores(ann, "+6:-2:-4");
  assert.equal(club.entries(2), "ann 6 bob -2 cal -4");
  assert.equal(await ann.getByRole("textbox", { name: "Ann" }).inputValue(), "");
});

test("the big screen pages by itself through a drive of sixty", async (t) => {
  const club = await Club.open(t);
  const room = Array.from({ length: 60 }, (_, guest) => `Guest ${guest + 10}`);
  club.whist("new", "--rules", "drive", room.join(","));
  club.play(Array.from({ length: 15 }, (_, table) => `t${table + 1} ns 8`).join(";"));
  const page = await club.phone("watch", { viewport: HALL });
  await page.clock.install();
  await page.reload();

  const shown = new Set();
  for (let turns = 0; turns < 8; turns++) {
    const names = await page
      .locator(".pane")
      .last()
      .evaluate((pane) => {
        const isClear = (cell) => {
          const { left, top, bottom } = cell.getBoundingClientRect();
          return [top + 2, bottom - 2].every(
            (y) => document.elementFromPoint(left + 2, y) === cell,
          );
        };
        return [...pane.querySelectorAll("td.text")]
          .filter(isClear)
          .map((cell) => cell.textContent);
      });
    assert.ok(names.length < 20);
    names.forEach((name) => shown.add(name));
    await page.clock.runFor(8000);
  }
  assert.deepEqual([...shown].sort(), room);
});

test("the evening's result is offered for copying", async (t) => {
  const club = await Club.open(t);
  club.play(`${OPEN}; result ann 8`);
  const page = await club.phone("score");
  await go(page, "/evening");
  await page.getByText("To paste into a chat").click();
  await tap(page, "Copy");
  await sees(page, "Copied");
  await go(page, "/new");
  await page.getByRole("textbox").press("Control+V");
  assert.equal(await page.getByRole("textbox").inputValue(), club.whist("share").text);
});

test("names are read a line at a time, and one like a known name is asked about", async (t) => {
  const club = await Club.open(t);
  club.play("new Margaret Bob Cal Dee; result ns 4");
  const page = await club.phone("organise");
  await go(page, "/new");
  await page.getByRole("textbox").fill("Edna Clarke\nTom Smith\nmarg");
  await tap(page, "Next");
  await sees(page, "That is only Edna Clarke, Tom Smith and marg");
  await tap(page, /^A tally/, "Start");
  assert.equal(club.whist("history").sheets.length, 1);
  await page.getByLabel("has Margaret, but no marg").selectOption("It is Margaret");
  await tap(page, "Start");
  await sees(page, /^Saved$/);

  await go(page, "/sheet/2/more");
  await page.getByLabel("Who has come?").fill("Eve and Bobb");
  await page.keyboard.press("Enter");
  await sees(page, "has Bob, but no Bobb");
  await tap(page, "It is Bob");
  await sees(page, "Eve and Bob joined");
  assert.deepEqual(club.whist("show").players, [
    "Edna Clarke",
    "Tom Smith",
    "Margaret",
    "Eve",
    "Bob",
  ]);
});
