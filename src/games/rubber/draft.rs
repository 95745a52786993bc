//! A deal that may still have gaps, and the question that fills each.

use std::fmt;

use super::scoring::count;
use super::{Deal, Held, Penalty, Points, Rules, Trump};
use crate::games::reading::sides::{Play, Taken};
use crate::refusal::{Answer, Question, Refusal, Result};
use crate::table::{BySide, Name, Side, Suit, Tricks};
use crate::words::{self, spelt};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Draft {
    pub trump: Option<Trump>,
    pub play: Play,
    pub honours: Option<(Option<Side>, Option<Held>)>,
    pub revokes: Vec<Offence>,
    /// Whether the line says that there were no honours.
    pub no_honours: bool,
    pub no_revoke: bool,
    /// Whether a correction drops the honours and revokes of the deal that it corrects.
    pub nothing_else: bool,
}

/// A revoke, as far as it has been told.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Offence {
    pub side: Option<Side>,
    /// The revoker, if one was named. A sheet keeps only the side.
    pub player: Option<Name>,
    pub penalty: Option<Penalty>,
}

/// What the questions need to know of the table.
pub struct Context<'a> {
    pub rules: &'a Rules,
    /// Whether a line must name trumps. If false, a deal that names none has those that are `due`,
    /// or none on record.
    pub needs_suit: bool,
    pub due: Option<Trump>,
    pub score: Points,
    pub sides: &'a BySide<String>,
    pub example: &'a str,
}

impl Draft {
    /// The `old` deal, overwritten by whatever this draft names.
    pub fn correcting(self, old: Self) -> Self {
        let keeps_honours = !(self.no_honours || self.nothing_else);
        // Revokes typed alone were found late, and add to the old. With tricks, they replace them.
        let names_all = self.play.taken.is_some() && !self.revokes.is_empty();
        let keeps_revokes = !(self.no_revoke || self.nothing_else || names_all);
        let kept = if keeps_revokes {
            old.revokes
        } else {
            Vec::new()
        };
        let trump = self.trump.or(old.trump);
        Self {
            trump,
            play: Play {
                side: self.play.side.or(old.play.side),
                taken: self.play.taken.or(old.play.taken),
                took_more: self.play.took_more,
            },
            honours: self.honours.or(old.honours.filter(|_| keeps_honours)),
            revokes: [kept, self.revokes].concat(),
            nothing_else: trump.is_none(),
            ..Self::default()
        }
    }

    /// The deal, or a refusal that asks about the first gap.
    pub fn finish(&self, context: &Context) -> Result<Deal> {
        // Asked first, or the honours would fall to whichever side a later answer names.
        if let Some((None, held)) = self.honours {
            let question = self.ask_side("Who held the honours?", context, |draft, side| {
                draft.honours = Some((Some(side), held))
            });
            return Err(question
                .about("honours")
                .ambiguity("It does not say whose the honours were."));
        }
        let mut deal = self.played(context)?;
        if let Some((Some(side), held)) = self.honours {
            let held = held.ok_or_else(|| {
                let answers = Held::BOTH.map(|held| {
                    (
                        held.count(),
                        self.with(|draft| draft.honours = Some((Some(side), Some(held)))),
                    )
                });
                let example = answers[0].1.clone();
                Question::new("How many honours?", answers)
                    .about("honours")
                    .gap("It does not say how many honours.", &example)
            })?;
            deal = deal.with_honours(side, held);
        }
        let mut offenders = Vec::new();
        for (at, offence) in self.revokes.iter().enumerate() {
            let Some(offender) = offence.side else {
                let question = self.ask_side("Who revoked?", context, |draft, side| {
                    draft.revokes[at].side = Some(side)
                });
                return Err(question.ambiguity("It does not say who revoked."));
            };
            offenders.push(offender);
        }
        let penalties: Vec<Option<Penalty>> = self
            .revokes
            .iter()
            .map(|offence| offence.penalty.or(context.rules.agreed_penalty()))
            .collect();
        let with_penalties = |unchosen: Penalty| {
            offenders
                .iter()
                .zip(&penalties)
                .fold(deal.clone(), |deal, (offender, penalty)| {
                    deal.with_revoke(*offender, penalty.unwrap_or(unchosen))
                })
        };
        match penalties.iter().position(Option::is_none) {
            Some(at) => Err(self.ask_penalty(at, offenders[at], context, with_penalties)),
            None => Ok(with_penalties(Penalty::Add)),
        }
    }

    /// Adds "Misdeal" to the answers, if nothing has been said of the deal yet.
    fn or_misdeal(&self, mut question: Question) -> Question {
        if self.to_string().is_empty() {
            question.answers.push(Answer {
                label: "Misdeal".into(),
                line: "misdeal".into(),
            });
        }
        question
    }

