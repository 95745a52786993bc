// Every screen, at every size, light and dark. With PICTURES set to a folder, each is saved there.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";

import axe from "axe-core";

import {
  Club,
  HALL,
  LAPTOP,
  PHONE,
  ROOT,
  add,
  go,
  picture,
  save,
  sees,
  tap,
  unfold,
} from "./club.js";

const PLAIN = ["Ann", "Bob", "Cal", "Dee", "Eve", "Fay", "Gus"];
const LONG = [
  "Margaret Hillingdon",
  "Margaret Woodhouse",
  "Bartholomew Smith",
  "Christine",
  "Christina",
  "Maximilian Oakes",
  "Wilhelmina Penrose",
];
const AWKWARD = [
  "Wolfeschlegelsteinhausenbergerdorff-Smit",
  "李小龙",
  "Mary Margaret Featherstonehaugh-Cholmley",
  "<b>O'Neil\"",
  "山田花子",
  "Zoë",
  "Zoe",
];

const LOOKS = {
  phone: { names: PLAIN, viewport: PHONE, groups: ["Family", "Friday school"] },
  "phone-long": { names: LONG, viewport: PHONE },
  "phone-dark-awkward": { names: AWKWARD, viewport: PHONE, colorScheme: "dark" },
  "phone-large-text": { names: PLAIN, viewport: PHONE, text: 2 },
  "laptop-long": { names: LONG, viewport: LAPTOP },
  "hall-dark": { names: LONG, viewport: HALL, colorScheme: "dark", groups: ["Family", "Hall"] },
};

