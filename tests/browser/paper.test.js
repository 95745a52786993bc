// What is printed takes the pages that it should, on either size of paper.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";

import { Club } from "./club.js";

/** The most pages that a report takes. */
async function pages(club, ...words) {
  const file = join(club.folder, "report.html");
  club.whist("report", "--force", "--output", file, ...words);
  const page = await club.browser.newPage();
  await page.goto(pathToFileURL(file).href);
  const counts = [];
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format, preferCSSPageSize: false })).toString("latin1");
    counts.push(pdf.match(/\/Type \/Page\b/g).length);
  }
  return Math.max(...counts);
}

test("a drive's cards go four to a page, and its result on one", async (t) => {
  const club = await Club.open(t);
  assert.equal(await pages(club, "--blank", "--rules", "drive"), 3);
  for (const size of [33, 64, 200]) {
    const room = Array.from({ length: size }, (_, guest) => `Guest Player${guest + 100}`);
    const [ladies, gents] = [room.slice(0, size / 2), room.slice(size / 2)];
    const rules = ["--rules", "drive", "--set", "movement=cards", "--set", "places=3"];
    const classes = ["--class", `ladies=${ladies}`, "--class", `gents=${gents}`];
    const sheet = String(club.whist("new", room.join(","), ...rules, ...classes).sheet);
    assert.equal(await pages(club, sheet), Math.ceil(size / 4) + 1, `cards for ${size}`);
    club.play(
      room.map((_, guest) => `${60 + ((guest * 7) % 37)} ${60 + ((guest * 11) % 41)}`).join(";"),
    );
    assert.equal(await pages(club, sheet), 1, `the result for ${size}`);
  }
  const table = ["--rules", "drive", "--set", "movement=progressive", "--title", "Harvest drive"];
  const progressive = club.whist("new", "A,B,C,D,E,F,G,H", ...table).sheet;
  assert.equal(await pages(club, String(progressive)), 3);
});

test("an evening prints on one page, and a season on at most four", async (t) => {
  const club = await Club.open(t);
  const members = Array.from({ length: 24 }, (_, member) => `Member${member + 10}`);
  const day = (week) => new Date(Date.UTC(2025, 0, 2 + 7 * week)).toISOString().slice(0, 10);
  const rubbers = Array.from({ length: 200 }, (_, rubber) => {
    const four = [0, 1, 2, 3].map((seat) => members[(rubber + seat * (1 + (rubber % 5))) % 24]);
    const side = rubber % 3 ? "ns" : "ew";
    return `new ${four.join(" ")} --stake 10p --date ${day(rubber >> 2)}; h ${side} 9 +3; s ${side} 13`;
  });
  club.play(rubbers.join(";"));
  club.whist("settle", "--until", "2025-06", "--record");
  assert.equal(await pages(club, "--since", day(49)), 1);
  assert.ok((await pages(club, "--since", "2025")) <= 4);
  assert.ok((await pages(club, "--since", "2025-11", "--full")) > 4);

  const phone = await club.browser.newPage({ viewport: { width: 390, height: 800 } });
  await pages(club);
  await phone.goto(pathToFileURL(join(club.folder, "report.html")).href);
  for (const text of ["Form", "Form is the last five"]) {
    assert.equal(await phone.getByText(text).filter({ visible: true }).count(), 0);
  }
  assert.deepEqual(await phone.evaluate(brokenAmounts), []);

  for (let week = 0; week < 20; week++) {
    const room = Array.from({ length: 60 }, (_, seat) => `Guest${100 + ((seat + 2 * week) % 100)}`);
    const cards = room.map(
      (_, seat) => `${70 + ((seat * 7 + week) % 19)} ${70 + ((seat * 5) % 17)}`,
    );
    const terms = `--rules drive --set movement=cards --date ${day(week - 52)}`;
    club.play(`new ${room.join(" ")} ${terms}; ${cards.join(";")}`);
  }
  assert.ok((await pages(club, "--season", "2024")) <= 4);
});

/** Runs in the page. */
function brokenAmounts() {
  const broken = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const amount of texts.currentNode.data.matchAll(/[+-]£[\d.]+/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, amount.index);
      range.setEnd(texts.currentNode, amount.index + amount[0].length);
      if (range.getClientRects().length > 1) broken.push(amount[0]);
    }
  }
  return broken;
}
