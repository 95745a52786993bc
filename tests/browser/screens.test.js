// Every screen, at every size, light and dark. With PICTURES set to a folder, each is saved there.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";

import axe from "axe-core";

import { Club, HALL, PHONE, go, save, sees, tap } from "./club.js";

const PLAIN = ["Ann", "Bob", "Cal", "Dee", "Eve"];
const AWKWARD = [
  "Wolfeschlegelsteinhausenbergerdorff-Smit",
  "李小龙",
  "Mary Margaret Featherstonehaugh-Cholmley",
  "<b>O'Neil\"",
  "山田花子",
];

const LOOKS = {
  phone: { names: PLAIN, viewport: PHONE, groups: ["Family", "Friday school"] },
  "phone-dark-awkward": { names: AWKWARD, viewport: PHONE, colorScheme: "dark" },
  "phone-large-text": { names: PLAIN, viewport: PHONE, text: 2 },
  "tablet-awkward": { names: AWKWARD, viewport: { width: 820, height: 1180 } },
  "hall-dark": { names: PLAIN, viewport: HALL, colorScheme: "dark", groups: ["Family", "Hall"] },
};

/** Runs in the page. */
function faultsOfLayout({ mustFit, isRoomy }) {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
  const faults = [];
  if (scrollWidth > clientWidth) faults.push(`scrolls sideways by ${scrollWidth - clientWidth}`);
  if (mustFit && scrollHeight > clientHeight)
    faults.push(`scrolls by ${scrollHeight - clientHeight}`);
  for (const table of document.querySelectorAll(":not(.stats) > .card:not(.grid) > .scroll")) {
    if (isRoomy && table.scrollWidth > table.clientWidth) faults.push("a table is cut off");
  }
  for (const target of document.querySelectorAll("a, button, input, select, textarea, summary")) {
    const { width, height } = target.getBoundingClientRect();
    if (target.checkVisibility() && Math.min(width, height) < 43.99) {
      faults.push(`${target.textContent} is ${width} by ${height}`);
    }
  }
  return faults;
}