    fn ask_trumps(&self, context: &Context) -> Refusal {
        let answers = Suit::ALL
            .map(Trump::Suit)
            .map(|trump| (trump.label(), self.with(|draft| draft.trump = Some(trump))));
        let example = if self.play.side.and(self.play.taken).is_some() {
            answers[0].1.clone()
        } else {
            context.example.into()
        };
        self.or_misdeal(Question::new("Trumps?", answers))
            .gap("An entry starts with trumps: h, d, s or c.", &example)
    }

    /// The deal with only its trumps and tricks, or a refusal that asks for them.
    fn played(&self, context: &Context) -> Result<Deal> {
        if self.trump.is_none() && context.needs_suit {
            return Err(self.ask_trumps(context));
        }
        let trump = self.trump.or(context.due);
        let side = self.play.side.ok_or_else(|| {
            let ask = |ask: &str| {
                self.ask_side(ask, context, |draft, side| {
                    (draft.play.side, draft.play.took_more) =
                        (Some(side), self.play.taken.is_none());
                })
            };
            match self.play.taken {
                Some(Taken::Sure(tricks) | Taken::Low(tricks)) => {
                    ask(&format!("Who took {tricks}?"))
                        .ambiguity("It does not say whose tricks those were.")
                }
                None => self
                    .or_misdeal(ask("Who took more tricks?"))
                    .gap("It does not say who took the tricks.", context.example),
            }
        })?;
        let taking =
            |tricks: Tricks| self.with(|draft| draft.play.taken = Some(Taken::Sure(tricks)));
        let us = &context.sides[side];
        match self.play.taken {
            Some(Taken::Sure(tricks)) => Ok(Deal::new(trump, side, tricks)),

            Some(Taken::Low(low)) => {
                let in_all = (
                    format!(
                        "{us} took {low} in all, and {} took {}",
                        context.sides[side.other()],
                        low.rest()
                    ),
                    taking(low),
                );
                let odd = (low.get() > 0).then(|| {
                    (
                        format!("{us} won by {low}, taking {}", low.moved(6)),
                        taking(low.moved(6)),
                    )
                });
                let losers = self.play.took_more.then(|| {
                    let them = &context.sides[side.other()];
                    (
                        format!("{them} took {low}, and {us} took {}", low.rest()),
                        taking(low.rest()),
                    )
                });
                let question = Question::new(
                    format!("What does {low} mean?"),
                    [in_all].into_iter().chain(odd).chain(losers),
                );
                Err(question.ambiguity(format!(
                    "A lone count under 7 is not guessed: {low} may mean tricks or odd tricks."
                )))
            }
            None => {
                // Once it is known who took more, either side's count tells both.
                let (ask, theirs): (String, fn(Tricks) -> Tricks) = if self.play.took_more {
                    ("How many?".into(), |tricks| tricks.majority().1)
                } else {
                    (format!("How many did {us} take?"), |tricks| tricks)
                };
                let (low, high): (Vec<_>, Vec<_>) =
                    Tricks::each().partition(|tricks| tricks.odd() == 0);
                let counts = high.into_iter().chain(low.into_iter().rev());
                let answers = counts.map(|tricks| (tricks, taking(theirs(tricks))));
                Err(Question::new(ask, answers).gap(
                    format!("It does not say how many tricks {us} took."),
                    context.example,
                ))
            }
        }
    }

    /// Shows the wronged side what each penalty would lead to.
    fn ask_penalty(
        &self,
        at: usize,
        offender: Side,
        context: &Context,
        deal_with: impl Fn(Penalty) -> Deal,
    ) -> Refusal {
        let (rules, sides) = (context.rules, context.sides);
        let answers = Penalty::ALL.map(|penalty| {
            let (score, game) = count(rules, context.score, &deal_with(penalty), |_| {});
            let score =
                BySide::from_fn(|side| format!("{} {}", sides[side], score[side])).joined(", ");
            let game = game.map(|game| {
                format!(
                    ": game to {}, {}",
                    sides[game.winner()],
                    rules.name_of_value(game.value())
                )
            });
            let size = words::count(
                rules.revoke_size,
                if penalty == Penalty::Take {
                    "trick"
                } else {
                    "point"
                },
            );
            (
                format!("{penalty} {size} → {score}{}", game.unwrap_or_default()),
                self.with(|draft| draft.revokes[at].penalty = Some(penalty)),
            )
        });
        let more = self.revokes[at + 1..]
            .iter()
            .any(|offence| offence.penalty.is_none());
        let proviso = if more {
            " (shown as if the rest went the same way)"
        } else {
            ""
        };
        let wronged = &sides[offender.other()];
        let player = self.revokes[at].player.as_ref();
        let revoker = player.map_or(sides[offender].as_str(), Name::as_str);
        Question::new(
            format!("Which penalty do {wronged} choose{proviso}?"),
            answers,
        )
        .ambiguity(format!(
            "{revoker} revoked, and {wronged} choose the penalty{proviso}."
        ))
    }

