//! Solo's phrases, and the draft that a line of them makes.

use std::sync::LazyLock;

use super::{Call, Play};
use crate::games::reading::{Grammar, Line, Meaning, Phrase};
use crate::refusal::Result;
use crate::table::Tricks;
use crate::words::{count, joined};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PhraseKind {
    /// A call, which may name the callers and say how they did, as `Ann made her misère` does.
    Call(Call, Option<Play>),
    /// Who accepted a proposal.
    Cop,
    /// A result. Any players whom it names need not be the callers.
    Result(Says),
    /// A name on its own.
    Caller,
    Revoke,
    /// Solo's score does not depend on the suit, so it is not kept.
    Trumps,
    Pass,
    Misdeal,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Says {
    Made,
    Lost,
    Tricks,
    Over,
    Under,
    /// A margin, which is over or under as the call was made or lost.
    By,
    /// "Made 2" and "lost 2" may be tricks, or a margin.
    MadeCount,
    LostCount,
}

#[rustfmt::skip]
const SHORTHANDS: &[(&str, &str)] = &[
    ("<who>", "NAME [(and|&) NAME] | OTHERS"),
    ("<went>", "went [for] | goes | called | calls | bid | bids | played | tried"),
    ("<her>", "a | the | her | his | their"),
    ("<misere>", "misere | misère | mis"),
    ("<cop>", "(cop|copped|cops|accepted|accepts) [it|him|her]"),
    ("<made>", "made | makes | won | wins"),
    ("<lost>", "lost | loses | failed | fails"),
    ("<fell>", "went | goes | was | were | fell | ended"),
    ("<over>", "NUMBER [<tricks>] (over|up|overtrick|overtricks|to spare) | an overtrick =1
        | a trick (over|to spare) =1"),
    ("<under>", "NUMBER [<tricks>] (under|down|short|light|off|undertrick|undertricks)
        | a trick (under|down|short) =1"),
    ("<by>", "by NUMBER [<tricks>] | by a trick =1"),
    ("<all>", "<every-trick> =13 | all (13|thirteen) [tricks] =13"),
];

fn spellings(call: Call) -> &'static str {
    match call {
        Call::Prop => "(prop|proposal) [(and|&) cop]",
        Call::Solo => "solo",
        Call::Misere => "<misere>",
        Call::Abundance => "[an|royal] (abundance|abondance|bundle) [in trumps]",
        Call::OpenMisere => {
            "[an] open [-] <misere> | open_misere | spread [<misere>] | <misere> (ouvert|ouverte)"
        }
        Call::Declared => "[[an] abundance] declared | declared abundance",
    }
}

/// A call's phrases, with `CALL` for its spellings.
#[rustfmt::skip]
const CALLS: [(Option<Play>, &str); 3] = [
    (None, "[<who> ,] [<went>] [<her>] CALL | <who> 's CALL | [<her>] CALL (by|for|from|to) <who>
        | CALL , NAME (and|&) NAME | (on|of|with) <her> CALL"),
    (Some(Play::Made), "<who> (<made>|got) [<her>] CALL"),
    (Some(Play::Lost), "<who> (<lost> [at|in] | (went down | was caught) (on|in)) [<her>] CALL"),
];

#[rustfmt::skip]
const PHRASES: &[(PhraseKind, &str)] = &[
    (PhraseKind::Call(Call::Prop, None), "NAME , (prop|propped|props|proposed|proposes)
        [[with|to] NAME [<cop>] | , NAME !(<gained>|<cop>|<revoked>)]
        | NAME (and|&) NAME (propped|proposed) [and <cop>]"),
    (PhraseKind::Cop, "NAME <cop> | <cop> by NAME"),
    (PhraseKind::Result(Says::Made), "[<who>] [<only>] (<made> [it] | got (it|home|there) | succeeded) !NUMBER"),
    (PhraseKind::Result(Says::Lost), "[<who>] (<lost> [it] | [<fell>] down | [was|got] (caught|beaten)
        | (didn't|didnt|did not) make it) !NUMBER"),
    (PhraseKind::Result(Says::Tricks), "NUMBER [of them] !<cards> | [<who>] <no-tricks> | no tricks =0
        | [<who>] ((<took> | [<only>] (got|gets|managed) [<only>] | <only> <made> | <made> <only>) <count>
            | [<gained>|with] (NUMBER <tricks> | <all>) | <made> (it with <count> | a trick =1))
            [between them]
        | NUMBER [<tricks>] (between them | (for|to) <who>)"),
    (PhraseKind::Result(Says::MadeCount), "[<who>] <made> NUMBER !<cards> [between them]"),
    (PhraseKind::Result(Says::LostCount), "[<who>] <lost> NUMBER [<tricks>] | <lost> , NUMBER !<tricks>"),
    (PhraseKind::Result(Says::Over), "[<who>] ([<gained> | <fell> | [<made> [it]] with] <over>)
        | (over|<plus>) , NUMBER"),
    (PhraseKind::Result(Says::Under), "[<who>] ([<fell>|got] <under> | [<fell>] short <by>
        | [<fell>] down NUMBER [<tricks>]) | (under|−|minus) , NUMBER"),
    (PhraseKind::Result(Says::By), "<by>"),
    (PhraseKind::Caller, "NAME"),
    (PhraseKind::Revoke, "NAME <revoked> [once | twice =2] | NAME (revoke|rev) !NAME
        | [with] <revoke> , [by|from] NAME | <revoke>"),
    (PhraseKind::Trumps, "<trumps>"),
    (PhraseKind::Pass, "[all [four] | everyone | everybody | (we|they) all] (pass|passed|passes) [out]
        | [(hand|cards) [was|were]] thrown in | (nobody | no one | no - one) (called|bid) | no (call|calls|bid|bids)"),
    (PhraseKind::Misdeal, "<misdeal>"),
];

pub static GRAMMAR: LazyLock<Grammar<PhraseKind>> = LazyLock::new(|| {
    let mut phrases = Vec::from_iter(PHRASES.iter().map(|(kind, text)| (*kind, text.to_string())));
    for call in Call::ALL {
        let spellings = format!("({})", spellings(call));
        let phrase = |(play, text): (_, &str)| {
            (
                PhraseKind::Call(call, play),
                text.replace("CALL", &spellings),
            )
        };
        phrases.extend(CALLS.map(phrase));
    }
    Grammar::new(SHORTHANDS, phrases)
});

/// What a line says.
#[derive(PartialEq)]
pub enum Statement {
    Hand(Draft),
    Pass,
    Misdeal,
}

/// What a line says of a hand. Any part may be missing.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Draft {
    pub caller: Option<usize>,
    pub call: Option<Call>,
    pub partner: Option<usize>,
    /// Made or lost, if the line says so.
    pub verdict: Option<Play>,
    pub count: Option<Count>,
    pub revokers: Vec<Option<usize>>,
}

/// The callers' tricks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Count {
    Tricks(u32),
    Over(u32),
    Under(u32),
}

pub fn statement(phrases: &[Phrase<PhraseKind>], line: &Line) -> Result<Statement> {
    match phrases {
        [only] if only.kind == PhraseKind::Pass => return Ok(Statement::Pass),
        [only] if only.kind == PhraseKind::Misdeal => return Ok(Statement::Misdeal),
        _ => {}
    }
    let (mut draft, mut trump) = (Draft::default(), None);
    for phrase in phrases {
        match phrase.kind {
            PhraseKind::Call(call, verdict) => {
                line.once(&mut draft.call, call)?;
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
    if draft.partner.is_some() && (draft.caller.is_none() || draft.call != Some(Call::Prop)) {
        return Err(line.not_one_entry());
    }
    Ok(Statement::Hand(draft))
}

impl Draft {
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
                // One partner's own tricks are not the proposal's.
                let are_all =
                    seats.len() == callers.len() && callers.iter().all(|one| seats.contains(one));
                let lacks_partner = self.call == Some(Call::Prop) && self.partner.is_none();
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
        if self.call.is_none_or(Call::counts_tricks) {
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
    pub fn tricks(self, call: Call) -> Option<Tricks> {
        let needs = u32::from(call.needs());
        let tricks = match self {
            Self::Tricks(tricks) => tricks,
            Self::Over(by) if call.counts_tricks() => needs.checked_add(by)?,
            Self::Over(_) => return None,
            // A misère goes down by the tricks that are taken.
            Self::Under(by) if needs == 0 => by,
            Self::Under(by) => needs.checked_sub(by)?,
        };
        Tricks::try_from(tricks).ok()
    }
}
