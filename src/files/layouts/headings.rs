//! What people call their columns.

use crate::files::csv::{DateColumn, Record, Table, is_date, squeezed};
use crate::refusal::{Code, Result};
use crate::table::fold;
use crate::words::joined;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Date,
    /// Of a rubber or a sitting, within its date.
    Number,
    Round,
    Table,
    Player,
    Forename,
    Surname,
    Class,
    Partner,
    Opponent,
    Trumps,
    Tricks,
    TheirTricks,
    Points,
    Total,
    FirstHalf,
    SecondHalf,
    Deals,
    Note,
    /// Something else that is no player.
    Other,
}

#[rustfmt::skip]
const TITLES: [(Heading, &str); 19] = [
    (Heading::Date, "date dates dateplayed evening night when day played"),
    (Heading::Number, "rubber rubberno rubbernumber game gameno gamenumber sitting no number"),
    (Heading::Round, "round roundno roundnumber rd deal dealno hand handno"),
    (Heading::Table, "table tableno tablenumber"),
    (Heading::Player, "player players name names playername fullname member members who"),
    (Heading::Forename, "forename forenames firstname givenname christianname first"),
    (Heading::Surname, "surname lastname familyname last"),
    (Heading::Class, "class category section"),
    (Heading::Partner, "partner with"),
    (Heading::Opponent, "opponent opponent1 opponent2 opponents opp1 opp2 against"),
    (Heading::Trumps, "trump trumps trumpsuit suit"),
    (Heading::Tricks, "tricks ourtricks trickswon trickstaken totaltricks"),
    (Heading::TheirTricks, "theirtricks opponenttricks opponentstricks tricksagainst trickslost"),
    (Heading::Points, "net netpoints points pts score result won winnings amount wonlost money"),
    (Heading::Total, "total totals sum grandtotal check checksum balance runningtotal overall"),
    (Heading::FirstHalf, "firsthalf 1sthalf half1 h1"),
    (Heading::SecondHalf, "secondhalf 2ndhalf half2 h2"),
    (Heading::Deals, "deals hands dealsplayed handsplayed"),
    (Heading::Note, "note notes comment comments remark remarks"),
];

/// A heading with one of these words in it is no player's.
const NOT_PLAYERS: &str = "\
    total sum check rubber rubbers game games deal deals hand hands round rounds table tables \
    count number players trump trumps trick tricks points score call bid bids contract note \
    notes comment comments remarks dealer winner winners loser losers stake stakes year month \
    date time id index row sheet cards average mean rank position place kitty pot venue host \
    title unit honours honors revoke revokes session season wins losses";

/// What a row or column says that only sums up the others.
const TOTALS: &str = "\
    total totals sum subtotal grandtotal balance net overall carriedforward balancecarriedforward \
    closingbalance cfwd";
const OPENINGS: &str = "\
    broughtforward balancebroughtforward totalbroughtforward broughtfwd balancebf bfwd carriedover \
    opening openingbalance startingbalance";
const OTHER_SUMMARIES: &str = "\
    average averages avg mean rank position place wins losses played count best worst max min \
    highest lowest";

/// None of these is anybody's name, as Kitty and Cash are.
const ACCOUNTS: &str = "\
    raffle takings attendance subs fee fees expenses income profit refreshments tables players \
    entries entrants prizes";

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

fn words_of(text: &str) -> Vec<String> {
    let folded = fold(text);
    let words = folded
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    words.map(String::from).collect()
}

pub fn says_total(cell: &str) -> bool {
    let has_word = || {
        words_of(cell)
            .iter()
            .any(|word| is_among(word, "total totals subtotal"))
    };
    cell.contains(char::is_alphabetic)
        && (is_among(&squeezed(cell), TOTALS) || has_word() || cell.eq_ignore_ascii_case("c/f"))
}

/// Without its stroke, `BF` could be somebody's initials.
pub fn says_brought_forward(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic)
        && (is_among(&squeezed(cell), OPENINGS) || cell.eq_ignore_ascii_case("b/f"))
}