    fn ask_side(&self, ask: &str, context: &Context, fill: impl Fn(&mut Self, Side)) -> Question {
        Question::new(
            ask,
            Side::BOTH.map(|side| (&context.sides[side], self.with(|draft| fill(draft, side)))),
        )
    }

    /// A sure count under 7 is written so that it cannot be taken for odd tricks.
    fn tricks_written(&self) -> Option<String> {
        Some(match (self.play.side, self.play.taken) {
            (Some(side), Some(Taken::Sure(tricks))) if tricks.odd() == 0 => {
                format!("{} {}", side.other(), tricks.rest())
            }
            (None, Some(Taken::Sure(tricks))) if tricks.odd() == 0 => {
                format!("{tricks}-{}", tricks.rest())
            }
            (Some(side), Some(taken)) if self.play.took_more => {
                format!("more {side} {}", taken.tricks())
            }
            (Some(side), Some(Taken::Sure(tricks) | Taken::Low(tricks))) => {
                format!("{side} {tricks}")
            }
            (None, Some(Taken::Sure(tricks) | Taken::Low(tricks))) => tricks.to_string(),
            (Some(side), None) if self.play.took_more => format!("more {side}"),
            (side, None) => side?.to_string(),
        })
    }

    /// The line with a gap filled.
    fn with(&self, fill: impl FnOnce(&mut Self)) -> String {
        let mut draft = self.clone();
        fill(&mut draft);
        draft.to_string()
    }
}

impl From<&Deal> for Draft {
    fn from(deal: &Deal) -> Self {
        let (side, tricks) = deal.majority();
        Self {
            trump: deal.trump(),
            play: Play {
                side: Some(side),
                taken: Some(Taken::Sure(tricks)),
                took_more: false,
            },
            honours: deal
                .honours()
                .map(|honours| (Some(honours.side()), Some(honours.held()))),
            revokes: deal
                .revokes()
                .iter()
                .map(|revoke| Offence {
                    side: Some(revoke.offender()),
                    player: None,
                    penalty: Some(revoke.penalty()),
                })
                .collect(),
            ..Self::default()
        }
    }
}

/// A line that reads back as this draft, gaps and all.
impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn word(part: Option<impl ToString>) -> Option<String> {
            part.map(|part| part.to_string())
        }
        // With no side after it, a suit's letter could be a player's.
        let side_is_next = self.play.side.is_some() && !self.play.took_more;
        let has_more = self.play.took_more || self.play.taken.is_some() || self.honours.is_some();
        let trump = if has_more && !side_is_next {
            word(self.trump.map(Trump::name))
        } else {
            word(self.trump)
        };
        let mut line = vec![trump, self.tricks_written()];
        if let Some((side, held)) = self.honours {
            line.extend([word(Some("hon")), word(side), word(held.map(Held::count))]);
        }
        for offence in &self.revokes {
            let who = offence
                .player
                .as_ref()
                .map(Name::typed)
                .or(word(offence.side));
            // Without its article, it would be taken for a revoke by a side that stands before it.
            let revoke = if who.is_some() { "revoke" } else { "a revoke" };
            line.extend([word(Some(revoke)), who, word(offence.penalty)]);
        }
        line.push(word(self.nothing_else.then_some("nothing else")));
        f.write_str(&words::joined(line.into_iter().flatten(), " "))
    }
}

/// Asks about honours and revokes, which a whole line need not mention.
pub fn follow_up(deal: &Deal, rules: &Rules, players: &[Name]) -> Question {
    let sides = BySide::partnerships(players);
    let has_honours = rules.honours && deal.trump() != Some(Trump::NoTrumps);
    let unclaimed = has_honours && deal.honours().is_none();
    let (ask, no) = match (
        unclaimed,
        deal.honours().is_none() && deal.revokes().is_empty(),
    ) {
        (true, true) => ("Honours, or a revoke?", "Neither"),
        (false, true) => ("A revoke?", "No"),
        (_, false) => ("Anything else?", "No"),
    };
    let mut answers = vec![(no.to_owned(), String::new())];
    if unclaimed {
        for side in Side::BOTH {
            for held in Held::BOTH {
                let label = format!("{} held {} honours", sides[side], spelt(held.count()));
                answers.push((label, format!("hon {side} {}", held.count())));
            }
        }
    }
    for side in Side::BOTH {
        answers.push((format!("{} revoked", sides[side]), format!("revoke {side}")));
    }
    let question = Question::new(ask, answers);
    if unclaimed {
        question.about("honours")
    } else {
        question
    }
}
