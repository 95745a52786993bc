//! The pad for a rubber.

use super::Keys;
use crate::games::rubber::{Deal, Entry, Held, Rubber, Trump, Trumps};
use crate::games::{EntryPosition, Sheet};
use crate::table::{BySide, Name, Side, Suit, Tricks};
use crate::web::pad::{Faces, Key, Label, OPENER, Pad, Part, Row};

const TRUMPS: Part = Part::needed(0, "Tap the suit that was trumps.");
const TRICKS: Part = Part::needed(1, "Tap the tricks of the side that took more.");
const HONOURS: Part = Part::optional(2);
const REVOKE: BySide<Part> = BySide::new(Part::optional(3), Part::optional(4));
const MORE_REVOKES: BySide<Part> = BySide::new(Part::optional(5), Part::optional(6));

impl Keys for Rubber {
    fn pad(&self, sheet: &Sheet, entry_position: EntryPosition) -> Option<Pad> {
        let old = match entry_position.replaced(self.entries()) {
            Some(Entry::Deal(deal)) => Some(self.rules().as_counted(deal)),
            Some(Entry::Misdeal | Entry::Result { .. }) | None => None,
        };
        let (old, sides) = (old.as_ref(), BySide::partnerships(&sheet.players));
        let is_next = entry_position.index() == self.entries().len();
        let has_honours =
            self.rules().honours && !(is_next && self.trumps_due() == Some(Trump::NoTrumps));

        let mut rows = Vec::from_iter(trumps(self.rules().trumps, old.and_then(Deal::trump)));
        for side in Side::BOTH {
            rows.push(Row {
                label: label(sheet, side),
                beside: has_honours.then(|| ("Honours", honours(side, &sides[side], old))),
                ..Row::of("", Faces::Counts, tricks(side, &sides[side], old))
            });
        }
        rows.extend(revokes(sheet, old));
        Some(Pad {
            rows,
            is_same_each_deal: true,
            hint: "Tap the deal's trumps, and the tricks of the side that took more.",
            at_once: vec![("Misdeal", "misdeal")],
            opener: Some(("Revoke", old.is_some_and(|deal| !deal.revokes().is_empty()))),
            ..Pad::default()
        })
    }
}

fn label(sheet: &Sheet, side: Side) -> Label {
    Label::Of(partners(sheet, side))
}

fn partners(sheet: &Sheet, side: Side) -> Vec<Name> {
    side.seats().map(|seat| sheet.players[seat].clone()).into()
}

/// The row of trump keys. If trumps are off or in order, the row is needed only to correct a deal
/// that has trumps.
fn trumps(setting: Trumps, old: Option<Trump>) -> Option<Row> {
    let is_turned = setting == Trumps::Turned;
    let trumps = Suit::ALL
        .map(Trump::Suit)
        .into_iter()
        .chain((!is_turned).then_some(Trump::NoTrumps));
    let keys = trumps.map(|trump| TRUMPS.trump_key(trump, old == Some(trump)));
    (is_turned || old.is_some()).then(|| Row::of("", Faces::Suits, keys))
}

fn tricks(side: Side, who: &str, old: Option<&Deal>) -> Vec<Key> {
    let key = |tricks: Tricks| {
        let is_down = old.is_some_and(|deal| deal.tricks(side) == tricks);
        TRICKS
            .key(tricks, format!("{side} {tricks}"), is_down)
            .named(format!("{who} took {tricks}"))
    };
    Tricks::each()
        .filter(|tricks| tricks.odd() > 0)
        .map(key)
        .collect()
}

fn honours(side: Side, who: &str, old: Option<&Deal>) -> Vec<Key> {
    let claimed = old
        .and_then(Deal::honours)
        .map(|honours| (honours.side(), honours.held()));
    let key = |held: Held| {
        let count = held.count();
        HONOURS
            .key(
                count,
                format!("hon {side} {count}"),
                claimed == Some((side, held)),
            )
            .named(format!("{who} held {count} honours"))
    };
    Held::BOTH.map(key).into()
}

/// The rows for revokes. The line names no penalty, so that the core asks which to apply and shows
/// what each would lead to.
fn revokes(sheet: &Sheet, old: Option<&Deal>) -> Vec<Row> {
    let sides = BySide::partnerships(&sheet.players);
    let made = |side| {
        let revokes = old.map(Deal::revokes).unwrap_or_default().iter();
        revokes.filter(|revoke| revoke.offender() == side).count()
    };
    let words = |side: Side, times: usize| vec![format!("revoke {side}"); times].join(" ");
    let first = |side| {
        REVOKE[side]
            .players_key(&partners(sheet, side), words(side, 1), made(side) > 0)
            .named(format!("{} revoked", sides[side]))
    };
    let mut rows =
        vec![Row::of("Who revoked?", Faces::Words, Side::BOTH.map(first)).only_with([OPENER])];
    for side in Side::BOTH {
        let more = (2..=made(side).max(3)).map(|times| {
            MORE_REVOKES[side]
                .key(
                    format!("{times}×"),
                    words(side, times - 1),
                    made(side) == times,
                )
                .named(format!("{} revoked {times} times", sides[side]))
        });
        let row = Row {
            label: label(sheet, side),
            beside: Some(("More than once?", more.collect())),
            ..Row::default()
        };
        rows.push(row.only_with([words(side, 1)]));
    }
    rows
}
