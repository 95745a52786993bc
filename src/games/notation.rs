//! What every game's notation shares: words, numbers, players and sides.

use crate::refusal::{Code, Detail, Question, Refusal, Result};
use crate::remedy::Remedy;
use crate::table::{Name, Side, Suit, Tricks, fold, is_keyword};
use crate::words::{all_of, did_you_mean, excerpt, is_control};

/// In characters.
pub const LONGEST_LINE: usize = 1000;

/// In one deal: every card but the leads and the last trick.
pub const MOST_REVOKES: usize = 36;

pub const REVOKE: &[&str] = &["revoke", "rev"];
pub const HONOURS: &[&str] = &["hon", "honours", "honors", "+"];

/// Splits at spaces and commas, between letters and digits, and around symbols.
pub fn tokens(text: &str) -> Vec<String> {
    #[derive(PartialEq, Clone, Copy)]
    enum Class {
        Gap,
        Digit,
        Letter,
        Symbol,
    }
    let mut tokens: Vec<String> = Vec::new();
    let mut last = Class::Gap;
    for c in fold(text)
        .chars()
        .map(|c| if matches!(c, '–' | '−') { '-' } else { c })
    {
        let class = match c {
            '0'..='9' => Class::Digit,
            '+' | '-' | '&' | '♠'..='♧' | '❤' => Class::Symbol,
            _ if c == ',' || c.is_whitespace() => Class::Gap,
            _ => Class::Letter,
        };
        match tokens.last_mut() {
            _ if class == Class::Gap => {}
            Some(token) if class == last && class != Class::Symbol => token.push(c),
            _ => tokens.push(c.into()),
        }
        last = class;
    }
    tokens
}

pub fn is_figure(token: &str) -> bool {
    token.starts_with(|c: char| c.is_ascii_digit())
}

/// Refuses two names that entries could not tell apart, like Ann and Ann 2 in `ann 2`, or where
/// figures are `signed`, Ann and Ann-2.
pub fn check_typable(players: &[Name], signed: bool) -> Result<()> {
    let could_follow_a_name = |rest: &[String]| match rest {
        [] => true,
        [sign, next, ..] if signed && sign == "-" => is_figure(next),
        [next, ..] => is_figure(next) || is_keyword(next),
    };
    let names: Vec<(&Name, Vec<String>)> = players
        .iter()
        .map(|player| (player, tokens(player.key())))
        .collect();
    for ((one, start), (other, whole)) in names
        .iter()
        .flat_map(|one| names.iter().map(move |other| (one, other)))
    {
        if one != other
            && whole
                .strip_prefix(&start[..])
                .is_some_and(could_follow_a_name)
        {
            return Err(Code::BadName.refuse(
                format!("In this game's entries, {other} could not be told from {one}."),
                Remedy::RenamePlayer,
            ));
        }
    }
    Ok(())
}

/// Whether a line starts with the whole name of one of `players`.
pub fn begins_with_name(line: &str, players: &[Name]) -> bool {
    let line = tokens(line);
    players
        .iter()
        .any(|player| line.starts_with(&tokens(player.key())))
}

/// Whether a line starts with one of `keywords`, and so adds to an entry already written.
pub fn begins_with(line: &str, keywords: &[&str], players: &[Name]) -> bool {
    tokens(line)
        .first()
        .is_some_and(|first| keywords.contains(&first.as_str()))
        && !begins_with_name(line, players)
}

/// Whether a line starts with honours or a revoke.
pub fn may_be_late_claim(line: &str) -> bool {
    begins_with(line, &[HONOURS, REVOKE].concat(), &[])
}

/// Whether a line may have honours or a revoke anywhere in it.
pub fn mentions_claim(line: &str) -> bool {
    let line = fold(line);
    ["hon", "rev", "reneg", "+", "king", "queen"]
        .iter()
        .any(|start| line.contains(start))
}

/// A line being read from left to right.
pub struct Words<'a> {
    tokens: Vec<String>,
    at: usize,
    players: &'a [Name],
    /// A line that would work, for hints.
    example: String,
}

impl<'a> Words<'a> {
    pub fn new(line: &str, players: &'a [Name], example: impl Into<String>) -> Result<Self> {
        let mut words = Self {
            tokens: Vec::new(),
            at: 0,
            players,
            example: example.into(),
        };
        if line.chars().count() > LONGEST_LINE {
            return Err(words.refuse(format!(
                "An entry can be up to {LONGEST_LINE} characters long."
            )));
        }
        if line.chars().any(|c| is_control(c) && c != '\t') {
            return Err(words.refuse(format!("`{}` holds a control character.", excerpt(line))));
        }
        words.tokens = tokens(line);
        Ok(words)
    }

    pub fn players(&self) -> &[Name] {
        self.players
    }

    pub fn example(&self) -> &str {
        &self.example
    }

    pub fn refuse(&self, message: impl Into<String>) -> Refusal {
        Code::BadEntry.refuse(message, self.advice())
    }

    fn advice(&self) -> String {
        format!("A whole entry is like `{}`.", self.example)
    }

    pub fn peek(&self) -> Option<&str> {
        self.tokens.get(self.at).map(String::as_str)
    }

    pub fn is_done(&self) -> bool {
        self.peek().is_none()
    }

    /// Takes the next word if `meaning` knows it.
    pub fn take<T>(&mut self, meaning: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = meaning(self.peek()?)?;
        self.at += 1;
        Some(value)
    }

