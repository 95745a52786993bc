//! What people say at the table in place of a command.

use super::corrections::{Correction, SLIPS};
use crate::money::{Amount, Unit};
use crate::table::{Words, fold};

const HESITANT: [&str; 2] = ["back", "go back"];

#[rustfmt::skip]
const OWING: [&str; 6] = [
    "who owes", "who owes what", "who owes whom", "who owes who", "who pays whom", "who pays who",
];

#[rustfmt::skip]
const LEAVING: [&str; 11] = [
    "exit", "q", "stop", "bye", "goodbye", "goodnight", "that's all", "that's all for tonight",
    "we're done", "we're stopping", "we're stopping now",
];

#[rustfmt::skip]
const ASKING: [&str; 9] = [
    "score", "scores", "what's the score", "what is the score", "who deals", "whose deal",
    "whose deal is it", "who's dealing", "who is dealing",
];

#[rustfmt::skip]
const OTHER_TABLE: [&str; 6] = [
    "other", "other players", "new game", "new sheet", "new players", "another game",
];

/// The words before and after a name, in phrases that say who deals.
#[rustfmt::skip]
const DEALING: [(&str, &str); 8] = [
    ("", " deals"), ("", " deals first"), ("", " to deal"), ("", " is dealing"),
    ("", " is the dealer"), ("", "'s deal"), ("dealer is ", ""), ("dealer ", ""),
];
#[rustfmt::skip]
const ONE_OWING: [(&str, &str); 5] = [
    ("what does ", " owe"), ("how much does ", " owe"), ("does ", " owe anything"),
    ("what is ", " owed"), ("how much is ", " owed"),
];

/// What follows "who is" or "who's".
const LEADING: [&str; 4] = ["winning", "ahead", "leading", "in the lead"];

/// Words that follow a name, each with the command that they mean.
#[rustfmt::skip]
const MOVES: [(&str, &str); 16] = [
    (" is leaving", "leave"), (" leaves", "leave"), (" has left", "leave"),
    (" has gone home", "leave"), (" is going home", "leave"), (" has gone", "leave"),
    (" joins", "join"), (" is joining", "join"), (" has arrived", "join"), (" has come", "join"),
    (" has just arrived", "join"), (" has just left", "leave"),
    (" have arrived", "join"), (" have come", "join"), (" have left", "leave"),
    (" have gone home", "leave"),
];
const CLASSES: [&str; 5] = ["ladies", "gents", "gentlemen", "women", "men"];
const SUBSTITUTING: [&str; 2] = [" is playing for ", " plays for "];

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Saying {
    /// A word like "oops". The undo is confirmed before it is made.
    Oops,
    /// A correction to an entry, which is confirmed before it is made.
    Correction(Correction),
    Goodbye,
    Score,
    Leader,
    OtherTable,
    /// Who deals, with the name as it was typed.
    Dealer(String),
    /// The command line that the phrase stands for.
    Command(String),
}

impl Saying {
    pub fn in_line(line: &str) -> Option<Self> {
        let said = Words::without_stops(line);
        if let Some(asking) = Self::asking(&said) {
            return Some(asking);
        }
        // Any other line with a question mark must change nothing.
        if fold(line).contains('?') {
            return None;
        }
        if let Some(correction) = Correction::in_line(line) {
            return Some(Self::Correction(correction));
        }
        if HESITANT.contains(&&*said) || SLIPS.contains(&said.split(' ').next()?) {
            return Some(Self::Oops);
        }
        if LEAVING.contains(&&*said) {
            return Some(Self::Goodbye);
        }
        if OTHER_TABLE.contains(&&*said) {
            return Some(Self::OtherTable);
        }
        if let Some(dealer) = between(&said, &DEALING) {
            return Some(Self::Dealer(dealer.into()));
        }
        let line = line.trim_end_matches(['.', '!']);
        let moving = MOVES
            .iter()
            .find_map(|(ending, verb)| Some(format!("{verb} {}", line.strip_suffix(ending)?)));
        let pair = SUBSTITUTING
            .iter()
            .find_map(|between| line.split_once(between));
        let subbing = pair.map(|(substitute, absent)| format!("sub {substitute} for {absent}"));
        let command = moving.or(subbing).or(classing(line)).or(paying(line));
        command.map(Self::Command)
    }

    fn asking(said: &str) -> Option<Self> {
        let who = said.strip_prefix("who is ").or(said.strip_prefix("who's "));
        if ASKING.contains(&said) {
            Some(Self::Score)
        } else if who.is_some_and(|who| LEADING.contains(&who)) {
            Some(Self::Leader)
        } else if OWING.contains(&said) {
            Some(Self::Command("settle".into()))
        } else {
            let player = between(said, &ONE_OWING)?;
            Some(Self::Command(format!("balance \"{player}\"")))
        }
    }
}

/// The name in `said`, if it stands between the start and the end of one of `sayings`.
fn between<'a>(said: &'a str, sayings: &[(&str, &str)]) -> Option<&'a str> {
    let name = |(start, end): &(&str, &str)| said.strip_prefix(start)?.strip_suffix(end);
    sayings.iter().find_map(name)
}

/// The `pay` command for `Fred has paid Eve 60p`. A line with no currency may be an entry.
fn paying(line: &str) -> Option<String> {
    let (from, rest) = line.split_once(" paid ")?;
    let from = from.trim_end_matches(" just").trim_end_matches(" has");
    let (to, amount) = rest.rsplit_once(' ')?;
    let is_money =
        Amount::parse(amount).is_ok_and(|amount| matches!(amount.unit, Unit::Currency(_)));
    is_money.then(|| format!("pay \"{from}\" \"{to}\" {amount}"))
}

/// The `class` command for `the ladies are Ann and Cal`, `the rest are gents` or `Eve is a lady`.
fn classing(line: &str) -> Option<String> {
    for (ending, class) in [(" is a lady", "ladies"), (" is a gent", "gents")] {
        if let Some(player) = line.strip_suffix(ending) {
            return Some(format!("class {class} {player}"));
        }
    }
    let (first, second) = line.split_once(" are ")?;
    [(first, second), (second, first)]
        .into_iter()
        .find_map(|(class, members)| {
            let class = fold(class.trim());
            let class = class.strip_prefix("the ").unwrap_or(&class);
            CLASSES
                .contains(&class)
                .then(|| format!("class {class} {members}"))
        })
}
