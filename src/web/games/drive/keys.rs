//! The pad for one table's result.

use maud::Markup;

use super::place;
use crate::app::Seat;
use crate::games::drive::Entry;
use crate::table::{BySide, Side, Tricks};
use crate::web::labels::Labels;
use crate::web::pad::{Faces, Label, OPENER, Pad, Part, Row, Target};

const TRICKS: Part = Part::needed(0, "Tap the tricks of the side that took more.");
const REVOKE: BySide<Part> = BySide::new(Part::optional(1), Part::optional(2));

/// The deal at a player's table in one round.
pub struct TableDeal<'a> {
    seat: Seat<'a>,
    pub round: usize,
    pub table: usize,
    /// The deal's result, if one has been recorded.
    pub standing: Option<&'a Entry>,
}

impl<'a> TableDeal<'a> {
    /// `None` if the player is at no table in `round`.
    pub fn of(seat: Seat<'a>, round: usize) -> Option<Self> {
        let table = seat.drive.round(round).ok()?.chair_of(seat.holder)?.table;
        let mut deal = Self {
            seat,
            round,
            table,
            standing: None,
        };
        deal.standing = seat
            .drive
            .overlapping_entry(&deal.any_result())
            .map(|index| &seat.drive.entries[index]);
        Some(deal)
    }

    fn any_result(&self) -> Entry {
        Entry::Deal {
            round: self.round,
            table: self.table,
            ns_tricks: Tricks::NONE,
            revokes: Vec::new(),
        }
    }

    /// The pad's form. If a result is recorded, the form corrects it and starts with its keys down.
    pub fn form(&self, heading: Markup, last: Markup, extras: Markup) -> Markup {
        let target = Target {
            game: self.seat.sheet.kind(),
            action: place::within(
                self.seat,
                if self.standing.is_some() {
                    "correct"
                } else {
                    "result"
                },
            ),
            preview: place::within(self.seat, "would"),
            seen: self.seat.fingerprint(&self.any_result()),
            next_of: None,
        };
        self.pad()
            .form(&target, &Labels::default(), [heading, last, extras])
    }

    /// Each key names its round and table, so a result is never taken for another's.
    pub fn pad(&self) -> Pad {
        let Self {
            seat: Seat { sheet, drive, .. },
            round,
            table,
            ..
        } = *self;
        let chairs = drive.rounds()[round - 1].tables[table - 1];
        let sides = drive.sides(chairs, &sheet.players);
        let (old_tricks, old_revokes) = match self.standing {
            Some(Entry::Deal {
                ns_tricks, revokes, ..
            }) => (Some(ns_tricks.majority()), &revokes[..]),
            _ => (None, &[][..]),
        };
        let tricks = |side: Side| {
            let keys = Tricks::each()
                .filter(|tricks| tricks.odd() > 0)
                .map(|tricks| {
                    let words = format!("round {round} table {table} {side} {tricks}");
                    TRICKS
                        .key(tricks, words, old_tricks == Some((side, tricks)))
                        .named(format!("{} took {tricks}", sides[side]))
                });
            Row {
                label: Label::Of(
                    side.seats()
                        .map(|seat| sheet.players[chairs[seat]].clone())
                        .into(),
                ),
                ..Row::of("", Faces::Counts, keys)
            }
        };
        let revoke = |side: Side| {
            // A correction keeps as many revokes as the deal had.
            let made = old_revokes
                .iter()
                .filter(|offender| **offender == side)
                .count();
            let words = vec![format!("revoke {side}"); made.max(1)].join(" ");
            REVOKE[side]
                .key(&sides[side], words, made > 0)
                .named(format!("{} revoked", sides[side]))
        };
        let mut rows = Vec::from(Side::BOTH.map(tricks));
        rows.push(
            Row::of("Who revoked?", Faces::Words, Side::BOTH.map(revoke)).only_with([OPENER]),
        );
        Pad {
            rows,
            opener: Some(("Revoke", !old_revokes.is_empty())),
            ..Pad::default()
        }
    }
}
