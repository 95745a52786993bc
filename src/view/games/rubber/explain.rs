//! A rubber's deal in words, written from the steps of its count.

use crate::games::rubber::{Deal, Entry, Penalty, Rules, Scored, Step};
use crate::table::{BySide, Side};
use crate::view::Page;
use crate::words::{count, spelt};

/// "♥ Ann & Cal took 8: 2 by tricks, 2 by honours."
pub fn entry(entry: &Entry, scored: &Scored, sides: &BySide<String>) -> String {
    let Entry::Deal(deal) = entry else {
        return reasons(entry, scored, sides);
    };
    let (side, tricks) = deal.majority();
    let mark = if deal.revokes().is_empty() { ':' } else { '.' };
    format!(
        "{}{} took {tricks}{mark} {}",
        trump_before(deal),
        sides[side],
        reasons(entry, scored, sides)
    )
}

/// "♥ ", or nothing if trumps were not recorded.
pub fn trump_before(deal: &Deal) -> String {
    deal.trump()
        .map(|trump| trump.symbol() + " ")
        .unwrap_or_default()
}

/// A deal with no sheet: how it scored, the score, and any game.
pub fn alone(dealt: &Entry, scored: &Scored, rules: &Rules) -> Page {
    let sides = BySide::partnerships(&[]);
    let page = Page::new()
        .line(entry(dealt, scored, &sides))
        .strong(score(scored.after(), &sides));
    match game(scored, rules, &sides) {
        Some(game) => page.news(format!("Game to {game}.")),
        None => page,
    }
}

/// An entry without trumps and tricks, which a sheet has in columns.
pub fn reasons(entry: &Entry, scored: &Scored, sides: &BySide<String>) -> String {
    match entry {
        Entry::Misdeal => "A misdeal: nothing scores, and the deal passes.".into(),
        Entry::Result { winner, net } => {
            format!(
                "Only the result is known: {} won the rubber, net {net}.",
                sides[*winner]
            )
        }
        Entry::Deal(deal) => {
            let mut told = String::new();
            for step in scored.steps() {
                // In the usual deal one side scores both ways, and that is one sentence.
                if let Step::Honours { side, points, .. } = *step
                    && deal.revokes().is_empty()
                    && side == deal.majority().0
                {
                    told = format!("{}, {points} by honours.", told.trim_end_matches('.'));
                } else {
                    told = format!("{told} {}", sentence(*step, deal, sides));
                }
            }
            told.trim_start().into()
        }
    }
}

fn sentence(step: Step, deal: &Deal, sides: &BySide<String>) -> String {
    match step {
        Step::Penalty {
            offender,
            penalty,
            size,
        } => {
            let wronged = &sides[offender.other()];
            let cost = match penalty {
                Penalty::Add => format!("{wronged} score {size}"),
                Penalty::Take => format!("{wronged} take {size} of their tricks"),
                Penalty::Deduct => format!("they lose {}", count(size, "point")),
            };
            format!("{} revoked, so {cost}.", sides[offender])
        }
        Step::StopsAtZero { side } => {
            format!("{} stop at 0, as no score goes below it.", sides[side])
        }
        Step::OddTricks { points, .. } if deal.revokes().is_empty() => {
            format!("{points} by tricks.")
        }
        Step::OddTricks {
            side,
            tricks,
            points,
        } if tricks == deal.tricks(side) => {
            format!("{} score {points} by tricks.", sides[side])
        }
        Step::OddTricks {
            side,
            tricks,
            points,
        } => {
            format!(
                "That gives {} {tricks} tricks: {points} by tricks.",
                sides[side]
            )
        }
        Step::TricksTooLate { .. } => "That is game, before any tricks are counted.".into(),
        Step::Honours {
            side, held, points, ..
        } => {
            format!(
                "{} held {} honours: {points} by honours.",
                sides[side],
                spelt(held.count())
            )
        }
        Step::HonoursBarred { side, at } => {
            format!(
                "{} began at {}, so their honours do not count.",
                sides[side],
                spelt(at)
            )
        }
        Step::HonoursTooLate { side } => format!(
            "The game was won before {}'s honours could count.",
            sides[side]
        ),
        Step::HonoursNotPlayed { side } => format!(
            "{} claimed honours, which these rules do not score.",
            sides[side]
        ),
        Step::HeldShort { side, at } => {
            format!(
                "Having revoked, {} cannot win on this deal and stop at {}.",
                sides[side],
                spelt(at)
            )
        }
    }
}

/// "Ann & Cal 4 · Bob & Dee 0".
pub fn score(score: BySide<u8>, sides: &BySide<String>) -> String {
    BySide::from_fn(|side| format!("{} {}", sides[side], score[side])).joined(" · ")
}

/// "Ann & Cal, 5–1: a double", if the deal won a game.
pub fn game(scored: &Scored, rules: &Rules, sides: &BySide<String>) -> Option<String> {
    let (game, after) = (scored.game()?, scored.after());
    let winner: Side = game.winner();
    Some(format!(
        "{}, {}–{}: {}",
        sides[winner],
        after[winner],
        after[winner.other()],
        rules.name_of_value(game.value())
    ))
}
