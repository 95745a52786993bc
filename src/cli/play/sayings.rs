//! What people say at the table in place of a command.

use crate::games::spoken_words;
use crate::money::{Amount, Unit};
use crate::table::fold;

const HESITANT: [&str; 2] = ["back", "go back"];
/// These begin a line that may go on in any way.
const SLIPS: [&str; 3] = ["oops", "whoops", "sorry"];

#[rustfmt::skip]
const OWING: [&str; 6] = [
    "who owes", "who owes what", "who owes whom", "who owes who", "who pays whom", "who pays who",
];

#[rustfmt::skip]
const LEAVING: [&str; 9] = [
    "exit", "q", "stop", "bye", "goodbye", "goodnight", "that's all", "that's all for tonight",
    "we're done",
];

#[rustfmt::skip]
const ASKING: [&str; 11] = [
    "score", "scores", "what's the score", "what is the score", "who deals", "whose deal",
    "whose deal is it", "who's dealing", "who is dealing", "who's winning", "who is winning",
];

/// What follows a name, and the command that it comes to.
#[rustfmt::skip]
const MOVES: [(&str, &str); 12] = [
    (" is leaving", "leave"), (" leaves", "leave"), (" has left", "leave"),
    (" has gone home", "leave"), (" is going home", "leave"), (" has gone", "leave"),
    (" joins", "join"), (" is joining", "join"), (" has arrived", "join"), (" has come", "join"),
    (" has just arrived", "join"), (" has just left", "leave"),
];
const CLASSES: [&str; 5] = ["ladies", "gents", "gentlemen", "women", "men"];
const SUBSTITUTING: [&str; 2] = [" is playing for ", " plays for "];

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Saying {
    /// A wish to undo, which is only offered.
    Oops,
    /// What the last entry should have been, in part. That too is only offered.
    Correction(String),
    Goodbye,
    Score,
    /// A command, as it is typed.
    Command(String),
}

impl Saying {
    pub fn in_line(line: &str) -> Option<Self> {
        let words = spoken_words(line);
        let said = words.join(" ");
        if let Some(part) = correction(&said) {
            return Some(Self::Correction(part.into()));
        }
        if HESITANT.contains(&&*said) || SLIPS.contains(&words.first()?.as_str()) {
            return Some(Self::Oops);
        }
        if LEAVING.contains(&&*said) {
            return Some(Self::Goodbye);
        }
        if ASKING.contains(&&*said) {
            return Some(Self::Score);
        }
        if OWING.contains(&&*said) {
            return Some(Self::Command("settle".into()));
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
}

/// The 8 of `sorry, that should have been 8`, or of `it was 8 not 9`.
fn correction(said: &str) -> Option<&str> {
    let apology = SLIPS.iter().chain(&["no", "actually"]);
    let said = apology
        .filter_map(|word| said.strip_prefix(word)?.strip_prefix(' '))
        .next()
        .unwrap_or(said);
    let said = said.strip_prefix("it ").or(said.strip_prefix("that "))?;
    let (right, wrong) = said.split_once(" not ").unwrap_or((said, ""));
    let should = right
        .strip_prefix("should have been ")
        .or(right.strip_prefix("should be "));
    // Without a `not`, `it was a misdeal` is the next deal.
    should.or(right.strip_prefix("was ").filter(|_| !wrong.is_empty()))
}

/// `Fred paid Eve 60p`. Without a unit it may be an entry.
fn paying(line: &str) -> Option<String> {
    let (from, rest) = line.split_once(" paid ")?;
    let (to, amount) = rest.rsplit_once(' ')?;
    let is_money =
        Amount::parse(amount).is_ok_and(|amount| matches!(amount.unit, Unit::Currency(_)));
    is_money.then(|| format!("pay \"{from}\" \"{to}\" {amount}"))
}

/// `the ladies are Ann and Cal`, `the rest are gents` or `Eve is a lady`.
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
