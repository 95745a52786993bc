//! What a line of Solo's phrases says, before its gaps are asked about.

use super::phrases::{PhraseKind, Says};
use super::{Call, Play};
use crate::games::reading::{Line, Meaning, Phrase};
use crate::refusal::{Question, Result};
use crate::table::{Name, Tricks};
use crate::words::{count, joined};

/// What a line says.
#[derive(PartialEq)]
pub enum Statement<'a> {
    Hand(Draft<'a>),
    Pass,
    Misdeal,
}

/// What a line says of a hand. Any part may be missing.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Draft<'a> {
    pub caller: Option<usize>,
    pub call: Option<&'a Call>,
    pub partner: Option<usize>,
    /// Made or lost, if the line says so.
    pub verdict: Option<Play>,
    pub count: Option<Count>,
    /// Others who made the same call, with made or lost if the line says so.
    pub also: Vec<(usize, Option<Play>)>,
    pub revokers: Vec<Option<usize>>,
}

/// The callers' tricks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Count {
    Tricks(u32),
    Over(u32),
    Under(u32),
}

pub fn statement<'a>(
    phrases: &[Phrase<PhraseKind>],
    line: &Line,
    calls: &'a [Call],
) -> Result<Statement<'a>> {
    match phrases {
        [only] if only.kind == PhraseKind::Pass => return Ok(Statement::Pass),
        [only] if only.kind == PhraseKind::Misdeal => return Ok(Statement::Misdeal),
        _ => {}
    }
    // Each call after the first begins what is said of another caller.
    let is_call = |at: &usize| matches!(phrases[*at].kind, PhraseKind::Call(_));
    let ends = Vec::from_iter(
        (0..phrases.len())
            .filter(is_call)
            .skip(1)
            .chain([phrases.len()]),
    );
    let mut draft = of_one_call(&phrases[..ends[0]], line, calls)?;
    for run in ends.windows(2) {
        draft.add_caller(of_one_call(&phrases[run[0]..run[1]], line, calls)?, line)?;
    }
    Ok(Statement::Hand(draft))
}

fn of_one_call<'a>(
    phrases: &[Phrase<PhraseKind>],
    line: &Line,
    calls: &'a [Call],
) -> Result<Draft<'a>> {
    let (mut draft, mut trump) = (Draft::default(), None);
    for phrase in phrases {
        match phrase.kind {
            PhraseKind::Call(verdict) => {
                draft.call = phrase.number().map(|place| &calls[place as usize]);
                draft.verdict = verdict;
                draft.name_callers(&line.seats(&phrase.who)?, line)?;
            }
            PhraseKind::Caller => draft.name_callers(&line.seats(&phrase.who)?, line)?,
            PhraseKind::Cop => line.once(&mut draft.partner, line.seat(&phrase.who[0])?)?,
            PhraseKind::Revoke => {
                let revoker = line.seats(&phrase.who)?.pop();
                let times = phrase.number().unwrap_or(1);
                draft.revokers.extend((0..times).map(|_| revoker));
            }
            PhraseKind::Trumps => line.once(&mut trump, phrase.trump)?,
            PhraseKind::Result(_) => {}
            PhraseKind::Pass | PhraseKind::Misdeal => return Err(line.not_one_entry()),
        }
    }
    // What a result means depends on the call, which may come after it.
    for phrase in phrases {
        if let PhraseKind::Result(says) = phrase.kind {
            draft.add_result(says, phrase, line)?;
        }
    }
    draft.check_count_is_tricks(line, calls)?;
    if let Some(second) = draft.partner {
        match draft.call.filter(|_| draft.caller.is_some()) {
            Some(call) if call.is_for_two() => {}
            // `Ann and Bob made their misère`: a count could not be both of theirs.
            Some(call) if call.several && draft.count.is_none() => {
                (draft.partner, draft.also) = (None, vec![(second, draft.verdict)]);
            }
            _ => return Err(line.not_one_entry()),
        }
    }
    Ok(draft)
}

