// Drives run from phones in real Chromium, with the terminal looking on.

import assert from "node:assert/strict";
import test from "node:test";

import { Club, HALL, LAPTOP, control, go, picture, save, sees, tap } from "./club.js";

const TWELVE = "Ann Bob Cal Dee Eve Fay Gus Hal Ivy Jon Kit Lou";

/** A phone whose owner has scanned the code and tapped their name. */
async function phoneOf(club, name) {
  const page = await club.phone("score");
  await tap(page, name);
  await page.waitForURL(/player/);
  return page;
}

test("a progressive drive of three tables, with a disagreement and a latecomer", async (t) => {
  const club = await Club.open(t);
  club.play(`new ${TWELVE} --rules drive --set movement=progressive --set deals=4`);
  const [ann, bob, eve, ivy] = await Promise.all(
    ["Ann", "Bob", "Eve", "Ivy"].map((name) => phoneOf(club, name)),
  );
  const organiser = await club.phone("organise");
  await tap(organiser, /12 players/);
  const hall = await club.phone("watch", { viewport: HALL });
  await sees(ann, "Table 1, North");
  await sees(ann, "With Cal, against Bob & Dee");
  await sees(ann, "hearts");

  // Two phones at one table. Bob's keys stay down while Ann's result comes in.
  await tap(bob, "Ann & Cal took 9");
  await save(ann, "Ann & Cal took 8");
  await sees(ann, "Next: table 2");
  await sees(bob, "In already: Ann & Cal 8, Bob & Dee 5");
  await tap(bob, "Save");
  for (const page of [ann, bob, organiser]) {
    await sees(page, "In the score: Round 1, table 1: Ann & Cal 8, Bob & Dee 5");
    await sees(page, "Sent under Bob's name: Ann & Cal 9, Bob & Dee 4");
  }
  assert.equal(await eve.getByText("disagree").count(), 0);
  assert.equal(club.entries(1), "round 1 table 1 ns 8");
  await sees(hall, "provisional");
  await tap(ann, "Change the score to that");
  await control(organiser, "Round 1, table 1: 9–4").waitFor();
  await organiser.getByText("disagree").waitFor({ state: "detached" });
  await sees(hall, "waiting for tables 2 (Eve) and 3 (Ivy)");

  // A table corrects its own result, and the organiser enters another's.
  await save(eve, "Fay & Hal took 7");
  await sees(eve, "Next: table 2");
  await tap(eve, "Correct");
  await save(eve, "Eve & Gus took 7");
  await sees(eve, "Next: table 3");
  await tap(organiser, "Round 1, table 3: Enter");
  await save(organiser, "Ivy & Kit took 10");
  await sees(ann, "Table 2, North");
  await sees(ivy, "With Dee, against Bob & Gus");

  // Zoe takes Lou's chair before round 2 is dealt.
  await tap(organiser, "People");
  await organiser.getByText("A latecomer takes a leaver's chair").click();
  await organiser.getByLabel("Who takes it?").fill("Zoe");
  await organiser.getByLabel("Whose chair was it?").selectOption("Lou");
  await tap(organiser, "Give them the chair");
  await sees(organiser, "Round 2 now has Zoe at table 3 South");
  const zoe = await phoneOf(club, "Zoe");
  await sees(zoe, "Table 3, South");

  // Bob's phone is out of reach while Ivy enters the same result, which then does no harm.
  await bob.context().setOffline(true);
  await tap(bob, "Bob & Gus took 8", "Save");
  await sees(bob, "Unsent");
  await save(ivy, "Bob & Gus took 8");
  await bob.context().setOffline(false);
  await sees(bob, "That is in already");
  await control(eve, "Correct").waitFor({ state: "detached" });
  await save(ann, "Ann & Hal took 7", "Revoke", "Fay & Kit revoked");
  await save(zoe, "Eve & Zoe took 13");

  // A phone that scans the code again still knows whose it is.
  await ann.goto(club.links.score);
  await sees(ann, "Round 3 of 4");
  const phones = { Ann: ann, Bob: bob, Eve: eve, Ivy: ivy, Zoe: zoe };
  for (const round of [3, 4]) {
    for (const [north, , south] of club.whist("show").rounds[round - 1].tables) {
      phones[north] ??= await phoneOf(club, north);
      await sees(phones[north], `Round ${round} of 4`);
      await save(phones[north], `${north} & ${south} took 7`);
    }
  }

  const { status, entries, standings, prizes } = club.whist("show");
  assert.deepEqual([status, entries.length], ["finished", 12]);
  const { tricks, eligible } = standings.find(({ player }) => player === "Zoe");
  assert.equal(eligible, true);
  assert.equal(standings.at(-1).player, "Lou");
  await sees(zoe, new RegExp(`You came .* of 13, with ${tricks}`));
  await sees(hall, `Top score: ${prizes[0].players[0]}`);
  await sees(hall, "Booby");
});

