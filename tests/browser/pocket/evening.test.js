// An evening on one phone, with no server after the first load, and its copies going round.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import axe from "axe-core";

import {
  PHONE,
  ROOT,
  add,
  control,
  hasScores,
  likeWebKit,
  picture,
  save,
  sees,
  tap,
  unfold,
} from "../club.js";
import { WebKitPhone } from "../webkit.js";
import { Site, seeded } from "./pocket.js";

const FOUR = { players: "Ann,Bob,Cal,Dee" };

for (const [engine, open] of Object.entries({
  Chromium: async (site) => likeWebKit((await site.phone()).page),
  WebKit: (site) => WebKitPhone.scanning(site, "app", PHONE),
})) {
  test(`one phone keeps an evening with no server: ${engine}`, async (t) => {
    const site = await Site.open(t);
    const phone = await open(site);
    async function saves(scores, ...names) {
      await phone.tap(...names, "Save");
      await phone.sees(/^Saved$/);
      await phone.waitFor(hasScores, scores);
    }
    await phone.sees("Start a game here");
    site.stop();

    await phone.tap("New game");
    for (const name of ["Ann", "Bob", "Cal", "Dee", "Eve"]) await phone.add(name);
    await phone.sees("waits to cut in");
    await phone.tap("10p", "Start");
    await phone.sees("Ann & Cal v Bob & Dee. Eve waits.");
    await saves("4:0", "Hearts", "Ann & Cal took 8", "Ann & Cal held 3 honours");
    await saves("4:2", "Spades", "Bob & Dee took 8");
    await phone.run(() => location.reload());
    await saves("0:0", "Diamonds", "Ann & Cal took 7");
    await saves("0:1", "Clubs", "Bob & Dee took 7");
    await saves("3:1", "Spades", "Ann & Cal took 9");
    await phone.tap("Undo");
    await phone.waitFor(hasScores, "0:1");
    await phone.tap("Put it back");
    await phone.waitFor(hasScores, "3:1");
    await phone.tap("Sheet", /^Deal 4/, "Correct deal 4");
    await saves("3:2", "Bob & Dee took 8");
    await phone.tap("Hearts", "Bob & Dee took 7", "Revoke", "Bob & Dee revoked", "Save");
    await phone.tap(/^Add 3 points → Ann & Cal 5, Bob & Dee 2: game to Ann & Cal, a double/);
    await phone.sees("Rubber to Ann & Cal");

    await phone.tap("Stop for tonight");
    await phone.sees("Bob pays Ann");
    await phone.sees("1 evening is on this phone, and nowhere else.");
    if (process.env.PICTURES)
      writeFileSync(
        join(process.env.PICTURES, `pocket-evening-${engine}.png`),
        await phone.picture(),
      );
    await phone.tap("League");
    await phone.sees("Points over time");
    await phone.tap("Money", "Paid: Bob to Ann, £0.60");
    await phone.sees("Bob is square");
    await phone.tap("More");
    await phone.sees("Copies and spreadsheets");
    assert.doesNotMatch(await phone.run(() => document.body.innerText), /Codes|laptop/);
  });
}

test("a copy goes to the laptop and back, and to another phone, with nothing doubled", async (t) => {
  const site = await Site.open(t);
  const [phone, other] = [await site.phone(), await site.phone()];
  const { page } = phone;
  await phone.send("new", "new", { ...FOUR, stake: "10p" });
  for (const line of ["h ns 13", "s ns 11"]) await phone.send("sheet/1", "sheet/1/entry", { line });
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files = [] }) => {
      window.shared = text || { name: files[0].name, text: await files[0].text() };
    };
  });
  await phone.go("evening");
  await unfold(page, "To paste into a chat");
  await tap(page, "Share");
  assert.match(await page.evaluate("window.shared"), /Bob pays Ann £0\.80/);
  await tap(page, "Send a copy");
  await page.getByText("nowhere else").waitFor({ state: "detached" });
  const { name, text } = await page.evaluate("window.shared");
  assert.match(name, /^whist-[-\d]+\.txt$/);
  const sent = join(site.folder, name);
  writeFileSync(sent, text);

  assert.equal(site.whist(["import", sent]).sheets, 1);
  site.whist(["amend", "1", "--stake", "20p", "--force"]);
  site.whist(["pay", "Bob", "Ann", "£1.60"]);
  const home = join(site.folder, "home.json");
  site.whist(["export", "--output", home]);
  await other.bringIn(sent);
  await phone.bringIn(home);
  await phone.go("files");
  await other.bringIn(await phone.download("Save a copy"));
  for (const one of [phone, other]) {
    await one.go("balances");
    await control(one.page, "Paid: Dee to Cal, £1.60").waitFor();
    assert.equal((await one.exported()).sheets.length, 1);
  }
});

