//! Tests of drives, and the helpers that they share.

mod arranging;
mod drawing;
mod lines;
mod moving;
mod placing;
mod properties;

use super::*;
use crate::games::Arrangement;
use crate::games::{Amendment, Change, Game, ParsedEntries, RulesChoice, Sheet, Status};
use crate::testing::{
    FOUR, assert_like, chosen, described, names, question, reading, record, rows, sheet,
};
use crate::view;
use crate::words::joined;

pub const EIGHT: &str = "Ann Bob Cal Dee Eve Fay Gus Hal";
pub const TWELVE: &str = "Ann Bob Cal Dee Eve Fay Gus Hal Ivy Jon Kit Lou";
pub const FIVE: &str = "Ann Bob Cal Dee Eve";
pub const NINE: &str = "Ann Bob Cal Dee Eve Fay Gus Hal Ivy";

pub fn drive(sheet: &Sheet) -> &Drive {
    let Game::Drive(drive) = &sheet.game else {
        unreachable!()
    };
    drive
}

pub fn amended(sheet: &Sheet, amendment: Amendment) -> Result<Sheet> {
    sheet
        .changed(&Change::amend(amendment), true)
        .map(|revision| revision.after)
}

pub fn moved(sheet: &Sheet, join: &str, leave: &str) -> Result<Sheet> {
    amended(
        sheet,
        Amendment {
            join: names(join),
            leave: names(leave),
            ..Amendment::default()
        },
    )
}

pub fn under(sheet: &Sheet, rules: &str) -> Result<Sheet> {
    amended(
        sheet,
        Amendment {
            rules: chosen(rules),
            ..Amendment::default()
        },
    )
}

/// An entry, or a step like `join Eve`, `swap Ann Bob after 2`, `set deals=3` or `edit 2 ns 9`.
fn step(text: &str) -> Change {
    let (text, after_round) = match text.split_once(" after ") {
        Some((text, round)) => (text, round.parse().ok()),
        None => (text, None),
    };
    let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
    let (first, others) = rest.split_once(' ').unwrap_or((rest, ""));
    let mut amendment = Amendment {
        after_round,
        ..Amendment::default()
    };
    let mut arrange = |arrangement| amendment.arrangements.push(arrangement);
    let two = || (names(first).remove(0), names(others).remove(0));
    match verb {
        "edit" => return Change::Replace(first.parse().unwrap(), others.into()),
        "remove" => return Change::Remove(first.parse().unwrap()),
        "end" => return Change::End,
        "swap" => arrange(Arrangement::swap(two().0, two().1)),
        "chair" => arrange(Arrangement::Chairs(vec![two()])),
        "share" => arrange(Arrangement::Share {
            holder: two().0,
            sharer: two().1,
        }),
        "class" if others == "rest" => arrange(Arrangement::class_of_rest(first).unwrap()),
        "class" => arrange(Arrangement::class(first, names(others)).unwrap()),
        "tie" => arrange(Arrangement::Tie(names(rest))),
        "join" => amendment.join = names(rest),
        "leave" => amendment.leave = names(rest),
        "players" => amendment.players = Some(names(rest)),
        "set" => {
            amendment.rules = RulesChoice {
                base: None,
                settings: vec![rest.into()],
            }
        }
        _ => return Change::Record(text.into()),
    }
    Change::amend(amendment)
}

/// Steps are divided by `;`. A bare count or total is taken as the prompt takes it.
fn try_steps(sheet: &Sheet, steps: &str) -> Result<Sheet> {
    let mut sheet = sheet.clone();
    for text in steps
        .split(';')
        .map(str::trim)
        .filter(|text| !text.is_empty())
    {
        for change in sheet.spelt_out(&step(text)) {
            sheet = sheet.changed(&change, true)?.after;
        }
    }
    Ok(sheet)
}

fn played(settings: &str, players: &str, steps: &str) -> Sheet {
    try_steps(&sheet(&format!("drive {settings}"), players, ""), steps).expect(steps)
}

