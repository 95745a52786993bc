//! Solo's entries: `ann solo 6`, `ann prop cal 9`, `bob misere made`, `pass`, `misdeal`.

use super::{Call, Company, Entry, Hand, Play};
use crate::games::notation::{MOST_REVOKES, REVOKE, Words, begins_with};
use crate::refusal::{Question, Refusal, Result};
use crate::table::{Name, Tricks};

const KEYWORDS: &[&str] = &[
    "prop",
    "solo",
    "misere",
    "abundance",
    "declared",
    "pass",
    "misdeal",
    "made",
    "lost",
    "over",
    "under",
    "revoke",
];

pub fn write(entry: &Entry, players: &[Name]) -> String {
    let hand = match entry {
        Entry::Pass => return "pass".into(),
        Entry::Misdeal => return "misdeal".into(),
        Entry::Hand(hand) => hand,
    };
    let mut words = vec![players[hand.caller].typed(), hand.call.word().into()];
    words.extend(hand.partner.map(|partner| players[partner].typed()));
    words.push(match hand.play {
        Play::Took(tricks) => tricks.to_string(),
        Play::Made => "made".into(),
        Play::Lost => "lost".into(),
    });
    words.extend(
        hand.revokes
            .iter()
            .map(|seat| format!("revoke {}", players[*seat].typed())),
    );
    words.join(" ")
}

pub fn example(players: &[Name], company: Company) -> String {
    let playing = Vec::from_iter(company.playing().map(|seat| players[seat].typed()));
    let (caller, partner) = (&playing[0], &playing[2]);
    format!("{caller} solo 6` or `{caller} prop {partner} 9")
}

/// Reads a line. A revoke on its own is added to `replaced`.
pub fn read(
    line: &str,
    players: &[Name],
    company: Company,
    replaced: Option<&Entry>,
) -> Result<Entry> {
    if let Some(entry) = replaced
        && begins_with(line, REVOKE, players)
    {
        return read(
            &format!("{} {line}", write(entry, players)),
            players,
            company,
            None,
        );
    }
    let mut reader = Reader {
        words: Words::new(line, players, example(players, company))?,
        players,
        company,
    };
    if reader.words.keyword(&["misdeal"]) {
        return reader.words.finish(KEYWORDS).map(|()| Entry::Misdeal);
    }
    let all_pass = reader
        .words
        .attempt(|words| {
            (words.keyword(&["all"]) && words.keyword(&["pass", "passed"])).then_some(())
        })
        .is_some();
    let caller = if all_pass {
        None
    } else {
        reader.words.player()?
    };
    if all_pass || (caller.is_none() && reader.words.keyword(&["pass"])) {
        return reader.words.finish(KEYWORDS).map(|()| Entry::Pass);
    }
    let caller = caller.ok_or_else(|| {
        let nobody = [("Nobody: all passed", "pass"), ("Misdeal", "misdeal")];
        reader.missing(
            "Who called?",
            "who called",
            company
                .playing()
                .map(|seat| (players[seat].as_str(), players[seat].typed()))
                .chain(nobody.map(|(label, line)| (label, line.into()))),
        )
    })?;
    reader.hand(caller).map(Entry::Hand)
}

struct Reader<'a> {
    words: Words<'a>,
    players: &'a [Name],
    company: Company,
}