impl<'a> Draft<'a> {
    /// Adds what is said of somebody else who called in the same deal.
    fn add_caller(&mut self, other: Self, line: &Line) -> Result<()> {
        let (Some(call), Some(caller)) = (self.call, other.caller) else {
            return Err(line.not_one_entry());
        };
        if !call.several || other.call != self.call {
            return Err(
                line.refuse("A deal has one call, unless the rules let several make the same one.")
            );
        }
        let counted = other.count.map(|count| {
            let tricks = count.tricks(call).ok_or_else(|| line.not_one_entry())?;
            Ok(if call.is_made_by(tricks) {
                Play::Made
            } else {
                Play::Lost
            })
        });
        let verdict = match (counted.transpose()?, other.verdict) {
            (Some(counted), Some(said)) if counted != said => return Err(line.not_one_entry()),
            (counted, said) => counted.or(said),
        };
        self.also.push((caller, verdict));
        self.also.extend(other.also);
        self.revokers.extend(other.revokers);
        Ok(())
    }

    /// In `abundance 10 made` the 10 may be the tricks, or part of the call `abundance-10`.
    fn check_count_is_tricks(&self, line: &Line, calls: &'a [Call]) -> Result<()> {
        let (Some(call), Some(Count::Tricks(count)), Some(_)) =
            (self.call, self.count, self.verdict)
        else {
            return Ok(());
        };
        let name = format!("{}-{count}", call.name);
        let Some(other) = calls.iter().find(|other| other.name.as_str() == name) else {
            return Ok(());
        };
        let answers = [
            (
                format!("The call was {name}"),
                Self {
                    call: Some(other),
                    count: None,
                    ..self.clone()
                },
            ),
            (
                format!("The call was {}, and took {count}", call.name),
                Self {
                    verdict: None,
                    ..self.clone()
                },
            ),
        ];
        let answers = answers.map(|(label, draft)| (label, draft.written(line.players())));
        Err(
            Question::new("Which do you mean?", answers).ambiguity(format!(
                "The {count} may be the tricks, or part of the call."
            )),
        )
    }

    /// A line that reads back as this draft, gaps and all.
    pub fn written(&self, players: &[Name]) -> String {
        let result = match (self.count, self.verdict) {
            (Some(Count::Tricks(tricks)), None) => Some(tricks.to_string()),
            (Some(Count::Tricks(tricks)), Some(verdict)) => Some(format!("{tricks} {verdict}")),
            (Some(Count::Over(by)), _) => Some(format!("over {by}")),
            (Some(Count::Under(by)), _) => Some(format!("under {by}")),
            (None, verdict) => verdict.map(|verdict| verdict.to_string()),
        };
        let (name, call) = (
            |seat: usize| players[seat].typed(),
            self.call.map(|call| call.name.to_string()),
        );
        let first = [
            self.caller.map(name),
            call.clone(),
            self.partner.map(name),
            result,
        ];
        let others = self.also.iter().flat_map(|(seat, verdict)| {
            [
                Some(name(*seat)),
                call.clone(),
                verdict.map(|verdict| verdict.to_string()),
            ]
        });
        let revokes = self.revokers.iter().map(|revoker| match revoker {
            Some(seat) => format!("revoke {}", name(*seat)),
            None => "a revoke".into(),
        });
        joined(
            first.into_iter().chain(others).flatten().chain(revokes),
            " ",
        )
    }

    fn name_callers(&mut self, seats: &[usize], line: &Line) -> Result<()> {
        for (part, seat) in [&mut self.caller, &mut self.partner].into_iter().zip(seats) {
            line.once(part, *seat)?;
        }
        Ok(())
    }

    fn add_result(&mut self, says: Says, phrase: &Phrase<PhraseKind>, line: &Line) -> Result<()> {
        let is_ours = self.speaks_of_callers(phrase, line)?;
        let number = phrase.number().unwrap_or_default();
        let mut verdict = |play: Play| match self.verdict.replace(play) {
            Some(other) if other != play => Err(line.not_one_entry()),
            _ => Ok(()),
        };
        let count = match (says, is_ours) {
            (Says::Made, true) | (Says::Lost, false) => return verdict(Play::Made),
            (Says::Lost, true) | (Says::Made, false) => return verdict(Play::Lost),
            (Says::Tricks, true) => Count::Tricks(number),
            (Says::Tricks | Says::MadeCount, false) => {
                let theirs = Tricks::try_from(number).map_err(|why| line.refuse(why.message))?;
                Count::Tricks(theirs.rest().into())
            }
            (Says::Over, true) => Count::Over(number),
            (Says::Under, true) => Count::Under(number),
            (Says::By, _) => match self.verdict {
                Some(Play::Made) => Count::Over(number),
                Some(Play::Lost) => Count::Under(number),
                _ => return Err(line.not_one_entry()),
            },
            (Says::MadeCount | Says::LostCount, true) => self.bare_count(says, phrase, line)?,
            (Says::Over | Says::Under | Says::LostCount, false) => return Err(line.not_one_entry()),
        };
        // A count and a margin may both be given, if they agree.
        let tricks = |count: Count| Some(count.tricks(self.call?));
        match self.count {
            Some(other) if tricks(other).is_none() || tricks(other) != tricks(count) => {
                Err(line.not_one_entry())
            }
            _ => {
                self.count = Some(count);
                Ok(())
            }
        }
    }

