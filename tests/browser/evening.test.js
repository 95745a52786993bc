// One whole evening, in Chromium and in WebKit, with the terminal looking on.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { Club, HALL, PHONE, hasScores, likeWebKit } from "./club.js";
import { WebKitPhone } from "./webkit.js";

const inChromium = async (club, role, viewport) => likeWebKit(await club.phone(role, { viewport }));

async function save(phone, ...names) {
  await phone.tap(...names, "Save");
  await phone.sees(/^Saved$/);
}

const text = (phone) => phone.run(() => document.body.innerText);

for (const [engine, scan] of Object.entries({
  Chromium: inChromium,
  WebKit: WebKitPhone.scanning,
})) {
  test(`two phones and a watcher keep an evening, one going offline: ${engine}`, async (t) => {
    const club = await Club.open(t);
    async function picture(name, phone) {
      const folder = process.env.PICTURES;
      if (folder) writeFileSync(join(folder, `${engine}-${name}.png`), await phone.picture());
    }
    club.play("new Ann Bob Cal Dee --stake 10p --date 2026-02-28; end");
    const ann = await scan(club, "score", PHONE);
    assert.equal(await ann.run(() => isSecureContext), false);
    const hall = await scan(club, "watch", HALL);
    await hall.sees("as soon as a sheet is opened");

    await ann.tap("New game", "Ann", "Bob", "Dee", "Cal", "Move Cal up");
    await ann.add("Eve");
    await ann.sees("waits to cut in");
    await ann.sees("£0.10 a point is as on");
    await picture("set-up", ann);
    await ann.tap("Start");
    await ann.sees("Ann & Cal v Bob & Dee. Eve waits.");
    const bob = await scan(club, "score", PHONE);
    const phones = [ann, bob, hall];
    const all = (expected) => Promise.all(phones.map((one) => one.waitFor(hasScores, expected)));

    await ann.tap("Save");
    await ann.sees("Tap the suit");
    await save(ann, "Hearts", "Ann & Cal took 8", "Ann & Cal held 3 honours");
    await all("4:0");
    await bob.sees("Ann & Cal cannot score honours");
    club.whist("deal", "s bob 8");
    await all("4:2");
    await picture("pad", ann);

    // Bob's phone loses the Wi-Fi, and keeps two deals until it is back.
    await bob.setOffline(true);
    await bob.sees("Cannot reach the laptop");
    await bob.tap("Diamonds", "Ann & Cal took 7", "Save");
    await bob.sees("Unsent: Diamonds, Ann & Cal took 7");
    await bob.tap("Save", "Sheet", "Next deal", "Clubs", "Bob & Dee took 7", "Save");
    await bob.sees("Unsent: Clubs, Bob & Dee took 7");
    assert.doesNotMatch(await text(bob), /Saved/);
    assert.equal(club.entries(2), "h ns 8 hon ns 3; s ew 8");
    await bob.setOffline(false);
    await all("0:1");
    await bob.sees(/^Saved$/);

    // Both enter the same deal.
    await bob.tap("Spades");
    await save(ann, "Spades", "Ann & Cal took 9");
    await bob.sees("Changed meanwhile");
    await bob.tap("Ann & Cal took 9", "Save");
    await bob.sees("Yours is the same");
    await bob.tap("Leave it as it is", "Undo");
    await all("0:1");
    await bob.tap("Put it back");
    await all("3:1");
    await bob.tap("Misdeal");
    await ann.sees("A misdeal");

    await ann.tap("Sheet", /^Deal 4/);
    await picture("sheet", ann);
    await ann.tap("Correct deal 4", "Bob & Dee took 8");
    await ann.sees("♣ Bob & Dee took 8");
    await save(ann);
    await all("3:2");
    await ann.tap("Hearts", "Bob & Dee took 7", "Revoke", "Bob & Dee revoked", "Save");
    await ann.tap(/^Add 3 points → Ann & Cal 5, Bob & Dee 2: game to Ann & Cal, a double/);
    await Promise.all(phones.map((one) => one.sees("Rubber to Ann & Cal")));
    assert.equal(
      club.entries(2),
      "h ns 8 hon ns 3; s ew 8; d ns 7; c ew 8; s ns 9; misdeal; h ew 7 revoke ew add",
    );
    assert.doesNotMatch(await text(hall), /£/);

    await bob.tap("Cut, with Eve coming in", "Draw for us");
    await all("0:0");
    assert.equal(await ann.run(() => location.pathname), "/sheet/3");
    assert.ok(club.whist("show").players.includes("Eve"));
    await ann.tap("Sheet", "End or change", "Strike the sheet out", "Strike it out");
    await ann.tap("Stop for tonight");
    await ann.sees("Bob pays Ann");
    assert.doesNotMatch(await text(ann), /Record these as paid/);

    const organiser = await scan(club, "organise", PHONE);
    await organiser.tap("League");
    await organiser.sees("Points over time");
    await picture("league", organiser);
    await organiser.tap("Money", "Paid: Bob to Ann, £0.60");
    await organiser.sees("Bob is square");
    await organiser.tap("Play", "The evening's result", "Record these as paid");
    await ann.sees("Everybody is square.");
    assert.deepEqual(
      club.whist("payments").payments.map(({ from, amount }) => `${from} ${amount}`),
      ["Bob 0.60", "Dee 0.60"],
    );
  });
}
