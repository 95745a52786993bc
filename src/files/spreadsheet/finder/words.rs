//! What people call their columns and rows, in English.

use crate::files::spreadsheet::role::ColumnRole;
use crate::files::spreadsheet::values::squeezed;
use crate::table::fold;

#[rustfmt::skip]
const TITLES: [(ColumnRole, &str); 19] = [
    (ColumnRole::Date, "date dates dateplayed evening night when day played"),
    (ColumnRole::Number, "rubber rubberno rubbernumber game gameno gamenumber sitting no number"),
    (ColumnRole::Round, "round roundno roundnumber rd deal dealno hand handno"),
    (ColumnRole::Table, "table tableno tablenumber"),
    (ColumnRole::Player, "player players name names playername fullname member members who"),
    (ColumnRole::Forename, "forename forenames firstname givenname christianname first"),
    (ColumnRole::Surname, "surname lastname familyname last"),
    (ColumnRole::Class, "class category section"),
    (ColumnRole::Partner, "partner with"),
    (ColumnRole::Opponent, "opponent opponent1 opponent2 opponents opp1 opp2 against"),
    (ColumnRole::Trumps, "trump trumps trumpsuit suit"),
    (ColumnRole::Tricks, "tricks ourtricks trickswon trickstaken totaltricks"),
    (ColumnRole::TheirTricks, "theirtricks opponenttricks opponentstricks tricksagainst trickslost"),
    (ColumnRole::Points, "net netpoints points pts score result won winnings amount wonlost money"),
    (ColumnRole::Total, "total totals sum grandtotal check checksum balance runningtotal overall"),
    (ColumnRole::FirstHalf, "firsthalf 1sthalf half1 h1"),
    (ColumnRole::SecondHalf, "secondhalf 2ndhalf half2 h2"),
    (ColumnRole::Deals, "deals hands dealsplayed handsplayed"),
    (ColumnRole::Note, "note notes comment comments remark remarks"),
];

/// The titles in a table with four players on each row. Of two titles for a role, the earlier wins.
#[rustfmt::skip]
pub const SEATED_TITLES: [(ColumnRole, &str); 21] = [
    (ColumnRole::Id, "id"),
    (ColumnRole::Number, "rubber rubberno rubbernumber rubbers"),
    (ColumnRole::North, "north northplayer n"),
    (ColumnRole::East, "east eastplayer e"),
    (ColumnRole::South, "south southplayer s"),
    (ColumnRole::West, "west westplayer w"),
    (ColumnRole::Dealer, "dealer firstdealer"),
    (ColumnRole::Trumps, "trump trumps trumpsuit suit"),
    (ColumnRole::Tricks, "nstricks tricksns nstrick northsouthtricks northsouth ns"),
    (ColumnRole::TheirTricks, "ewtricks tricksew ewtrick eastwesttricks eastwest ew"),
    (ColumnRole::Honours, "honours honors honour honor hon"),
    (ColumnRole::Revokes, "revokes revoke rev"),
    (ColumnRole::Winner, "winner winners wonby"),
    (ColumnRole::Points, "net netpoints rubberpoints points nspoints"),
    (ColumnRole::TheirPoints, "ewpoints"),
    (ColumnRole::Rules, "rules rule"),
    (ColumnRole::Stake, "stake stakes"),
    (ColumnRole::Status, "status"),
    (ColumnRole::Title, "sheettitle"),
    (ColumnRole::SheetNotes, "sheetnotes"),
    (ColumnRole::DealNotes, "dealnotes"),
];

/// A heading with one of these words in it is no player's.
const NOT_PLAYERS: &str = "\
    total sum check rubber rubbers game games deal deals hand hands round rounds table tables \
    count number players trump trumps trick tricks points score call bid bids contract note \
    notes comment comments remarks dealer winner winners loser losers stake stakes year month \
    date time id index row sheet cards average mean rank position place kitty pot venue host \
    title unit honours honors revoke revokes session season wins losses";

/// Captions of a row or column that only sums up the others.
const TOTALS: &str = "\
    total totals sum subtotal grandtotal balance net overall carriedforward balancecarriedforward \
    closingbalance cfwd";
const OPENINGS: &str = "\
    broughtforward balancebroughtforward totalbroughtforward broughtfwd balancebf bfwd carriedover \
    opening openingbalance startingbalance";
const OTHER_SUMMARIES: &str = "\
    average averages avg mean rank position place wins losses played count worst highest lowest";
/// Captions of a summary that could also be somebody's name.
const SUMMARIES_OR_NAMES: &str = "max min best";

/// Words for a club's accounts. `Kitty` and `Cash` are left out, since they can be names.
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

/// `b/f` needs its slash, since `BF` could be somebody's initials.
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

pub fn may_say_other_summary(cell: &str) -> bool {
    is_among(&squeezed(cell), SUMMARIES_OR_NAMES)
}

/// `None` for a heading that may be a player's name.
pub fn role_of(title: &str) -> Option<ColumnRole> {
    if title == "#" {
        return Some(ColumnRole::Number);
    }
    let word = squeezed(title);
    let known = TITLES.iter().find(|(_, titles)| is_among(&word, titles));
    let is_no_players = |word: &String| is_among(word, NOT_PLAYERS) || is_among(word, ACCOUNTS);
    known.map(|(role, _)| *role).or_else(|| {
        words_of(title)
            .iter()
            .any(is_no_players)
            .then_some(ColumnRole::Ignore)
    })
}