/// `Week 3`, or `wk3`.
pub fn says_numbered_evening(title: &str) -> bool {
    let title = squeezed(title);
    let word = title.trim_end_matches(|c: char| c.is_ascii_digit());
    word.len() < title.len() && is_among(word, "week wk night evening drive session meeting month")
}

pub fn says_accounts(cell: &str) -> bool {
    words_of(cell).iter().any(|word| is_among(word, ACCOUNTS))
}

pub fn says_other_summary(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic) && is_among(&squeezed(cell), OTHER_SUMMARIES)
}

impl Heading {
    fn of(title: &str) -> Option<Self> {
        let word = squeezed(title);
        if title == "#" {
            return Some(Self::Number);
        }
        let known = TITLES.iter().find(|(_, titles)| is_among(&word, titles));
        let is_other = || {
            words_of(title)
                .iter()
                .any(|word| is_among(word, NOT_PLAYERS) || is_among(word, ACCOUNTS))
        };
        known
            .map(|(heading, _)| *heading)
            .or_else(|| is_other().then_some(Self::Other))
    }
}

pub struct Headings {
    all: Vec<Option<Heading>>,
    pub date: Option<DateColumn>,
    /// Whether any is the whole name of a seat.
    pub name_seats: bool,
}

impl Headings {
    pub fn of(table: &Table) -> Self {
        let all = Vec::from_iter(table.titles().cells().map(Heading::of));
        let sample = table.sample();
        let holds_dates = |place: &usize| {
            let first = sample
                .iter()
                .map(|row| Record::of(row).cell(*place))
                .find(|cell| !cell.is_empty() && !says_total(cell));
            // Bare numbers are dates only under a heading that says so.
            first.is_some_and(|cell| {
                is_date(cell)
                    && (all[*place] == Some(Heading::Date) || cell.parse::<f64>().is_err())
            })
        };
        let headed = || (0..all.len()).filter(|place| all[*place] == Some(Heading::Date));
        let is_plainly_headed =
            |place: &usize| squeezed(table.titles().cell(*place)).starts_with("date");
        let date = headed()
            .find(|place| is_plainly_headed(place) || holds_dates(place))
            .map(DateColumn::at)
            .or_else(|| DateColumn::of_year(table))
            .or_else(|| (0..all.len()).find(holds_dates).map(DateColumn::at));
        let is_seat = |title| is_among(&squeezed(title), "north east south west");
        let name_seats = table
            .titles()
            .cells()
            .filter(|title| is_seat(title))
            .count()
            >= 2;
        Self {
            all,
            date,
            name_seats,
        }
    }

    pub fn at(&self, place: usize) -> Option<Heading> {
        self.all[place]
    }

    pub fn place(&self, heading: Heading) -> Option<usize> {
        self.places(heading).next()
    }

    pub fn places(&self, heading: Heading) -> impl Iterator<Item = usize> {
        (0..self.all.len()).filter(move |place| self.all[*place] == Some(heading))
    }

    /// Where a row's player is named.
    pub fn who(&self) -> Option<NameColumns> {
        let (whole, forename) = (self.place(Heading::Player), self.place(Heading::Forename));
        let surname = self.place(Heading::Surname);
        let parts = match (forename, surname) {
            (Some(_), Some(_)) => [forename, surname],
            _ => [whole.or(forename), surname],
        };
        (parts != [None, None]).then_some(NameColumns(parts))
    }
}

/// A name's one or two columns.
#[derive(Debug, Clone, Copy)]
pub struct NameColumns([Option<usize>; 2]);

impl NameColumns {
    pub fn at(place: usize) -> Self {
        Self([Some(place), None])
    }

    pub fn has(self, place: usize) -> bool {
        self.0.contains(&Some(place))
    }

    pub fn text(self, row: Record) -> String {
        joined(
            self.0
                .iter()
                .map(|place| row.cell(*place))
                .filter(|part| !part.is_empty()),
            " ",
        )
    }

    pub fn filled(self, row: Record) -> Result<String> {
        Some(self.text(row))
            .filter(|name| !name.is_empty())
            .ok_or_else(|| Code::BadFile.refuse("It names no player.", "Fill the name in."))
    }
}
