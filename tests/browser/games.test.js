// Each game's pad and screens, in real Chromium.

import assert from "node:assert/strict";
import test from "node:test";

import {
  Club,
  HALL,
  PHONE,
  add,
  control,
  followsTo,
  go,
  picture,
  save,
  scores,
  sees,
  tap,
  unfold,
} from "./club.js";

const OPEN = "new Ann Bob Cal Dee --stake 10p";

test("Solo and Knock-Out are set up and scored, and a rubber by the keyboard alone", async (t) => {
  const club = await Club.open(t);
  const page = await club.phone("score");
  const start = async (game) => {
    await page.getByLabel("Game").first().selectOption(game);
    await tap(page, "Start");
    await sees(page, /^Saved$/);
  };
  await tap(page, "New game");
  await add(page, "Ann", "Bob", "Cal", "Dee");
  await start("solo");
  await save(page, "Ann called", "Prop", "Cal accepted", "Took 9");
  await save(page, "Bob called", "Prop", "Dee accepted", "Misère", "Lost", "Revoke", "Cal revoked");
  await tap(page, "Passed");
  await sees(page, "All passed: nothing is paid");
  await tap(
    page,
    "Sheet",
    "End or change",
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

test("Belgian whist is played at a table's own prices, and a tally by partners", async (t) => {
  const club = await Club.open(t);
  const page = await club.phone("score");
  const enter = async (label, value) => {
    await label.fill(value);
    await label.blur();
  };
  await tap(page, "New game");
  await add(page, "Ann", "Bob", "Cal", "Dee");
  await page.getByLabel("Game").first().selectOption("wiezen");
  await page.getByLabel("The price of troela").waitFor({ state: "attached" });
  await unfold(page, "House rules");
  await enter(page.getByLabel("The price of troel", { exact: true }), "5");
  await unfold(page, "Add a call of your own");
  await enter(page.locator("[name='set.solo.0.name']"), "Piccolo");
  await sees(page, "The call piccolo has no price");
  await enter(page.locator("[name='set.solo.0']"), "4");
  await enter(page.locator("[name='set.solo.0.needs']"), "1");
  await unfold(page, "Troela: 9 tricks");
  await page.getByLabel("We do not play troela").check();
  await picture(page, "wiezen-set-up");
  await tap(page, "Start");
  await sees(page, /^Saved$/);

  await tap(page, "Ann called", "Troel", "Cal accepted", "Took 9");
  await sees(page, "(5, and 2 for 1 overtrick)");
  await picture(page, "wiezen-troel", false);
  assert.equal(await page.evaluate("document.documentElement.scrollHeight"), PHONE.height);
  await save(page);
  await tap(page, "Ann called", "Misère", "Made", "Bob called it too, and lost it");
  await picture(page, "wiezen-miseres", false);
  await save(page);
  await save(page, "Dee called", "Piccolo", "Made");
  const { rules, points } = club.whist("show");
  assert.equal(rules.calls.length, 12);
  assert.deepEqual(points, { Ann: 31, Bob: -39, Cal: 3, Dee: 5 });

  club.whist("end");
  await go(page, "/new?players=Ann,Bob,Cal,Dee&rules=tally");
  await unfold(page, "House rules");
  await page.getByLabel("Who pays whom?").locator("[value=winner]").check();
  await page.getByLabel("Which total wins?").selectOption("lowest");
  await page.getByLabel("two partnerships").selectOption("true");
  await enter(page.getByLabel("At what total"), "100");
  await sees(page, "Ann & Cal v Bob & Dee");
  await tap(page, "Start");
  for (const [ours, theirs] of [
    ["60", "5"],
    ["40", "30"],
  ]) {
    await page.getByLabel("Ann & Cal", { exact: true }).fill(ours);
    await page.getByLabel("Bob & Dee", { exact: true }).fill(theirs);
    await picture(page, "tally-partners", false);
    await save(page);
  }
  await sees(page, "Bob and Dee win, with 35");
  await picture(page, "tally-result");
  await go(page, "/sheet/2/deals");
  await picture(page, "tally-sheet");
  assert.deepEqual(club.whist("show").points, { Ann: -2, Bob: 2, Cal: -2, Dee: 2 });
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
  await sees(bob, "2 of 3");

  await tap(bob, "Save");
  await sees(bob, "Not stored");
  await save(bob, "Cal took 1");
  assert.equal(await bob.getByText("Not stored").count(), 0);
  await scores(hall, "10:12:1");
  await control(ann, "Cal bids 1").waitFor();
  await save(ann, "Cal bids 1", "Ann bids 1", "Bob bids 1");
  await tap(ann, "Bob took 0", "Save");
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
  await page.evaluate(() => document.body.append(document.createElement("textarea")));
  const blank = page.locator("body > textarea");
  await blank.press("Control+V");
  assert.equal(await blank.inputValue(), club.whist("share").text);
});

test("a name like a known one is asked about, at set-up and on coming late", async (t) => {
  const club = await Club.open(t);
  club.play("new Margaret Bob Cal Dee; result ns 4");
  const page = await club.phone("organise");
  await go(page, "/new");
  await add(page, "Edna Clarke", "Tom Smith", "marg");
  await page.getByLabel("Game").first().selectOption("tally");
  await tap(page, "Start");
  assert.equal(club.whist("history").sheets.length, 1);
  await page.getByLabel("has Margaret, but no marg").selectOption("It is Margaret");
  await tap(page, "Start");
  await sees(page, /^Saved$/);

  await go(page, "/sheet/2/people");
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

test("figures stay with their people when someone leaves, and a fraction is named", async (t) => {
  const club = await Club.open(t);
  club.play("new Ann Bob Cal Dee --rules tally");
  const page = await club.phone("score");
  const field = (name) => page.getByRole("textbox", { name });
  await field("Dee").fill("1.5");
  await tap(page, "Save");
  await sees(page, "Dee: give a whole number");
  await field("Dee").fill("-12");
  await field("Cal").fill("1");
  club.whist("amend", "--leave", "Bob");
  await field("Bob").waitFor({ state: "detached" });
  await page.keyboard.type("2");
  await tap(page, "Save", /^Go ahead/);
  await sees(page, /^Saved$/);
  assert.equal(club.entries(1), "cal 12 dee -12");
});

test("bids outlast a look at the sheet, and any that lose their keys are named", async (t) => {
  const club = await Club.open(t);
  club.play("new Ann Bob Cal --rules contract --set hands=3,2");
  const page = await club.phone("score");
  await tap(page, "Bob bids 2", "Cal bids 1", "Sheet", "Score");
  await sees(page, "3 of 3");
  await save(page, "Ann bids 1");
  assert.equal(club.entries(1), "bid ann 1 bob 2 cal 1");
  await tap(page, "Bob took 1");
  club.whist("deal", "took ann 0 bob 2 cal 1");
  await sees(page, "and so not saved: Bob took 1.");
});

test("a revoke that is cancelled is not in the deal", async (t) => {
  const club = await Club.open(t);
  club.play(OPEN);
  const page = await club.phone("score");
  await tap(page, "Hearts", "Ann & Cal took 7", "Revoke", "Bob & Dee revoked", "Save", "Cancel");
  await save(page);
  await tap(page, "Clubs", "Ann & Cal took 7", "Revoke", "Bob & Dee revoked", "Revoke");
  await save(page);
  assert.equal(club.entries(1), "h ns 7; c ns 7");
});
