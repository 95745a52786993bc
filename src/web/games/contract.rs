//! The pad for Contract Whist.

use super::Keys;
use crate::games::common::trumps::{Trump, Trumps};
use crate::games::contract::{Contract, Counts, Entry, Hand};
use crate::games::{EntryPosition, Sheet};
use crate::table::{Name, Suit};
use crate::web::pad::{Faces, Label, OPENER, Pad, Part, Row};

const TRUMPS: Part = Part::needed(0, "Tap the suit that is trumps.");
/// The place in the line of the first bidder's bid; the other bidders' follow. `FIRST_TRICKS` is
/// the same for tricks.
const FIRST_BID: usize = 10;
const FIRST_TRICKS: usize = 20;
const ADJUSTED: Part = Part::needed(30, "Tap whose score is to be adjusted.");
const ADJUSTMENT: Part = Part::needed(31, "Give the points.");

impl Keys for Contract {
    fn pad(&self, sheet: &Sheet, entry_position: EntryPosition) -> Option<Pad> {
        let (_, position) = self.replay(sheet.seating(), entry_position.index());
        let is_next = entry_position == EntryPosition::Before(self.entries.len());
        let old = entry_position.replaced(&self.entries);
        let (deal, none) = (old.and_then(Entry::deal), Counts::new());

        let mut rows = Vec::new();
        if let Some(hand) = position.hand(&self.rules) {
            let in_hand = position.in_hand.filter(|_| is_next);
            if let Some(deal) = in_hand.and_then(|index| self.entries[index].deal()) {
                rows.extend(steps(
                    &hand,
                    &sheet.players,
                    ("took", FIRST_TRICKS),
                    &deal.bids,
                ));
            } else if is_next {
                rows.extend(self.trumps(None, None));
                rows.extend(bids_in_turn(&hand, &sheet.players));
            } else {
                rows.extend(self.trumps(deal.and_then(|deal| deal.trump), deal.and(hand.trump)));
                rows.extend(steps(
                    &hand,
                    &sheet.players,
                    ("bid", FIRST_BID),
                    deal.map_or(&none, |deal| &deal.bids),
                ));
                if let Some(tricks) = deal.map_or(Some(&none), |deal| deal.tricks.as_ref()) {
                    rows.extend(steps(&hand, &sheet.players, ("took", FIRST_TRICKS), tricks));
                }
            }
        }
        let adjusted = match old {
            Some(Entry::Adjust { player, points }) => Some((*player, *points)),
            Some(Entry::Deal(_)) | None => None,
        };
        let is_adjusting = adjusted.is_some() || rows.is_empty();
        let rows = rows
            .into_iter()
            .map(Row::unless_opened)
            .chain(adjusting(&sheet.players, adjusted));
        Some(Pad {
            rows: rows.collect(),
            opener: Some(("Adjust", is_adjusting)),
            hint: "Tap each bid as it is called, and Save.",
            ..Pad::default()
        })
    }
}

impl Contract {
    fn trumps(&self, named: Option<Trump>, due: Option<Trump>) -> Option<Row> {
        let down = named.or(due);
        let trumps = Suit::ALL
            .map(Trump::Suit)
            .into_iter()
            .chain([Trump::NoTrumps]);
        let keys = trumps.map(|trump| TRUMPS.trump_key(trump, down == Some(trump)));
        (self.rules.trumps == Trumps::Turned || down.is_some())
            .then(|| Row::of("", Faces::Suits, keys))
    }
}

/// A row of bids for each bidder, shown once the previous bidder's is tapped. The core strikes out
/// the bid that the dealer may not make.
fn bids_in_turn(hand: &Hand, players: &[Name]) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for (place, &seat) in hand.bidders.iter().enumerate() {
        let (player, part) = (
            &players[seat],
            Part::needed(FIRST_BID + place, "Tap each bid as it is called."),
        );
        let keys = (0..=hand.cards).map(|bid| {
            part.key(bid, format!("bid {} {bid}", player.typed()), false)
                .named(format!("{player} bids {bid}"))
        });
        let row = Row {
            label: Label::Of(vec![player.clone()]),
            is_checked: seat == hand.dealer,
            ..Row::of("", Faces::InTurn("bids?"), keys)
        };
        rows.push(row.only_with(rows.last().map(Row::words).unwrap_or_default()));
    }
    rows
}

/// A count for each player that starts at `from`, and is stepped up or down.
fn steps(
    hand: &Hand,
    players: &[Name],
    (verb, first): (&'static str, usize),
    from: &Counts,
) -> Vec<Row> {
    let row = |(place, seat): (usize, &usize)| {
        let (player, start) = (
            &players[*seat],
            from.get(seat).copied().unwrap_or(0).min(hand.cards),
        );
        let keys = (0..=hand.cards).map(|count| {
            Part::optional(first + place)
                .key(
                    count,
                    format!("{verb} {} {count}", player.typed()),
                    count == start,
                )
                .named(format!("{player} {verb} {count}"))
        });
        Row {
            label: Label::Of(vec![player.clone()]),
            ..Row::of("", Faces::Steps(verb), keys)
        }
    };
    hand.bidders.iter().enumerate().map(row).collect()
}

fn adjusting(players: &[Name], old: Option<(usize, i32)>) -> [Row; 2] {
    let keys = players.iter().enumerate().map(|(seat, player)| {
        let is_down = old.is_some_and(|(adjusted, _)| adjusted == seat);
        ADJUSTED
            .key(player, format!("adjust {}", player.typed()), is_down)
            .named(format!("Adjust {player}"))
    });
    let points = ADJUSTMENT.figure("Points", "", old.map(|(_, points)| points.into()));
    [
        Row::of("Whose score?", Faces::Words, keys),
        Row::of("Points", Faces::Figure, [points]),
    ]
    .map(|row| row.only_with([OPENER]))
}
