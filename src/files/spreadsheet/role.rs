//! What a column is.

use crate::refusal::{Code, Result};
use crate::table::fold;
use crate::words::{excerpt, joined};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum ColumnRole {
    Date,
    /// A column of players' names. Given to a column of numbers, this role means `Scores`.
    Player,
    Points,
    /// Rows of one date with the same value are one sheet, and running totals start again with it.
    Sheet,
    Ignore,

    Year,
    Month,
    Day,
    /// The scores of the player who heads the column. The user calls this role `Player`.
    Scores,
    /// The scores of the date that heads the column.
    Evening,
    /// The number of a rubber or a sitting, within its date.
    Number,
    Round,
    Table,
    Total,
    BroughtForward,
    Note,

    Forename,
    Surname,
    Class,
    FirstHalf,
    SecondHalf,
    Deals,
    Partner,
    Opponent,
    Tricks,
    TheirTricks,
    /// East and West's rubber points. `Points` is then North and South's.
    TheirPoints,

    North,
    East,
    South,
    West,
    /// This role and the next three are each one column with both partners, or two columns.
    NorthSouth,
    EastWest,
    Winners,
    Losers,
    Id,
    Dealer,
    Trumps,
    Honours,
    Revokes,
    Winner,
    Rules,
    Stake,
    Status,
    Title,
    SheetNotes,
    DealNotes,
}

/// Each role with its key, in the order of `ColumnRole`.
#[rustfmt::skip]
const KEYS: [(ColumnRole, &str); ColumnRole::COUNT] = {
    use ColumnRole::*;
    [
        (Date, "date"), (Player, "player"), (Points, "points"), (Sheet, "sheet"), (Ignore, "ignore"),
        (Year, "year"), (Month, "month"), (Day, "day"), (Scores, "scores"), (Evening, "evening"),
        (Number, "number"), (Round, "round"), (Table, "table"), (Total, "total"),
        (BroughtForward, "brought_forward"), (Note, "note"),
        (Forename, "forename"), (Surname, "surname"), (Class, "class"), (FirstHalf, "first_half"),
        (SecondHalf, "second_half"), (Deals, "deals"), (Partner, "partner"), (Opponent, "opponent"),
        (Tricks, "tricks"), (TheirTricks, "their_tricks"), (TheirPoints, "their_points"),
        (North, "north"), (East, "east"), (South, "south"), (West, "west"),
        (NorthSouth, "north_south"), (EastWest, "east_west"), (Winners, "winners"), (Losers, "losers"),
        (Id, "id"), (Dealer, "dealer"), (Trumps, "trump"), (Honours, "honours"), (Revokes, "revokes"),
        (Winner, "winner"), (Rules, "rules"), (Stake, "stake"), (Status, "status"),
        (Title, "sheet_title"), (SheetNotes, "sheet_notes"), (DealNotes, "deal_notes"),
    ]
};

impl ColumnRole {
    pub const COUNT: usize = Self::DealNotes as usize + 1;
    pub const SEATS: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn all() -> impl Iterator<Item = Self> {
        KEYS.into_iter().map(|(role, _)| role)
    }

    pub fn key(self) -> &'static str {
        KEYS[self as usize].1
    }

    pub fn parse(text: &str) -> Result<Self> {
        let key = fold(text.trim()).replace([' ', '-'], "_");
        let found = KEYS.iter().find(|(_, known)| *known == key);
        found.map(|(role, _)| *role).ok_or_else(|| {
            let (usual, others) = KEYS.split_at(Self::Year as usize);
            let keys = |roles: &[(Self, &str)]| joined(roles.iter().map(|(_, key)| key), ", ");
            Code::Usage.refuse(
                format!("`{}` is nothing that a column can be.", excerpt(text)),
                format!(
                    "It is usually one of {}. The others are {}.",
                    keys(usual),
                    keys(others)
                ),
            )
        })
    }

    /// Whether a layout can have several such columns.
    pub fn may_repeat(self) -> bool {
        use ColumnRole::*;
        [
            Ignore, Scores, Evening, Opponent, NorthSouth, EastWest, Winners, Losers,
        ]
        .contains(&self)
    }
}

#[test]
fn each_role_has_its_own_key() {
    for (role, key) in KEYS {
        assert_eq!((role.key(), ColumnRole::parse(key)), (key, Ok(role)));
    }
}
