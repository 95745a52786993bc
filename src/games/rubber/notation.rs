//! Reading a rubber's entries: `h ns 8`, `hearts ann by 2 +3`, `s ew 9 revoke bob add`.

use super::draft::{Context, Draft, Taken};
use super::{Entry, Held, Penalty, Points, Terms, Trump, Trumps};
use crate::games::notation::{HONOURS, MOST_REVOKES, REVOKE, Words, may_be_late_claim};
use crate::refusal::{Code, Question, Refusal, Result};
use crate::table::{BySide, Name, Side, Suit, Tricks};

const KEYWORDS: &[&str] = &[
    "hearts", "diamonds", "spades", "clubs", "honours", "hon", "revoke", "add", "take", "deduct",
    "misdeal", "result",
];

/// The table and the position for which a line is read.
pub struct Reading<'a> {
    pub terms: &'a Terms,
    pub players: &'a [Name],
    /// When the deal began.
    pub score: Points,
    /// Its trumps, if they go in order.
    pub due: Option<Trump>,
    /// The entry that it corrects.
    pub replaced: Option<&'a Entry>,
}

impl<'a> Reading<'a> {
    /// For the first deal of a rubber.
    pub fn of(terms: &'a Terms, players: &'a [Name]) -> Self {
        Self {
            terms,
            players,
            score: Points::default(),
            due: terms.trumps.due(0),
            replaced: None,
        }
    }

    pub(super) fn needs_suit(&self) -> bool {
        self.terms.trumps == Trumps::Turned
    }

    /// A line that would work.
    pub(super) fn example(&self) -> String {
        let suit = if self.needs_suit() { "h " } else { "" };
        let side = self.players.first().map_or("ns".into(), Name::typed);
        format!("{suit}{side} 8")
    }

    /// Reads the notation, with its parts in order. Honours or a revoke on their own are added to
    /// the deal that is replaced.
    pub fn strictly(&self, line: &str) -> Result<Entry> {
        let mut reader = Reader {
            words: Words::new(line, self.players, self.example())?,
            sides: BySide::partnerships(self.players),
            named: Vec::new(),
        };
        let is_claim = may_be_late_claim(line);
        let draft = match self.replaced {
            Some(Entry::Deal(deal)) if is_claim => {
                let draft = reader.claims(Draft::from(&self.terms.laws.as_counted(deal)))?;
                return self.finish(&draft, None);
            }
            Some(other) if is_claim => return Err(self.nothing_to_add_to(other)),
            _ if reader.words.keyword(&["misdeal"]) => {
                return reader.words.finish(KEYWORDS).map(|()| Entry::Misdeal);
            }
            _ if reader.words.keyword(&["result"]) => return reader.result(),
            _ => reader.deal()?,
        };
        self.admit_trump(draft.trump)?;
        self.finish(&draft, self.due)
    }

    pub(super) fn nothing_to_add_to(&self, entry: &Entry) -> Refusal {
        Code::BadEntry.refuse(
            format!("Nothing can be added to `{entry}`, because no deal was played."),
            format!("A whole entry is like `{}`.", self.example()),
        )
    }

    pub(super) fn admit_trump(&self, trump: Option<Trump>) -> Result<()> {
        if !(self.needs_suit() && trump == Some(Trump::NoTrumps)) {
            return Ok(());
        }
        Err(Code::BadEntry.refuse(
            "There is always a trump suit in a rubber: the dealer's last card sets it.",
            format!("A whole entry is like `{}`.", self.example()),
        ))
    }

    pub(super) fn finish(&self, draft: &Draft, due: Option<Trump>) -> Result<Entry> {
        let deal = draft.finish(&Context {
            rules: &self.terms.laws,
            needs_suit: self.needs_suit(),
            due,
            score: self.score,
            sides: &BySide::partnerships(self.players),
            example: &self.example(),
        })?;
        self.terms.laws.admit(&deal)?;
        Ok(Entry::Deal(deal))
    }
}

struct Reader<'a> {
    words: Words<'a>,
    sides: BySide<String>,
    /// The sides named so far in the line.
    named: Vec<Side>,
}