    /// Whether a result is told of the callers, and not of those against them.
    fn speaks_of_callers(&mut self, phrase: &Phrase<PhraseKind>, line: &Line) -> Result<bool> {
        let callers = Vec::from_iter(self.caller.into_iter().chain(self.partner));
        match &phrase.who[..] {
            [] => Ok(true),
            [who] if who.meaning == Meaning::Others => Ok(false),
            [who] if who.meaning == Meaning::Several && !callers.is_empty() => {
                if callers.len() == 2 && line.word(who.words.start) == "they" {
                    return Ok(true);
                }
                let names = joined(callers.iter().map(|seat| &line.players()[*seat]), " and ");
                let answers = [names.as_str(), "The others"];
                Err(line.ask_who(
                    who,
                    answers.map(|label| (label.into(), label.to_lowercase())),
                ))
            }
            named => {
                let seats = line.seats(named)?;
                if callers.is_empty() {
                    return self.name_callers(&seats, line).map(|()| true);
                }
                // One partner's own tricks are not the pair's.
                let are_all =
                    seats.len() == callers.len() && callers.iter().all(|one| seats.contains(one));
                let lacks_partner =
                    self.call.is_some_and(Call::is_for_two) && self.partner.is_none();
                if !are_all || lacks_partner {
                    return Err(line.not_one_entry());
                }
                Ok(true)
            }
        }
    }

    /// "Made 6" is tricks if that many make the call. Otherwise it is asked about, as "lost 2" is.
    fn bare_count(&self, says: Says, phrase: &Phrase<PhraseKind>, line: &Line) -> Result<Count> {
        let number = phrase.number().unwrap_or_default();
        let needs = self.call.map(|call| u32::from(call.needs()));
        let is_plain = needs.is_some_and(|needs| match needs {
            0 => number == 0,
            _ => number >= needs || number > 13 - needs,
        });
        if says == Says::MadeCount && is_plain {
            return Ok(Count::Tricks(number));
        }
        let way = if says == Says::MadeCount {
            "over"
        } else {
            "under"
        };
        let subject = phrase
            .who
            .last()
            .map_or(phrase.words.start, |who| who.words.end);
        let mut answers = vec![(
            format!("Took {}", count(number, "trick")),
            format!("took {number}"),
        )];
        if self.call.is_none_or(Call::keeps_tricks) {
            answers.push((format!("{number} {way}"), format!("went {number} {way}")));
        } else {
            let verdict = if says == Says::MadeCount {
                "made"
            } else {
                "lost"
            };
            answers.push((format!("It was {verdict}"), verdict.into()));
        }
        if says == Says::LostCount && phrase.who.is_empty() {
            answers.push((
                format!("The others took {number}"),
                format!("the others took {number}"),
            ));
        }
        Err(line.ask_what(subject..phrase.words.end, answers))
    }
}

impl Count {
    /// The callers' tricks under `call`. `None` if the count is impossible.
    pub fn tricks(self, call: &Call) -> Option<Tricks> {
        let needs = u32::from(call.needs());
        let tricks = match self {
            Self::Tricks(tricks) => tricks,
            Self::Over(by) if call.keeps_tricks() => needs.checked_add(by)?,
            Self::Over(_) => return None,
            // A misère goes down by the tricks that are taken.
            Self::Under(by) if needs == 0 => by,
            Self::Under(by) => needs.checked_sub(by)?,
        };
        Tricks::try_from(tricks).ok()
    }
}
