// A school's year from the laptop's browser alone, as `whist open` serves it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { Club, LAPTOP, add, control, save, sees, tap, unfold } from "./club.js";

const LAST_YEAR = `Date,Ann,Bob,Cal,Dee,Biscuits
2025-01-07,4,-4,4,-4,2
2025-01-14,-1,1,1,-1,3
2025-01-21,9,9,-9,-9,1
`;

test("set-up, play, last year's spreadsheet, print, a copy and a second group", async (t) => {
  const club = await Club.open(t, 16, ["Friday school"], "open");
  const page = await club.phone("organise", { viewport: LAPTOP });

  await tap(page, "New game");
  await add(page, "Ann", "Bob", "Cal", "Dee");
  await page.getByLabel("Add a player").fill("ann");
  await tap(page, "Start");
  await sees(page, "named twice");
  await page.getByLabel("Add a player").fill("");
  await tap(page, "Change partners", "10p");
  await page.getByLabel("Cal deals first").check();
  await unfold(page, "House rules");
  await page.getByLabel("Do honours score?").selectOption("false");
  for (const game of ["contract", "short"]) {
    await page.getByLabel("Game").first().selectOption(game);
    // A choice outlasts a reload once it is in the address.
    await page.waitForURL((address) => address.searchParams.get("rules") === game);
  }
  await sees(page, "Ann & Bob v");
  await page.reload();
  await tap(page, "Start");
  await sees(page, "Cal deals");
  assert.equal(await control(page, /honours/).count(), 0);
  await save(page, "Hearts", "Ann & Bob took 11");
  await save(page, "Clubs", "Ann & Bob took 11");
  await tap(page, "Stop for tonight", "Record these as paid");
  await sees(page, "Recorded 2 payments.");

  await tap(page, "More", /^Copies and spreadsheets/);
  const file = { name: "2025.csv", mimeType: "text/csv", buffer: Buffer.from(LAST_YEAR) };
  await page.getByLabel(/^The file/).setInputFiles(file);
  await page.getByLabel(/^What .*Biscuits/).selectOption("ignore");
  await tap(page, "Leave out row 4");
  await control(page, "Count row 4").waitFor();
  await tap(page, /^As a tally with each row/, "Bring it in");
  await sees(page, "Tue 14 Jan 2025");
  assert.equal(club.whist("history").sheets.length, 3);

  await tap(page, "League");
  await page.getByLabel("When").selectOption("2026");
  await page.locator(".league tr", { hasText: "+8" }).nth(1).waitFor();
  await tap(page, "Print");
  await page.evaluate("window.print = () => (document.title = 'Printed')");
  await tap(page, "Print this page");
  assert.equal(await page.title(), "Printed");
  await tap(page, "Back", "More", /^Copies and spreadsheets/);
  const [copy] = await Promise.all([page.waitForEvent("download"), tap(page, "Save a copy")]);
  assert.equal(copy.suggestedFilename(), "whist-2026-03-07.json");
  assert.equal(JSON.parse(readFileSync(await copy.path(), "utf8")).sheets.length, 3);

  await tap(page, "Play", "New game");
  await add(page, "Mum", "Dad", "Kit", "Lou");
  await tap(page, "Start", "Start a group for them");
  await page.getByLabel("Its name").fill("Family");
  await tap(page, "Start the group", "Start");
  await sees(page, "Sheet 1: Mum & Kit v Dad & Lou.");
  await tap(page, "Sheet", "More", /^Groups/, "Open Friday school", /^Same again/);
  await sees(page, "Sheet 4: Ann & Bob v");
});
