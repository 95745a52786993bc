//! Who is at the table, and who deals, as people come and go.

use serde::{Deserialize, Serialize};

use crate::games::Swap;

/// Who began the game, and who has joined, left or changed chairs since.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Schedule {
    /// How many players began the game. They hold the first seats, and their number fixes the
    /// hands.
    pub starters: usize,
    /// The moves, in the order in which they were made.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<Move>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum Move {
    ComeOrGo {
        after: usize,
        seat: usize,
        joins: bool,
    },
    Swap(Swap),
}

impl Move {
    /// How many deals are played before the move is made.
    pub fn after(self) -> usize {
        match self {
            Self::ComeOrGo { after, .. } | Self::Swap(Swap { after, .. }) => after,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Chairs {
    /// The seats that are taken, clockwise from the dealer.
    from_dealer: Vec<usize>,
}

impl Schedule {
    /// Whether every move is by someone who could make it, and leaves at least two players.
    pub fn is_sound(&self, players: usize) -> bool {
        if !(2..=players).contains(&self.starters)
            || !self.moves.is_sorted_by_key(|one| one.after())
        {
            return false;
        }
        let mut chairs = Chairs::start(self.starters, 0);
        self.moves.iter().all(|one| {
            let can_be = match *one {
                Move::ComeOrGo { seat, joins, .. } => seat < players && chairs.has(seat) != joins,
                Move::Swap(swap) => swap.seats.iter().all(|seat| chairs.has(*seat)),
            };
            chairs.make(*one);
            can_be && chairs.count() >= 2
        })
    }

    /// The chairs once every move has been made. Their `dealer` is not the real one.
    pub fn at_last(&self) -> Chairs {
        let mut chairs = Chairs::start(self.starters, 0);
        self.moves.iter().for_each(|one| chairs.make(*one));
        chairs
    }
}

impl Chairs {
    pub fn start(starters: usize, dealer: usize) -> Self {
        // A latecomer cannot have dealt first.
        let dealer = if dealer < starters { dealer } else { 0 };
        Self {
            from_dealer: (dealer..starters).chain(0..dealer).collect(),
        }
    }

    pub fn dealer(&self) -> usize {
        self.from_dealer[0]
    }

    /// The seats in bidding order, from the dealer's left round to the dealer.
    pub fn bidders(&self) -> Vec<usize> {
        let mut bidders = self.from_dealer.clone();
        bidders.rotate_left(1);
        bidders
    }

    /// The seats that are taken, clockwise from the lowest.
    pub fn round_the_table(&self) -> Vec<usize> {
        let mut seats = self.from_dealer.clone();
        let lowest = (0..seats.len()).min_by_key(|place| seats[*place]);
        seats.rotate_left(lowest.unwrap_or(0));
        seats
    }

    pub fn has(&self, seat: usize) -> bool {
        self.from_dealer.contains(&seat)
    }

    pub fn count(&self) -> usize {
        self.from_dealer.len()
    }

    pub fn pass_deal(&mut self) {
        self.from_dealer.rotate_left(1);
    }

    /// A newcomer sits on the next dealer's right. A leaver's deal passes to their left.
    pub fn make(&mut self, one: Move) {
        match one {
            Move::ComeOrGo {
                seat, joins: true, ..
            } => self.from_dealer.push(seat),
            Move::ComeOrGo { seat, .. } => self.from_dealer.retain(|other| *other != seat),
            Move::Swap(swap) => swap.make(&mut self.from_dealer),
        }
    }
}
