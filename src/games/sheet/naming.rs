//! Words of a line that name people in ways that only the table knows.

use crate::games::{Partners, Sheet};
use crate::table::{Closeness, Matcher, Name, Side, Words};
use crate::words::joined;

const WE: [&str; 2] = ["we", "us"];
const THEY: [&str; 2] = ["they", "them"];

impl Sheet {
    /// Whether a line says "we" or "they", as someone does who is typing for their own side.
    pub fn says_we_or_they(&self, line: &str) -> bool {
        self.with_we_as(line, Side::NorthSouth) != line
    }

    /// Whether a line that says "we" or "they" speaks only of the other side.
    pub fn says_only_they(line: &str) -> bool {
        !Words::of(line)
            .each
            .iter()
            .any(|word| WE.contains(&&*word.text))
    }

    /// The line with sides in place of "we" and "they". After a player's name "they" may be that
    /// player's side, so there it is left to be asked about.
    pub fn with_we_as(&self, line: &str, we: Side) -> String {
        let (mut words, matcher) = (Words::of(line), Matcher::new(&self.players));
        let (mut line, mut is_after_name) = (line.to_owned(), false);
        for at in 0..words.each.len() {
            let fits = matcher.fits(&words.each[at..]);
            let side = match &*words.each[at].text {
                _ if fits.iter().any(|fit| fit.closeness != Closeness::Start) => None,
                word if WE.contains(&word) => Some(we),
                word if THEY.contains(&word) && !is_after_name => Some(we.other()),
                _ => None,
            };
            is_after_name |= side.is_none() && !fits.is_empty() && words.each[at].text.len() > 1;
            if let Some(side) = side {
                line = words.with(at..at + 1, &side.to_string());
                words = Words::of(&line);
            }
        }
        line
    }

    /// A full form with a player's name for each side, if the sides are the same all through.
    pub fn with_sides_named(&self, entry: &str) -> String {
        match (self.description().partners, &self.players[..]) {
            (Partners::Fixed, [north, east, ..]) => with_names(entry, [north, east]),
            _ => entry.into(),
        }
    }
}

/// A full form with North's and East's names for their sides.
pub fn with_names(entry: &str, [north, east]: [&Name; 2]) -> String {
    let by_name = |word: &str| match word {
        "ns" => north.typed(),
        "ew" => east.typed(),
        other => other.into(),
    };
    joined(entry.split(' ').map(by_name), " ")
}
