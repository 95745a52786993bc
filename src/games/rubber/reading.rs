//! Reading a rubber's entries: `h ns 8`, `hearts ann by 2 +3`, `Bob revoked`.

use super::draft::{Context, Draft};
use super::phrases::{GRAMMAR, Statement, are_claims, statement};
use super::{Entry, Points, Rules, Trump, Trumps};
use crate::games::Revoker;
use crate::games::reading::{Line, Typed};
use crate::refusal::Result;
use crate::table::{BySide, Name, Suit};

/// The rules and the position for which a line is read.
pub struct EntryReader<'a> {
    pub rules: &'a Rules,
    /// The score when the deal began.
    pub score: Points,
    /// The deal's trumps, if they go in order.
    pub due: Option<Trump>,
    /// The entry that the line corrects.
    pub replaced: Option<&'a Entry>,
}

impl<'a> EntryReader<'a> {
    /// A reader for the first deal of a rubber.
    pub fn of(rules: &'a Rules) -> Self {
        Self {
            rules,
            score: Points::default(),
            due: rules.trumps.due(0),
            replaced: None,
        }
    }

    /// A correction changes only what it names, unless it has trumps and tricks both.
    pub fn read(&self, typed: Typed) -> Result<Entry> {
        let line = self.line(typed)?;
        let draft = match self.statement(&line)? {
            Statement::Deal(draft) => draft,
            Statement::Misdeal => return Ok(Entry::Misdeal),
            Statement::Result { winner, net } => return Ok(Entry::Result { winner, net }),
        };
        if self.needs_suit() && draft.trump == Some(Trump::NoTrumps) {
            return Err(line.refuse(
                "There is always a trump suit in a rubber: the dealer's last card sets it.",
            ));
        }
        let is_whole = draft.trump.is_some() && draft.play.taken.is_some();
        let (draft, due) = match self.replaced {
            Some(Entry::Deal(old)) if !is_whole => {
                let old = Draft::from(&self.rules.as_counted(old));
                (draft.correcting(old), None)
            }
            Some(other) if self.is_late_claim(typed) => {
                let cause =
                    format!("Nothing can be added to `{other}`, because no deal was played.");
                return Err(line.refuse(cause));
            }
            _ => (draft, self.due),
        };
        let deal = draft.finish(&Context {
            rules: self.rules,
            needs_suit: self.needs_suit(),
            due,
            score: self.score,
            sides: &BySide::partnerships(typed.players),
            example: &line.example,
        })?;
        self.rules.admit(&deal)?;
        Ok(Entry::Deal(deal))
    }

    /// Whether a line has only honours or revokes, and so is for the last deal.
    pub fn is_late_claim(&self, typed: Typed) -> bool {
        self.line(typed)
            .is_ok_and(|line| are_claims(&GRAMMAR.phrases(&line)))
    }

    pub fn revokers(&self, typed: Typed) -> Vec<Revoker> {
        let Ok(Statement::Deal(draft)) = self.line(typed).and_then(|line| self.statement(&line))
        else {
            return Vec::new();
        };
        let sides = BySide::partnerships(typed.players);
        let named = draft.revokes.into_iter().filter_map(|offence| {
            Some(Revoker {
                side: sides[offence.side?].clone(),
                player: offence.player,
            })
        });
        named.collect()
    }

    fn statement(&self, line: &Line) -> Result<Statement> {
        GRAMMAR.read(line, |phrases| statement(phrases, line, self.rules))
    }

    fn needs_suit(&self) -> bool {
        self.rules.trumps == Trumps::Turned
    }

    /// A suit that stands first is trumps. Where none is needed `d8` is Dee's 8, so there a side
    /// must follow it.
    fn line<'t>(&self, typed: Typed<'t>) -> Result<Line<'t>> {
        let suit = if self.needs_suit() { "h " } else { "" };
        let side = typed.players.first().map_or("ns".into(), Name::typed);
        let mut line = Line::new(typed, format!("{suit}{side} 8"))?;
        let is_side_next = ["ns", "ew"].contains(&line.word(1)) || !line.names_at(1).is_empty();
        let is_suit = Suit::from_word(line.word(0)).is_some();
        let is_trump = Trump::from_word(line.word(0)).is_some();
        let is_longer_name = line.names_at(0).iter().any(|fit| fit.words > 1);
        if (is_suit && self.needs_suit()) || (is_trump && is_side_next && !is_longer_name) {
            line.keep_from_names(0);
        }
        // The `and` of `h and 8` is Andy.
        if is_suit
            && line.word(0).chars().count() == 1
            && line.is_number(2)
            && line.word(1).len() > 1
        {
            line.prefer_name(1);
        }
        Ok(line)
    }
}
