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
