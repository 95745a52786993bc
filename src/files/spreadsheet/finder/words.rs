//! What people call their columns and rows, in English.

use crate::files::spreadsheet::role::Role;
use crate::files::spreadsheet::values::squeezed;
use crate::table::fold;

#[rustfmt::skip]
const TITLES: [(Role, &str); 19] = [
    (Role::Date, "date dates dateplayed evening night when day played"),
    (Role::Number, "rubber rubberno rubbernumber game gameno gamenumber sitting no number"),
    (Role::Round, "round roundno roundnumber rd deal dealno hand handno"),
    (Role::Table, "table tableno tablenumber"),
    (Role::Player, "player players name names playername fullname member members who"),
    (Role::Forename, "forename forenames firstname givenname christianname first"),
    (Role::Surname, "surname lastname familyname last"),
    (Role::Class, "class category section"),
    (Role::Partner, "partner with"),
    (Role::Opponent, "opponent opponent1 opponent2 opponents opp1 opp2 against"),
    (Role::Trumps, "trump trumps trumpsuit suit"),
    (Role::Tricks, "tricks ourtricks trickswon trickstaken totaltricks"),
    (Role::TheirTricks, "theirtricks opponenttricks opponentstricks tricksagainst trickslost"),
    (Role::Points, "net netpoints points pts score result won winnings amount wonlost money"),
    (Role::Total, "total totals sum grandtotal check checksum balance runningtotal overall"),
    (Role::FirstHalf, "firsthalf 1sthalf half1 h1"),
    (Role::SecondHalf, "secondhalf 2ndhalf half2 h2"),
    (Role::Deals, "deals hands dealsplayed handsplayed"),
    (Role::Note, "note notes comment comments remark remarks"),
];

/// Those of a table that has each row's four players. Of two titles for one role, the earlier wins.
#[rustfmt::skip]
pub const SEATED_TITLES: [(Role, &str); 20] = [
    (Role::Id, "id"),
    (Role::Number, "rubber rubberno rubbernumber rubbers"),
    (Role::North, "north northplayer n"),
    (Role::East, "east eastplayer e"),
    (Role::South, "south southplayer s"),
    (Role::West, "west westplayer w"),
    (Role::Dealer, "dealer firstdealer"),
    (Role::Trumps, "trump trumps trumpsuit suit"),
    (Role::Tricks, "nstricks tricksns nstrick northsouthtricks northsouth ns"),
    (Role::TheirTricks, "ewtricks tricksew ewtrick eastwesttricks eastwest ew"),
    (Role::Honours, "honours honors honour honor hon"),
    (Role::Revokes, "revokes revoke rev"),
    (Role::Winner, "winner winners wonby"),
    (Role::Points, "net netpoints rubberpoints points"),
    (Role::Rules, "rules rule"),
    (Role::Stake, "stake stakes"),
    (Role::Status, "status"),
    (Role::Title, "sheettitle"),
    (Role::SheetNotes, "sheetnotes"),
    (Role::DealNotes, "dealnotes"),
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
    average averages avg mean rank position place wins losses played count worst highest lowest";
/// These may as well be somebody's name.
const SUMMARIES_OR_NAMES: &str = "max min best";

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

pub fn may_say_other_summary(cell: &str) -> bool {
    is_among(&squeezed(cell), SUMMARIES_OR_NAMES)
}

/// `None` for a heading that may be a player's name.
pub fn role_of(title: &str) -> Option<Role> {
    if title == "#" {
        return Some(Role::Number);
    }
    let word = squeezed(title);
    let known = TITLES.iter().find(|(_, titles)| is_among(&word, titles));
    let is_no_players = |word: &String| is_among(word, NOT_PLAYERS) || is_among(word, ACCOUNTS);
    known.map(|(role, _)| *role).or_else(|| {
        words_of(title)
            .iter()
            .any(is_no_players)
            .then_some(Role::Ignore)
    })
}
