//! The pad for Contract Whist.

use super::Keys;
use crate::games::common::trumps::{Trump, Trumps};
use crate::games::contract::{Contract, Counts, Entry, Hand};
use crate::games::{EntryPosition, Sheet};
use crate::table::{Name, Suit};
use crate::web::pad::{Faces, Label, OPENER, Pad, Part, Row};
use crate::words::{count, joined};

const TRUMPS: Part = Part::needed(0, "Tap the suit that is trumps.");
const ADJUSTED: Part = Part::needed(1, "Tap whose score is to be adjusted.");
const ADJUSTMENT: Part = Part::needed(2, "Give the points.");

/// One of the two counts that each player has in a deal.
struct Stage {
    verb: &'static str,
    /// How a key is named: "Ann bids 2".
    says: &'static str,
    title: &'static str,
    /// The place in the line of the first seat's count. The other seats' follow.
    first_part: usize,
}

const BIDS: Stage = Stage {
    verb: "bid",
    says: "bids",
    title: "Bids",
    first_part: 100,
};
const TRICKS: Stage = Stage {
    verb: "took",
    says: "took",
    title: "Tricks",
    first_part: 200,
};

impl Keys for Contract {
    fn pad(&self, sheet: &Sheet, entry_position: EntryPosition) -> Option<Pad> {
        let (players, old) = (&sheet.players, entry_position.replaced(&self.entries));
        if let Some(&Entry::Adjust { player, points }) = old {
            return Some(Pad {
                rows: adjusting(players, Some((player, points))).into(),
                ..Pad::default()
            });
        }
        let (_, position) = self.replay(sheet.seating(), entry_position.index());
        let Some(hand) = position.hand(&self.rules) else {
            return Some(Pad {
                rows: adjusting(players, None).into(),
                ..Pad::default()
            });
        };
        let is_next = entry_position == EntryPosition::Before(self.entries.len());
        let in_hand = position
            .in_hand
            .filter(|_| is_next)
            .and_then(|index| self.entries[index].deal());
        let (deal, none) = (old.and_then(Entry::deal), Counts::new());

        let mut rows = Vec::new();
        if let Some(in_hand) = in_hand {
            rows.extend(TRICKS.rows(&hand, players, Some(&in_hand.bids), |seat| {
                format!("bid {}", in_hand.bids[&seat])
            }));
        } else if is_next {
            rows.extend(self.trumps(None, None));
            rows.extend(BIDS.rows(&hand, players, None, |seat| turn(&hand, seat).into()));
        } else {
            rows.extend(self.trumps(deal.and_then(|deal| deal.trump), deal.and(hand.trump)));
            let bids = deal.map_or(&none, |deal| &deal.bids);
            rows.extend(BIDS.rows(&hand, players, Some(bids), |_| "bid".into()));
            if let Some(tricks) = deal.map_or(Some(&none), |deal| deal.tricks.as_ref()) {
                rows.extend(TRICKS.rows(&hand, players, Some(tricks), |_| "took".into()));
            }
        }
        if is_next {
            let counts = rows
                .iter_mut()
                .filter(|row| matches!(row.faces, Faces::Every(_)));
            for (row, seat) in counts.zip(&hand.bidders) {
                row.total = position.standings[*seat].score.to_string();
            }
        }
        // A deal that is being corrected cannot become an adjustment.
        if deal.is_none() {
            let adjusting = adjusting(players, None).map(|row| row.only_with([OPENER]));
            rows = rows
                .into_iter()
                .map(Row::unless_opened)
                .chain(adjusting)
                .collect();
        }
        let trump = in_hand.and_then(|deal| deal.trump).or(hand.trump);
        let heading = [
            in_hand.map(|_| "Tricks".into()),
            Some(format!("Deal {} of {}", hand.number, position.hands.len())),
            Some(count(hand.cards, "card")),
            trump.map(|trump| trump.label()),
        ];
        Some(Pad {
            rows,
            opener: deal.is_none().then_some(("Adjust", false)),
            heading: Some(joined(heading.into_iter().flatten(), " · ")),
            cards: hand.cards,
            hint: "Tap each bid as it is called, and Save.",
            reminder: in_hand.map(|_| "The tricks start at the bids. Tap for those who missed."),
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

fn turn(hand: &Hand, seat: usize) -> &'static str {
    match seat {
        _ if seat == hand.dealer => "dealer",
        _ if seat == hand.bidders[0] => "bids first",
        _ => "",
    }
}

impl Stage {
    /// A row for each bidder, whose keys start down at `from` if that is given. Otherwise the core
    /// strikes out the bid that the dealer may not make.
    fn rows(
        &self,
        hand: &Hand,
        players: &[Name],
        from: Option<&Counts>,
        note: impl Fn(usize) -> String,
    ) -> Vec<Row> {
        let row = |&seat: &usize| {
            let (player, part) = (
                &players[seat],
                Part::needed(self.first_part + seat, "Tap each bid as it is called."),
            );
            let start = from.map(|from| from.get(&seat).copied().unwrap_or(0).min(hand.cards));
            let keys = (0..=hand.cards).map(|count| {
                part.key(
                    count,
                    format!("{} {} {count}", self.verb, player.typed()),
                    start == Some(count),
                )
                .named(format!("{player} {} {count}", self.says))
            });
            Row {
                label: Label::Of(vec![player.clone()]),
                note: note(seat),
                is_checked: from.is_none() && seat == hand.dealer,
                ..Row::of("", Faces::Every(self.title), keys)
            }
        };
        hand.bidders.iter().map(row).collect()
    }
}

fn adjusting(players: &[Name], old: Option<(usize, i32)>) -> [Row; 2] {
    let keys = players.iter().enumerate().map(|(seat, player)| {
        let is_down = old.is_some_and(|(adjusted, _)| adjusted == seat);
        ADJUSTED
            .players_key(
                std::slice::from_ref(player),
                format!("adjust {}", player.typed()),
                is_down,
            )
            .named(format!("Adjust {player}"))
    });
    let points = ADJUSTMENT.figure("Points", "", old.map(|(_, points)| points.into()));
    [
        Row::of("Whose score?", Faces::Words, keys),
        Row::of("Points", Faces::Figure, [points]),
    ]
}
