// A school's second week, from the organiser's phone. With PICTURES set, its screens are saved.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";

import { Club, go, save, sees, tap, unfold } from "./club.js";

test("last week's sheet, a leaver, a change of chairs and strangers", async (t) => {
  const club = await Club.open(t, 16, ["Family", "Friday school"]);
  club.play("new Ann Bob Cal Dee Eve --stake 10p; h ann 11");
  await club.stop();
  club.env.WHIST_NOW = "2026-03-14T20:00:00";
  await club.serve();
  const page = await club.phone("organise");
  async function shows(picture, text) {
    await sees(page, text);
    if (process.env.PICTURES) {
      await page.screenshot({ path: join(process.env.PICTURES, `weeks-${picture}.png`) });
    }
  }

  await shows("1-tonight", "Left open on Sat 7 Mar 2026");
  await tap(page, /Sheet 1/);
  await shows("2-left-open", "What becomes of it?");
  await tap(page, /^Finish it tonight/);
  await save(page, "Clubs", "Ann & Cal took 11");
  await sees(page, "What next?");
  assert.equal(club.whist("show").date, "2026-03-14");

  await tap(page, "People");
  await unfold(page, "Bob");
  await tap(page, "Bob is going home");
  await shows("3-leaver", "Bob owes £0.80.");
  await tap(page, "Paid");
  await sees(page, "Recorded 1 payment.");
  assert.equal(club.whist("payments").payments[0].from, "Bob");

  await go(page, "/new?players=Ann,Cal,Dee,Eve&rules=solo");
  await shows("4-terms", "£0.10 a point is as on sheet 1.");
  await tap(page, "Start");
  await save(page, "Cal called", "Misère", "Made");
  await go(page, "/sheet/2/more");
  await page.getByLabel("Players, clockwise").fill("Cal, Ann, Dee, Eve");
  await tap(page, "Save the heading");
  await shows("5-handing-over", "This would give one player the score of another");
  await tap(page, "Cancel");
  await go(page, "/sheet/2/people");
  await unfold(page, "Cal");
  await tap(page, "Cal changed chairs with Ann");
  await shows("6-swapped", "Cal and Ann changed chairs");
  assert.equal(club.whist("show").points.Cal, 36);

  await go(page, "/evening");
  await shows("7-evening", "Sheet 2 is still open, and does not count");
  await go(page, "/new?players=Mum,Dad,Kit,Lou");
  assert.equal(await page.getByLabel("Stake a point").inputValue(), "");
  await tap(page, "Start");
  await shows("8-strangers", "Are they a new group?");
  await tap(page, "Keep their score here");
  await sees(page, "Mum & Kit v Dad & Lou");
});