impl Reader<'_> {
    /// Asks for what should come next. Each answer is a label and the words to add.
    fn missing<L: ToString>(
        &self,
        ask: &str,
        what: &str,
        answers: impl IntoIterator<Item = (L, String)>,
    ) -> Refusal {
        if !self.words.is_done() {
            return self.words.stray(KEYWORDS);
        }
        let question = Question::new(
            ask,
            answers
                .into_iter()
                .map(|(label, more)| (label, self.words.then(&more))),
        );
        question.gap(format!("It does not say {what}."), self.words.example())
    }

    fn someone(&mut self, ask: &str, what: &str, but: Option<usize>) -> Result<usize> {
        let players = self.players;
        let others = self.company.playing().filter(|seat| Some(*seat) != but);
        self.words.player()?.ok_or_else(|| {
            self.missing(
                ask,
                what,
                others.map(|seat| (&players[seat], players[seat].typed())),
            )
        })
    }

    fn hand(&mut self, caller: usize) -> Result<Hand> {
        let call = self.call().ok_or_else(|| {
            self.missing(
                "What was the call?",
                "what the call was",
                Call::ALL.map(|call| {
                    (
                        format!("{}: {}", call.word(), call.aim()),
                        call.word().into(),
                    )
                }),
            )
        })?;
        let partner = (call == Call::Prop)
            .then(|| self.someone("Who accepted?", "who accepted the proposal", Some(caller)))
            .transpose()?;
        if partner == Some(caller) {
            return Err(self
                .words
                .refuse("A proposal is accepted by another player."));
        }
        let play = if call.counts_tricks() {
            Play::Took(self.tricks(call)?)
        } else {
            self.made_or_lost(call)?
        };
        let mut hand = Hand {
            caller,
            call,
            partner,
            play,
            revokes: Vec::new(),
        };
        while self.words.keyword(REVOKE) {
            hand.revokes
                .push(self.someone("Who revoked?", "who revoked", None)?);
        }
        self.words.finish(KEYWORDS)?;
        if !hand.blames_one_defender() {
            return Err(self
                .words
                .refuse("A defender who revokes pays for all, so the table must name just one."));
        }
        if !hand.is_sound(self.players.len()) {
            return Err(self
                .words
                .refuse(format!("A deal can have up to {MOST_REVOKES} revokes.")));
        }
        Ok(hand)
    }

    fn call(&mut self) -> Option<Call> {
        const MISERE: &[&str] = &["misere", "misère"];
        self.words.attempt(|words| {
            if words.keyword(&["open"]) {
                words.keyword(&["-"]);
                return words.keyword(MISERE).then_some(Call::OpenMisere);
            }
            let call = words.take(|word| match word {
                "open_misere" => Some(Call::OpenMisere),
                _ if MISERE.contains(&word) => Some(Call::Misere),
                _ => Call::ALL.into_iter().find(|call| call.word() == word),
            })?;
            Some(if call == Call::Abundance && words.keyword(&["declared"]) {
                Call::Declared
            } else {
                call
            })
        })
    }

    fn tricks(&mut self, call: Call) -> Result<Tricks> {
        let needs = u32::from(call.needs());
        if let Some(over) = self
            .words
            .take(|word| ["under", "over"].iter().position(|way| *way == word))
        {
            let tricks = self.words.number().and_then(|by| {
                if over == 1 {
                    needs.checked_add(by)
                } else {
                    needs.checked_sub(by)
                }
            });
            return tricks
                .and_then(|tricks| Tricks::try_from(tricks).ok())
                .ok_or_else(|| {
                    self.words.refuse(format!(
                        "A call of {} needs {needs}, so it can be up to {} over or {needs} under.",
                        call.word(),
                        13 - needs
                    ))
                });
        }
        if let Some(word @ ("made" | "lost")) = self.words.peek() {
            let possible =
                Tricks::each().filter(|tricks| (u32::from(*tricks) >= needs) == (word == "made"));
            let question = Question::new(
                "How many tricks?",
                possible.map(|tricks| (tricks, self.words.with_next(&tricks.to_string()))),
            );
            let example = question
                .answers
                .iter()
                .map(|answer| answer.line.clone())
                .nth(1)
                .unwrap_or_default();
            return Err(question.gap(
                format!(
                    "A call of {} is paid by the trick, so `{word}` is not enough.",
                    call.word()
                ),
                &example,
            ));
        }
        let ask = if call == Call::Prop {
            "How many tricks between them?"
        } else {
            "How many tricks?"
        };
        self.words.tricks()?.ok_or_else(|| {
            self.missing(
                ask,
                "how many tricks were taken",
                Tricks::each().map(|tricks| (tricks, tricks.to_string())),
            )
        })
    }

    fn made_or_lost(&mut self, call: Call) -> Result<Play> {
        let made = match self.words.tricks()? {
            Some(tricks) => tricks.get() == call.needs(),
            None if self.words.keyword(&["made"]) => true,
            None if self.words.keyword(&["lost"]) => false,
            None => {
                return Err(self.missing(
                    "Made or lost?",
                    "whether it was `made` or `lost`",
                    [("Made", "made".into()), ("Lost", "lost".into())],
                ));
            }
        };
        Ok(if made { Play::Made } else { Play::Lost })
    }
}