for (const [look, { names, text, groups, ...options }] of Object.entries(LOOKS)) {
  test(`every screen is whole, easy to tap and passes axe: ${look}`, async (t) => {
    const club = await Club.open(t, text && 16 * text, groups);
    const [ann, bob, cal, dee] = names;
    const [us, them] = [`${ann} & ${cal}`, `${bob} & ${dee}`];
    const page = await club.phone("organise", {
      ...options,
      deviceScaleFactor: options.viewport === PHONE ? 2 : 1,
    });
    if (text)
      assert.equal(
        await page.evaluate("getComputedStyle(document.documentElement).fontSize"),
        "32px",
      );

    const faults = [];
    let pictures = 0;
    async function check(screen, mustFit = false) {
      await page.waitForLoadState();
      if (process.env.PICTURES) {
        const name = `${look}-${String(++pictures).padStart(2, "0")}-${screen}.png`;
        await page.screenshot({ path: join(process.env.PICTURES, name), fullPage: true });
      }
      const found = await page.evaluate(faultsOfLayout, {
        mustFit: mustFit && !text,
        isRoomy: !text,
      });
      await page.evaluate(axe.source);
      for (const { id, nodes } of (await page.evaluate("axe.run()")).violations) {
        found.push(`${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`);
      }
      faults.push(...found.map((fault) => `${screen}: ${fault}`));
    }
    async function visit(screen, path, mustFit) {
      await go(page, path);
      await check(screen, mustFit);
    }

    await visit("first-players", "/new");
    club.whist("import", "examples/invented-season.csv", "--settled");
    await visit("players", "/new");
    await page.getByRole("textbox").fill(names.join(", "));
    await tap(page, "Next");
    await page.getByLabel("Stake a point").fill("10p");
    await page.getByText("House rules").click();
    await check("terms");
    await tap(page, "Start");
    await sees(page, /^Saved$/);
    const sheet = new URL(page.url()).pathname;
    await check("pad-new", true);
    await save(page, "Clubs", `${them} took 11`);
    await save(page, "Hearts", `${us} took 8`, `${us} held 3 honours`);
    await check("pad-saved", true);
    await tap(page, "Diamonds", `${us} took 7`);
    await sees(page, "a treble");
    await check("pad-chosen", true);
    await tap(page, "Revoke", `${them} revoked`);
    await sees(page, "choose the penalty");
    await check("pad-revoke");
    await tap(page, "Save");
    await sees(page, "Which penalty");
    await check("penalty");
    await tap(page, /^Add 3/);
    await sees(page, /^Saved$/);

    await page.context().setOffline(true);
    await tap(page, "Spades", `${them} took 8`, "Save");
    await sees(page, "will be sent by itself");
    await check("unsent");
    club.whist("deal", "s ew 8");
    await page.context().setOffline(false);
    await sees(page, "changed meanwhile");
    await check("stale");
    await tap(page, "Leave it as it is");

    await visit("watch-rubber", "/watch", options.viewport !== PHONE);
    await visit("sheet", `${sheet}/deals`);
    await visit("rules", `${sheet}/rules`);
    await visit("more", `${sheet}/more`);
    await visit("correct", `${sheet}/deal/2`, true);
    club.whist("deal", "d ns 13");
    await visit("result", sheet);
    await tap(page, "Undo");
    await sees(page, "Change what has been counted?");
    await check("consent");
    await tap(page, "Cancel", /^Cut/, "We cut the pack");
    await sees(page, "card?");
    await check("cut");
    await tap(page, "Cancel");
    await visit("watch-result", "/watch", options.viewport !== PHONE);
    await go(page, "/evening");
    await page.getByText("To paste into a chat").click();
    await check("evening");
    club.whist("pay", bob, ann, "10p");
    await visit("balances", "/balances");
    await visit("history", "/history?when=2026-03");
    await visit("stats", "/stats");
    await visit("codes", "/codes");

    const solo = club.whist("new", "--rules", "solo", names.slice(0, 4).join(",")).sheet;
    await go(page, `/sheet/${solo}`);
    await save(page, `${bob} called`, "Misère", "Made");
    await tap(page, `${ann} called`, "Prop", `${cal} accepted`, "Took 9");
    await sees(page, "needing 8");
    await check("solo", true);
    await visit("solo-sheet", `/sheet/${solo}/deals`);
    const knockout = club.whist("new", "--force", "--rules", "knockout", names.join(",")).sheet;
    await go(page, `/sheet/${knockout}`);
    await save(page, "Hearts", `${ann} took 3`, `${bob} took 2`, `${cal} took 1`, `${dee} took 1`);
    await check("knockout", true);
    await visit("tonight", "/tonight");
    await visit("watch-tables", "/watch", options.viewport !== PHONE);

    for (const number of [solo, knockout]) club.whist("end", "--void", String(number));
    const five = names.join(",");
    const contract = club.whist("new", "--rules", "contract", five).sheet;
    club.play("bid 2 0 1 3 0; took 2 0 1 3 1");
    await go(page, `/sheet/${contract}`);
    await tap(page, `${cal} bids 1`, `${dee} bids 0`, `${names[4]} bids 2`, `${ann} bids 1`);
    await page.locator("[aria-disabled]").waitFor();
    await check("contract-bids", true);
    await save(page, `${bob} bids 1`);
    await tap(page, `${cal} took one more`);
    await check("contract-tricks", true);
    await visit("watch-contract", "/watch", options.viewport !== PHONE);
    await visit("contract-sheet", `/sheet/${contract}/deals`);
    await visit("contract-correct", `/sheet/${contract}/deal/1`);
    const tally = club.whist("new", "--force", "--rules", "tally", five).sheet;
    club.play("12 -3 -3 -3 -3");
    await visit("tally", `/sheet/${tally}`, true);
    await visit("tally-sheet", `/sheet/${tally}/deals`);

    for (const number of [contract, tally]) club.whist("end", "--void", String(number));
    const room = [...names, ...Array.from({ length: 55 }, (_, guest) => `Guest ${guest + 10}`)];
    club.whist("new", "--rules", "drive", "--title", "Harvest drive", room.join(","));
    club.play(
      Array.from({ length: 27 }, (_, deal) => `t${(deal % 15) + 1} ns ${7 + (deal % 5)}`).join(";"),
    );
    await visit("watch-drive", "/watch", options.viewport !== PHONE);
    const drive = `/sheet/${club.whist("show").sheet}`;
    const { rounds, players } = club.whist("show");
    const [early, late] = [0, 14].map((table) => players.indexOf(rounds[1].tables[table][0]));
    await visit("drive-names", `${drive}/players`);
    await visit("drive-table", `${drive}/player/${late}`, true);
    await visit("drive-next", `${drive}/player/${early}`, true);
    await visit("drive-card", `${drive}/player/${early}/card`);
    await visit("drive-correct", `${drive}/player/0/round/1?grid`, true);
    await go(page, `${drive}/player/${late}`);
    await tap(page, new RegExp(`^${rounds[1].tables[14][0]} .* took 8`));
    club.whist("deal", "t15 ew 9");
    await tap(page, "Save");
    await sees(page, "Two phones disagree");
    await check("drive-disagreement");
    await visit("drive-grid", drive);
    await go(page, `${drive}/more`);
    for (const title of await page.locator("summary").all()) await title.click();
    await check("drive-more");
    club.whist(
      "amend",
      "--set",
      "places=3",
      "--class",
      `ladies=${room.slice(0, 30)}`,
      "--class",
      `gents=${room.slice(30)}`,
    );
    club.play("8; 8; 9; 10; 3; 4; end");
    await visit("watch-prizes", "/watch", options.viewport !== PHONE);
    await visit("drive-result", `${drive}/player/0`);
    const cards = club.whist("new", "--rules", "drive", "--set", "movement=cards", five).sheet;
    club.play("80 75; 79");
    await visit("drive-totals", `/sheet/${cards}/player/2`);
    await visit("drive-cards", `/sheet/${cards}`);
    await visit("no-such-page", "/nowhere");
    await page.context().clearCookies();
    await visit("shut-out", "/tonight");
    assert.deepEqual(faults, []);
  });
}
