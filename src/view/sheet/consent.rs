//! What someone is asked to agree to.

use crate::app::Consent;
use crate::games::{EntryPosition, NextRound, Revision, Sheet};
use crate::money::{Amount, Transfer};
use crate::table::date;
use crate::view::sheet::{self, revision};
use crate::view::{Page, games, groups};
use crate::words::{count, joined};

pub fn page(consent: &Consent) -> Page {
    match consent {
        Consent::Correction(revision) => Page::new()
            .line("This would change what has been counted:")
            .then(
                revision::done(revision)
                    .then(winnings(revision, ["Before ", "After  "]))
                    .indented(),
            ),
        Consent::Reseating(revision, round) => Page::new()
            .line(format!(
                "This changes who won, and round {round} has been seated."
            ))
            .then(revision::entry_in_words(revision).indented())
            .line("If it is seated again, this follows:")
            .then(Page::new().lines(revision::what_moved(revision)).indented()),
        Consent::Moving(moved) => groups::would_move(moved),
        Consent::OtherGroup(other) => Page::new().line(groups::of_other_group(other)),
        Consent::UndoingMove(group) => Page::new().line(format!(
            "The last thing done moved sheets to or from {group}. Unless it is undone there too, \
             they will be in both groups or in neither."
        )),
        Consent::LeftOpen(open) => sheet::left_open(open),
        Consent::LeavingOpen(open) => Page::new().line(leaving_open(open)),
        Consent::HandingOver(revision) => Page::new()
            .line("This would give one player the score of another:")
            .line(format!("  Before: {}", scores(&revision.before)))
            .line(format!("  After: {}", scores(&revision.after))),
        Consent::Payment {
            transfer,
            more_than,
            future,
        } => {
            let early = |day| format!("It is dated {}, which has not come yet.", date::spoken(day));
            Page::new()
                .lines(more_than.map(|owed| overpayment(transfer, owed)))
                .lines(future.map(early))
        }
        Consent::UndoingPhone { summary, sheet } => Page::new().line(format!(
            "The last thing done was done on a phone: {}.",
            revision::in_names(summary, sheet.as_deref())
        )),
    }
}

/// What the players are asked to agree to, followed by any warning about a correction.
pub fn question(consent: &Consent) -> Page {
    let caution = match consent {
        Consent::Correction(revision) => {
            games::of(&revision.after).caution(&revision.before, &revision.after)
        }
        _ => None,
    };
    page(consent).lines(caution)
}

/// The question about a round that a correction would seat again, and its answers. The safe one is first.
pub fn whether_dealt(round: usize) -> (String, [(&'static str, NextRound); 2]) {
    let answers = [
        ("Yes, or not sure: nobody moves", NextRound::Dealt),
        ("No: seat it again", NextRound::NotDealt),
    ];
    (format!("Has round {round} been dealt?"), answers)
}

/// Whether to ask the players about a correction that needs no consent. On a sheet that is still
/// open they may have a choice, once they have played on.
pub fn is_worth_asking(revision: &Revision) -> bool {
    !revision.needs_consent()
        && (caution_after_playing_on(revision).is_some() || !revision.changed_sides().is_empty())
}

fn caution_after_playing_on(
    Revision {
        before,
        after,
        entry_position,
        ..
    }: &Revision,
) -> Option<&'static str> {
    let is_of_the_last =
        |entry_position: EntryPosition| entry_position.index() + 1 >= before.game.entry_count();
    if entry_position.map_or(!before.is_drive(), is_of_the_last) {
        return None;
    }
    games::of(after).caution(before, after)
}

/// The question about a correction, for someone who does not read the notation.
pub fn in_words(revision: &Revision) -> Page {
    let mut page = revision::in_words(revision);
    if revision.moves_points() {
        page = page.then(winnings(revision, ["Points before:", "Points after:"]));
    }
    page.lines(caution_after_playing_on(revision))
}

fn winnings(revision: &Revision, labels: [&str; 2]) -> Page {
    let mut page = Page::new();
    for (when, sheet) in labels.iter().zip([&revision.before, &revision.after]) {
        page = page.lines(sheet::winnings(sheet).map(|winnings| format!("{when} {winnings}")));
    }
    page
}

/// "Ann 13 · Bob 2", in the order of their names.
fn scores(sheet: &Sheet) -> String {
    let mut scores = games::of(sheet).scoreboard(sheet).scores;
    scores.sort_by(|one, other| one.who.cmp(&other.who));
    let each = scores
        .iter()
        .map(|score| format!("{} {}", joined(&score.who, " & "), score.figure));
    joined(each, " · ")
}

fn leaving_open(open: &Sheet) -> String {
    format!(
        "Sheet {} is still open: a {} of {}, {}, with {}. A new sheet would leave it open.",
        open.number,
        open.kind(),
        date::spoken(open.date),
        open.company(),
        count(open.game.entry_count(), "entry")
    )
}

fn overpayment(Transfer { from, amount, .. }: &Transfer, owed: i64) -> String {
    let owes = match owed {
        0 => format!("nothing in {}", amount.unit.name()),
        _ => format!("only {}", Amount::new(owed, &amount.unit)),
    };
    format!("{from} owes {owes}, so paying {amount} would leave {from} in credit.")
}