    pub fn keyword(&mut self, spellings: &[&str]) -> bool {
        self.take(|word| spellings.contains(&word).then_some(()))
            .is_some()
    }

    /// Takes whatever `read` takes, or nothing if it gives up.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let value = read(self);
        if value.is_none() {
            self.at = start;
        }
        value
    }

    pub fn suit(&mut self) -> Option<Suit> {
        self.take(Suit::from_word)
    }

    pub fn number(&mut self) -> Option<u32> {
        self.take(|word| word.parse().ok())
    }

    pub fn tricks(&mut self) -> Result<Option<Tricks>> {
        let count = self.number().map(Tricks::try_from).transpose();
        count.map_err(|refusal| self.refuse(refusal.message))
    }

    /// Takes `ns` or `ew`.
    pub fn compass(&mut self) -> Option<Side> {
        self.take(|word| match word {
            "ns" => Some(Side::NorthSouth),
            "ew" => Some(Side::EastWest),
            _ => None,
        })
    }

    /// Takes a whole name, or else the start of just one, and gives that player's seat.
    pub fn player(&mut self) -> Result<Option<usize>> {
        let rest = &self.tokens[self.at..];
        let claims: Vec<Option<Claim>> = self
            .players
            .iter()
            .map(|player| Claim::new(rest, player))
            .collect();
        let Some(best) = claims.iter().flatten().max().copied() else {
            return Ok(None);
        };
        let seats: Vec<usize> = (0..claims.len())
            .filter(|seat| claims[*seat] == Some(best))
            .collect();
        let end = self.at + best.tokens;
        if let [seat] = seats[..] {
            self.at = end;
            return Ok(Some(seat));
        }
        let typed = self.tokens[self.at..end].join(" ");
        let answers = seats.iter().map(|seat| {
            (
                &self.players[*seat],
                self.with(end, &self.players[*seat].typed()),
            )
        });
        let question = Question::new(format!("Who is `{typed}`?"), answers);
        Err(question.ambiguity(format!("`{typed}` is the start of more than one name.")))
    }

    /// The line with `instead` in place of the words from here to `end`.
    fn with(&self, end: usize, instead: &str) -> String {
        [
            &self.tokens[..self.at],
            &[instead.to_owned()],
            &self.tokens[end..],
        ]
        .concat()
        .join(" ")
    }

    /// The line with `instead` in place of the next word.
    pub fn with_next(&self, instead: &str) -> String {
        self.with((self.at + 1).min(self.tokens.len()), instead)
    }

    /// What has not been read.
    pub fn rest(&self) -> String {
        self.tokens[self.at..].join(" ")
    }

    /// The line as far as it has been read, and then `more`.
    pub fn then(&self, more: &str) -> String {
        self.with(self.tokens.len(), more)
    }

    /// Refuses the next word, which has no place here.
    pub fn stray(&self, keywords: &[&str]) -> Refusal {
        let word = self.peek().unwrap_or_default();
        let shown = excerpt(word);
        let cause = if is_keyword(word) || !word.starts_with(char::is_alphabetic) {
            format!("`{shown}` has no place there.")
        } else if (1..=7).contains(&self.players.len()) {
            format!(
                "`{shown}` is not understood there. The players are {}.",
                all_of(self.players)
            )
        } else {
            format!("`{shown}` is not understood there.")
        };
        let known = keywords
            .iter()
            .copied()
            .chain(self.players.iter().map(Name::key))
            .filter(|known| *known != word && known.len() > 2);
        let advice = did_you_mean(word, known) + &self.advice();
        Code::BadEntry
            .refuse(cause, advice)
            .with(Detail::StrayWord(word.into()))
    }

    /// Refuses whatever is left of the line.
    pub fn finish(&self, keywords: &[&str]) -> Result<()> {
        if self.is_done() {
            Ok(())
        } else {
            Err(self.stray(keywords))
        }
    }

    /// Takes the opponents' count after `ns 5`, as `-8`, and checks that the two make 13.
    pub fn dash_and_rest(&mut self, first: Tricks) -> Result<bool> {
        let Some(second) = self.attempt(|words| words.keyword(&["-"]).then(|| words.number())?)
        else {
            return Ok(false);
        };
        self.check_thirteen(first, second).map(|()| true)
    }

    pub fn check_thirteen(&self, first: Tricks, second: u32) -> Result<()> {
        if second == u32::from(first.rest()) {
            return Ok(());
        }
        let sum = u64::from(first.get()) + u64::from(second);
        Err(self.refuse(format!(
            "{first} and {second} make {sum} tricks, and a deal has 13."
        )))
    }
}

/// How well a name matches the words ahead. The order of the fields is the order of preference.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    tokens: usize,
    whole: bool,
}

impl Claim {
    fn new(ahead: &[String], player: &Name) -> Option<Self> {
        let name = tokens(player.key());
        if ahead.starts_with(&name) {
            return Some(Self {
                tokens: name.len(),
                whole: true,
            });
        }
        let same = ahead
            .iter()
            .zip(&name)
            .take_while(|(typed, token)| typed == token)
            .count();
        let begun = ahead.get(same).is_some_and(|typed| {
            name[same].starts_with(typed.as_str()) && !is_keyword(typed) && !is_figure(typed)
        });
        let start = &ahead[..same + usize::from(begun)];
        let enough = start.concat().chars().count() >= 2 && !is_keyword(&start[0]);
        enough.then_some(Self {
            tokens: start.len(),
            whole: false,
        })
    }
}