/// What is said of one more step, or its refusal.
fn told(sheet: &Sheet, text: &str) -> String {
    match sheet.changed(&step(text), true) {
        Ok(revision) => view::games::of(&revision.after)
            .moved(sheet, &revision.after)
            .join("; "),
        Err(refusal) => described(&refusal),
    }
}

/// North, East, South and West at each table, and then those who wait: `Ann Bob Cal Dee / Eve`.
fn seated(sheet: &Sheet, round: usize) -> String {
    let round = &drive(sheet).rounds()[round - 1];
    let groups = round
        .tables
        .iter()
        .map(|seats| &seats[..])
        .chain([&round.out[..]]);
    joined(
        groups
            .filter(|group| !group.is_empty())
            .map(|group| joined(sheet.named(group), " ")),
        " / ",
    )
}

/// `1 Ann 28 (18 10)`, with `x` after the place of one who cannot win.
fn standings(sheet: &Sheet) -> String {
    let told = drive(sheet)
        .results(&sheet.players)
        .standings()
        .into_iter()
        .map(|standing| {
            let Standing {
                place,
                whole,
                halves: [first, second],
                ..
            } = standing;
            let (who, short) = (
                joined(sheet.named(&standing.players), "&"),
                if whole.is_eligible() { "" } else { "x" },
            );
            format!(
                "{place}{short} {who} {} ({} {})",
                whole.total, first.total, second.total
            )
        });
    joined(told, ", ")
}

fn prizes(sheet: &Sheet) -> String {
    let results = drive(sheet).results(&sheet.players);
    let told = results.prizes().into_iter().map(|prize| {
        let what =
            view::games::drive::standings::award(prize.award, prize.class.map(|class| &class.name));
        format!(
            "{what}: {} {}",
            joined(sheet.named(&results.winners_of(&prize)), "/"),
            prize.total
        )
    });
    joined(told, ", ")
}

#[test]
fn trumps_repeat() {
    let sheet = sheet("drive trumps=♠,NT,hearts", FOUR, "");
    assert_eq!(
        [1, 2, 3, 4].map(|round| Trumps::letter(drive(&sheet).rules.trump(round))),
        ["s", "nt", "h", "s"]
    );
    assert_eq!(drive(&sheet).rules.trumps.in_order().len(), 3);
}

#[test]
fn a_schedule_or_entry_from_a_file_must_fit_the_players() {
    let breaks: [fn(&mut Schedule); 11] = [
        |schedule| schedule.rounds[0].tables[0][0] = 4,
        |schedule| schedule.rounds[0].out.push(0),
        |schedule| schedule.rounds[0].tables.clear(),
        |schedule| schedule.rounds.truncate(23),
        |schedule| schedule.gone.extend([4]),
        |schedule| schedule.late.extend([4]),
        |schedule| schedule.sharers.extend([(3, 0)]),
        |schedule| schedule.sharers.extend([(4, 0)]),
        |schedule| schedule.ties.push(vec![0, 4]),
        |schedule| schedule.couples.push([1, 1]),
        |schedule| {
            schedule.alterations.push(Alteration {
                joining: vec![4],
                ..Alteration::default()
            })
        },
    ];
    for spoil in breaks {
        let mut sheet = sheet("drive", FOUR, "");
        let Game::Drive(drive) = &mut sheet.game else {
            unreachable!()
        };
        spoil(&mut drive.schedule);
        assert!(sheet.check().is_err());
    }
    let mut sheet = sheet("drive", FOUR, "");
    sheet
        .game
        .push_json(
            r#"{"card":{"player":3,"half":"first","tricks":7}}"#,
            &mut ParsedEntries::default(),
        )
        .unwrap();
    assert_eq!((sheet.check(), sheet.outcome().misfits.len()), (Ok(()), 1));
    sheet
        .game
        .push_json(
            r#"{"card":{"player":4,"half":"first","tricks":7}}"#,
            &mut ParsedEntries::default(),
        )
        .unwrap();
    assert!(sheet.check().is_err());
}