test("groups, a spreadsheet, a workbook, Print and a drive all work there", async (t) => {
  const site = await Site.open(t);
  const phone = await site.phone();
  const { page } = phone;
  site.stop();
  await phone.choose(join(ROOT, "examples/invented-season.csv"));
  await page.waitForURL(/import/);
  await phone.stopWorker();
  await tap(page, "Bring it in", "Yes, so record the payments");
  await sees(page, /^Saved$/);
  const rubbers = (await phone.exported()).sheets.filter(({ game }) => game === "rubber");
  await phone.go("files");
  const workbook = await phone.download("Save as a spreadsheet");
  assert.equal(
    site.whist(["import", workbook, "--tab", "Deals", "--settled"]).sheets,
    rubbers.length,
  );
  await phone.go("print");
  await control(page, "Print this page").waitFor();
  assert.equal(await page.evaluate("document.styleSheets[0].cssRules.length > 10"), true);

  await phone.go("groups");
  await page.locator("[name=new]").fill("Hall");
  await page.locator("[name=name-here]").fill("School");
  await page.locator("[name=new]").press("Enter");
  await sees(page, "Hall is open");
  await phone.stopWorker();
  await tap(page, "New whist drive");
  await page.locator("select[name=parted]").selectOption("no");
  await add(page, ..."Ada Bea Cis Dot Eva Flo Gwen Hilda".split(" "));
  await tap(page, "Start", "Round 1, table 2: Enter");
  await save(page, /^Eva .* took 9/);
  await control(page, "Round 1, table 2: 9–4").waitFor();
  assert.equal(await control(page, "Codes for phones").count(), 0);
  assert.equal((await phone.exported()).sheets.length, 1);
});

test("an iPhone is led to its Home Screen before the first sheet", async (t) => {
  const site = await Site.open(t);
  const { page } = await site.phone(
    "--user-agent=Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)",
  );
  await sees(page, "First, put Whist on your Home Screen");
  assert.equal(await control(page, "New game").count(), 0);
  await picture(page, "pocket-iphone");
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate("axe.run()")).violations, []);
  await tap(page, "Go on here all the same", "New game");

  await page.addInitScript(() => (navigator.standalone = true));
  await page.goto(site.address);
  await sees(page, "This browser has not promised to keep the scores");
  assert.equal(await page.getByText("Home Screen").filter({ visible: true }).count(), 0);
});

test("it can be installed, and keeps the screen awake only while a sheet is open", async (t) => {
  const site = await Site.open(t);
  const phone = await site.phone();
  const { page, tools } = phone;
  assert.deepEqual((await tools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await phone.send("new", "new", FOUR);
  await phone.go("");
  await save(page, "Hearts", "Ann & Cal took 13");
  assert.equal(await page.evaluate("locks"), 1);
  await save(page, "Hearts", "Ann & Cal took 13");
  assert.equal(await page.evaluate("locks"), 0);
});

/** An export without what is drawn at random or read from the clock. */
function comparable(exported) {
  const isOwn = (key) => ["id", "revisions", "exported"].includes(key);
  return JSON.parse(JSON.stringify(exported, (key, value) => (isOwn(key) ? undefined : value)));
}

test("the same seeded games give the same export from the pocket and from the program", async (t) => {
  const site = await Site.open(t);
  const [phone, random] = [await site.phone(), seeded(1864)];
  const pick = (words) => words.split(" ")[random(words.split(" ").length)];
  const [who, suit] = [() => pick("ann bob cal dee"), () => pick("h d s c")];
  const games = {
    long: [4, () => `${suit()} ${who()} ${7 + random(2)}`],
    wiezen: [25, () => `${who()} ${pick("alone abundance-10 misere solo")} ${random(14)}`],
    solo: [25, () => `ann prop ${pick("bob cal dee")} ${random(14)} revoke ${who()}`],
    tally: [25, () => `${who()} +${3 * random(900)}`],
    contract: [
      12,
      (at) =>
        at % 2
          ? `took ann ${7 - (at >> 1)} bob 0 cal 0 dee 0`
          : `bid ann ${random(2)} bob 0 cal 0 dee 0`,
    ],
    knockout: [1, () => `${suit()} ann 3 bob 4`],
    drive: [10, () => `ann ${random(14)}`],
  };
  for (const [index, [rules, [count, line]]] of Object.entries(games).entries()) {
    const stake = rules === "drive" ? [] : ["--stake", "5p"];
    const [lines, sheet] = [
      Array.from({ length: count }, (_, at) => line(at)),
      `sheet/${index + 1}`,
    ];
    site.whist(["new", FOUR.players, "--rules", rules, ...stake]);
    await phone.send("new", "new", { ...FOUR, rules, stake: "5p", parted: "no" });
    for (const line of lines) {
      site.whist(["deal", line]);
      await phone.send(`${sheet}/more`, `${sheet}/entry`, { line });
    }
    site.whist(["end"]);
    await phone.send(`${sheet}/more`, `${sheet}/status`, { how: "end", consent: "yes" });
  }
  const file = join(site.folder, "laptop.json");
  site.whist(["export", "--output", file]);
  const [ours, theirs] = [await phone.exported(), JSON.parse(readFileSync(file))];
  assert.equal(ours.sheets.length, 7);
  assert.deepEqual(comparable(ours), comparable(theirs));
});