test("players hand in their paper cards, and a slip is asked about", async (t) => {
  const club = await Club.open(t);
  club.play("new Ann+Zoe Bob Cal Dee --rules drive --set movement=cards");
  const zoe = await phoneOf(club, "Zoe");
  await zoe.getByLabel("First half", { exact: true }).fill("18");
  await tap(zoe, "Save");
  await sees(zoe, "would be 18 in 12 deals");
  await tap(zoe, "Cancel");
  await zoe.getByLabel("First half", { exact: true }).fill("81");
  await save(zoe);
  await zoe.getByLabel("Or the whole card").fill("158");
  await save(zoe);
  await tap(zoe, "Correct");
  await zoe.getByLabel("First half", { exact: true }).fill("80");
  await control(zoe, "Save the correction").first().click();
  await sees(zoe, "First half: 80.");

  const organiser = await club.phone("organise");
  await go(organiser, "/sheet/1");
  await tap(organiser, "Bob");
  await organiser.getByLabel("Or the whole card").fill("60");
  await organiser.getByText("Missed some deals?").click();
  await organiser.getByLabel("Deals played in the whole card").fill("10");
  await save(organiser);
  await sees(organiser, "Tap a name");
  await tap(organiser, "Cal");
  await organiser.getByLabel("First half", { exact: true }).fill("74");
  await organiser.getByLabel("Second half", { exact: true }).fill("77");
  await organiser.getByText("Missed some deals?").click();
  await organiser.getByLabel("Deals played in the first half").fill("11");
  await save(organiser);
  await sees(organiser, "Tap a name");
  assert.equal(club.entries(1), "ann half 1 80; ann 158 in 24; bob 60 in 10; cal 74 in 11 77");

  // The form says all of a total, so an emptied count of deals is not kept.
  await tap(organiser, /^Cal/);
  await organiser.getByLabel("Deals played in the first half").fill("");
  await control(organiser, "Save the correction").first().click();
  await sees(organiser, "Tap a name");
  assert.match(club.entries(1), /cal 74 77$/);
});

const LADIES = "Ada Bea Cis Dot Eva Flo Gwen Hilda Iris Joan Kath Lil Meg".split(" ");
const GENTS = "Alf Bert Cyril Don Eric Fred Geoff Harry Ivor Jack Ken Len Monty".split(" ");

test("a secretary runs six tables and two over, from the door to the prize list", async (t) => {
  const club = await Club.open(t);
  const page = await club.phone("organise", { viewport: LAPTOP });
  await tap(page, "New whist drive");
  await page.getByLabel("Title").fill("Harvest drive");
  await page.getByRole("radio", { name: /paper cards/i }).check();
  for (const name of [...LADIES, ...GENTS]) {
    await page.getByLabel("Add a player").fill(name);
    await page.keyboard.press("Enter");
    const part = `${name}: ${LADIES.includes(name) ? "Lady" : "Gent"}`;
    await page.getByRole("radio", { name: part }).check();
  }
  await sees(page, "26 players make 6 tables, with 2 sitting out.");
  await picture(page, "secretary-door");
  await tap(page, "Start");
  await tap(page, "Print the cards");
  await sees(page, "Monty");
  await picture(page, "secretary-cards");
  await page.goBack();

  for (const [name, total] of Object.entries({ Ada: 181, Bea: 131, Ken: 171, Len: 140 })) {
    await tap(page, name);
    await page.getByLabel("Or the whole card").fill(String(total));
    await save(page);
    await sees(page, "Tap a name");
  }
  await picture(page, "secretary-grid");
  await tap(page, "Finish with these cards");
  await sees(page, "Top score: Ada, with 181");
  await tap(page, "Finish it");
  await sees(page, /^Saved$/);
  await picture(page, "secretary-prizes");
  await tap(page, "Print the result");
  await sees(page, "4 of the 26 cards");
  await picture(page, "secretary-result");
  assert.deepEqual(
    club.whist("show").prizes.map((one) => `${one.class} ${one.prize} ${one.players}`),
    ["ladies top_score Ada", "ladies booby Bea", "gents top_score Ken", "gents booby Len"],
  );

  // Next time they are ticked, and nobody is asked again who is a lady.
  await go(page, "/tonight");
  await tap(page, "New whist drive");
  await tap(page, "As last time");
  assert.equal(await page.getByRole("radio", { name: "Meg: Lady" }).isChecked(), true);
  assert.equal(await page.getByRole("radio", { name: /paper cards/i }).isChecked(), true);
  await picture(page, "secretary-next");
});