impl Reader<'_> {
    fn side(&mut self) -> Result<Option<Side>> {
        if let Some(word @ ("we" | "us" | "they" | "them")) = self.words.peek() {
            let answers =
                Side::BOTH.map(|side| (&self.sides[side], self.words.with_next(&side.to_string())));
            return Err(
                Question::new(format!("Who is `{word}`?"), answers).ambiguity(format!(
                    "`{word}` depends on who is typing, so it names nobody."
                )),
            );
        }
        let side = match self.words.compass() {
            Some(side) => Some(side),
            None => self.partners()?,
        };
        self.named.extend(side);
        Ok(side)
    }

    /// One player, or both as the score shows them: `ann & cal`.
    fn partners(&mut self) -> Result<Option<Side>> {
        let Some(side) = self.words.player()?.map(Side::of_seat) else {
            return Ok(None);
        };
        if self.words.keyword(&["&"]) && self.words.player()?.map(Side::of_seat) != Some(side) {
            return Err(self.words.refuse(format!(
                "Those two are not partners. The sides are {}.",
                self.sides.joined(" and ")
            )));
        }
        Ok(Some(side))
    }

    fn result(&mut self) -> Result<Entry> {
        let winner = self.side()?;
        let sign = if self.words.keyword(&["-"]) { -1 } else { 1 };
        let net = self.words.number().and_then(|net| i32::try_from(net).ok());
        self.words.finish(KEYWORDS)?;
        let result = winner.zip(net).map(|(winner, net)| Entry::Result {
            winner,
            net: sign * net,
        });
        result.ok_or_else(|| {
            Code::Incomplete.refuse(
                "A result needs the rubber's winners and their net.",
                "A whole one is like `result ns 4`.",
            )
        })
    }

    fn deal(&mut self) -> Result<Draft> {
        let is_name = |word: &str| self.words.players().iter().any(|one| one.key() == word);
        let trump = match self.words.peek() {
            Some(word) if Suit::from_word(word).is_none() && is_name(word) => None,
            _ => self.words.take(Trump::from_word),
        };
        let side = self.side()?;
        let taken = self.taken(side)?;
        self.claims(Draft {
            trump,
            side,
            taken,
            ..Draft::default()
        })
    }

    fn taken(&mut self, side: Option<Side>) -> Result<Option<Taken>> {
        if self.words.keyword(&["by"]) {
            let tricks = self
                .words
                .number()
                .filter(|odd| (1..=7).contains(odd))
                .and_then(|odd| Tricks::try_from(odd + 6).ok());
            return tricks
                .map(|tricks| Some(Taken::Sure(tricks)))
                .ok_or_else(|| {
                    self.words
                        .refuse("`by` is followed by the odd tricks, from 1 to 7.")
                });
        }
        let Some(tricks) = self.words.tricks()? else {
            return Ok(None);
        };
        let mut both = self.words.dash_and_rest(tricks)?;
        if !both
            && let Some(first) = side
            && let Some(second) = self.side()?
        {
            let (true, Some(rest)) = (second != first, self.words.number()) else {
                let cause = "After one side's tricks can come only the other side's, \
                             as in `h ns 5 ew 8`.";
                return Err(self.words.refuse(cause));
            };
            self.words.check_thirteen(tricks, rest)?;
            both = true;
        }
        Ok(Some(if both || tricks.odd() > 0 {
            Taken::Sure(tricks)
        } else {
            Taken::Low(tricks)
        }))
    }

    fn claims(&mut self, mut draft: Draft) -> Result<Draft> {
        let mut claimed = false;
        while !self.words.is_done() {
            if self.words.keyword(HONOURS) {
                if claimed {
                    return Err(self.words.refuse(
                        "Honours are claimed twice, and only one side can hold three or four.",
                    ));
                }
                claimed = true;
                let only_named = self
                    .named
                    .first()
                    .copied()
                    .filter(|first| !self.named.contains(&first.other()));
                let side = self.side()?.or(only_named);
                draft.honours = Some((side, self.words.number().map(Held::try_from).transpose()?));
            } else if self.words.keyword(REVOKE) {
                let offender = self.side()?;
                draft.revokes.push((
                    offender,
                    self.words.take(|word| {
                        Penalty::ALL
                            .into_iter()
                            .find(|penalty| penalty.word() == word)
                    }),
                ));
            } else {
                return Err(self.words.stray(KEYWORDS));
            }
        }
        if draft.revokes.len() > MOST_REVOKES {
            return Err(self
                .words
                .refuse(format!("A deal can have up to {MOST_REVOKES} revokes.")));
        }
        Ok(draft)
    }
}
