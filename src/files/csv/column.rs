//! The columns of a file that has each rubber's four players.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Id,
    Date,
    Rubber,
    North,
    East,
    South,
    West,
    Dealer,
    Trump,
    NsTricks,
    EwTricks,
    Honours,
    Revokes,
    Winner,
    Net,
    Rules,
    Stake,
    Status,
    Title,
    SheetNotes,
    DealNotes,
}

/// In the order of the enum and of the export: each column's own name, then others that are taken
/// for it.
pub const COLUMNS: [&[&str]; 21] = [
    &["id"],
    &["date", "dateplayed", "evening", "day"],
    &["rubber", "rubberno", "rubbernumber", "rubbers"],
    &["north", "northplayer", "n"],
    &["east", "eastplayer", "e"],
    &["south", "southplayer", "s"],
    &["west", "westplayer", "w"],
    &["dealer", "firstdealer"],
    &["trump", "trumps", "trumpsuit", "suit"],
    &[
        "ns_tricks",
        "tricksns",
        "nstrick",
        "northsouthtricks",
        "northsouth",
        "ns",
    ],
    &[
        "ew_tricks",
        "tricksew",
        "ewtrick",
        "eastwesttricks",
        "eastwest",
        "ew",
    ],
    &["honours", "honors", "honour", "honor", "hon"],
    &["revokes", "revoke", "rev"],
    &["winner", "winners", "wonby"],
    &["net", "netpoints", "rubberpoints", "points"],
    &["rules", "rule"],
    &["stake", "stakes"],
    &["status"],
    &["sheet_title"],
    &["sheet_notes"],
    &["deal_notes"],
];

impl Column {
    pub const SEATS: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn name(self) -> &'static str {
        COLUMNS[self as usize][0]
    }
}