/** Runs in the page. */
function faultsOfLayout({ mustFit, isRoomy }) {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const faults = [];
  if (scrollWidth > clientWidth) faults.push(`scrolls sideways by ${scrollWidth - clientWidth}`);
  if (mustFit && scrollHeight > clientHeight)
    faults.push(`scrolls by ${scrollHeight - clientHeight}`);
  if (isRoomy) {
    const tables = ":not(.stats) > .card:not(.grid, .stats) > .scroll:not(.cells)";
    for (const box of all(
      `${tables}, .card, .deals:not(.wide) :is(th, td), .board li, .keys button`,
    )) {
      if (box.scrollWidth > box.clientWidth + 1)
        faults.push(`${box.textContent.slice(0, 60)} is cut off`);
    }
    for (const button of all("[data-saves]")) {
      if (button.getBoundingClientRect().bottom > innerHeight) faults.push("Save is out of view");
    }
  }
  for (const target of all("a, button, input, select, textarea, summary")) {
    const tapped = target.matches(".ticks input") ? target.closest("label") : target;
    const { width, height } = tapped.getBoundingClientRect();
    if (Math.min(width, height) < 43.99)
      faults.push(`${tapped.textContent} is ${width} by ${height}`);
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
      const fullPage =
        !screen.startsWith("first-screen") && (await page.locator(".pad").count()) === 0;
      await picture(page, `${look}-${String(++pictures).padStart(2, "0")}-${screen}`, fullPage);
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

    await visit("play-empty", "/tonight");
    await visit("set-up-empty", "/new");
    await go(page, "/files");
    await check("files");
    await page.getByLabel(/^The file/).setInputFiles(join(ROOT, "examples/invented-season.csv"));
    await page.waitForURL(/import/);
    await check("import");
    club.whist("import", "examples/invented-season.csv", "--settled");
    await visit("set-up-known", "/new?here=yes");
    await add(page, ...names.slice(0, 5));
    await tap(page, "10p");
    await check("first-screen-set-up");
    await unfold(page, "House rules");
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
    await go(page, `${sheet}/deals`);
    await tap(page, "Deal 2");
    await check("sheet");
    await visit("rules", `${sheet}/rules`);
    await visit("end-or-change", `${sheet}/more`);
    await go(page, `${sheet}/people`);
    await unfold(page, bob);
    await check("people");
    await visit("play-open", "/tonight");
    await visit("correct", `${sheet}/deal/2`, true);
    club.whist("deal", "d ns 13");
    await visit("result", sheet);
    await tap(page, "Undo");
    await sees(page, "Undo deal 5?");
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
    await visit("play-again", "/tonight");
    await visit("money", "/balances");
    await visit("statement", `/balances/statement?${new URLSearchParams({ player: bob })}`);
    await visit("history", "/history?most=6");
    await visit("league", "/stats");
    await visit("league-in-full", "/stats?full=yes");
    await page.goBack();
    await page.locator(".league a").first().click();
    await sees(page, "Best partner");
    await check("player");
    await visit("more", "/more");
    await visit("players", "/players");
    club.whist("season", "Winter", "--since", "2025-10-01", "--until", "2026-03-31");
    await visit("seasons", "/seasons");
    await visit("any-rules", "/rules?rules=contract");
    await visit("codes", "/codes");

    const solo = club.whist("new", "--rules", "solo", names.slice(0, 4).join(",")).sheet;
    await go(page, `/sheet/${solo}`);
    await save(page, `${bob} called`, "Misère", "Made");
    await tap(page, `${ann} called`, "Prop", `${cal} accepted`, "Took 9");
    await sees(page, "needing 8");
    await check("solo", true);
    club.whist("amend", String(solo), "--rules", "wiezen");
    await visit("wiezen", `/sheet/${solo}`, true);
    await visit("solo-sheet", `/sheet/${solo}/deals`);
    const [five, seven] = [names.slice(0, 5).join(","), names.join(",")];
    const knockout = club.whist("new", "--force", "--rules", "knockout", five).sheet;
    await go(page, `/sheet/${knockout}`);
    await save(page, "Hearts", `${ann} took 3`, `${bob} took 2`, `${cal} took 1`, `${dee} took 1`);
    await check("knockout", true);
    await visit("tonight", "/tonight");
    await visit("watch-tables", "/watch", options.viewport !== PHONE);

    for (const number of [solo, knockout]) club.whist("end", "--void", String(number));
    const contract = club.whist(
      "new",
      "--rules",
      "contract",
      "--set",
      "hands=7,6,5,4,3,2,1,1,2,3,4,5,6,7",
      seven,
    ).sheet;
    const taken = [7, 6, 5, 4, 3, 2, 1, 1, 2, 3, 4, 5, 6].map((cards, deal) => {
      const tricks = names.map((_, seat) => Number((seat + 3 * deal) % 7 < cards));
      return `bid 1 1 0 0 0 ${cards === 2 ? 1 : 0} 0; took ${tricks.join(" ")}`;
    });
    club.play(taken.join(";"));
    await go(page, `/sheet/${contract}`);
    await tap(page, ...names.slice(0, 6).map((name) => `${name} bids 1`));
    await page.locator("[aria-disabled]").waitFor();
    await check("contract-bids", true);
    await save(page, `${names[6]} bids 0`);
    await tap(page, `${cal} took 2`);
    await check("contract-tricks", true);
    await visit("watch-contract", "/watch", options.viewport !== PHONE);
    await visit("contract-sheet", `/sheet/${contract}/deals`);
    await check("first-screen-contract-sheet");
    const deals = page.locator("[data-unfolds]");
    await deals
      .first()
      .evaluate((deal) => scrollBy(0, deal.closest("table").getBoundingClientRect().top));
    const { y, height } = await deals.nth(9).boundingBox();
    if (!text) assert.ok(y + height <= options.viewport.height - 56, "ten deals to a screen");
    await visit("contract-correct", `/sheet/${contract}/deal/1`);
    const tally = club.whist("new", "--force", "--rules", "tally", seven).sheet;
    club.play("1200 -300 -300 -300 -300 5 -5");
    await visit("tally", `/sheet/${tally}`, true);
    await visit("tally-sheet", `/sheet/${tally}/deals`);

    const ten = club.whist(
      "new",
      "--force",
      "--rules",
      "contract",
      "--set",
      "hands=10,9",
      five,
    ).sheet;
    await visit("contract-ten-cards", `/sheet/${ten}`, true);

    await go(page, "/tonight");
    for (const number of [contract, tally, ten]) club.whist("end", "--void", String(number));
    const room = [...names, ...Array.from({ length: 53 }, (_, guest) => `Guest ${guest + 10}`)];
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
    const player = await club.phone("score");
    await go(player, `${drive}/player/${late}`);
    await tap(player, new RegExp(`^${rounds[1].tables[14][0]} .* took 8`));
    club.whist("deal", "t15 ew 9");
    await tap(player, "Save");
    await sees(player, "The phones disagree");
    await go(page, `${drive}/player/${late}`);
    await check("drive-disagreement");
    await visit("drive-grid", drive);
    await go(page, `/new?rules=drive&players=${encodeURIComponent(names)}`);
    await check("drive-set-up");
    await go(page, `${drive}/people`);
    for (const title of await page.locator("details:not([open]) > summary").elementHandles())
      await title.click();
    await check("drive-people");
    club.whist(
      "amend",
      "--set",
      "places=3",
      "--set",
      "deals=4",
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
    await visit("first-screen-gone", "/nowhere");
    await page.context().clearCookies();
    await visit("shut-out", "/tonight");
    assert.equal(faults.join("\n"), "");
  });
}
