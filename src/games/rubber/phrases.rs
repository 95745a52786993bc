//! A rubber's phrases, and the draft that a line of them makes.

use std::sync::LazyLock;

use super::draft::{Draft, Offence};
use super::{Held, Penalty, Rules};
use crate::games::reading::sides::{self, Play, Said, Says, only, side_in};
use crate::games::reading::{Grammar, Line, MOST_REVOKES, Meaning, Phrase, Who};
use crate::refusal::{Code, Result};
use crate::remedy::{OfferedTask, Remedy};
use crate::table::{BySide, Side};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PhraseKind {
    Trumps,
    Tricks(Says),
    /// The phrase's number is how many honours were held.
    Honours,
    /// The phrase's number is what the honours score.
    ByHonours,
    NoHonours,
    Revoke,
    /// The penalty for the preceding revoke.
    Penalty(Penalty),
    NoRevoke,
    /// No honours or revokes but those that the line names.
    NothingElse,
    Misdeal,
    Result {
        is_minus: bool,
    },
}

#[rustfmt::skip]
const SHORTHANDS: &[(&str, &str)] = &[
    ("<honours>", "honours | honors | hons | hon"),
    ("<jack>", "jack | knave"),
    ("<held>", "[all] (3|three) [of the] (honours|honors|hons|hon !<side>) =3
        | [all] (4|four) [of the] (honours|honors|hons|hon !<side>) =4 | all [of] the <honours> =4
        | [the] (ace , king , [and] (queen|<jack>) | (ace|king) , queen , [and] <jack>) [of trumps] =3
        | [the] ace , king , queen , [and] <jack> [of trumps] =4"),
    ("<hold>", "[also] (had|held|has|have|holds|hold|holding|got|claimed|claims|with)"),
];

#[rustfmt::skip]
const PHRASES: &[(PhraseKind, &str)] = &[
    (PhraseKind::Trumps, "<trumps>"),
    (PhraseKind::Honours, "(<honours>|+) , [<side> ,] [NUMBER] | [<plus>] [<side> ,] [<hold>] <held>
        | (<honours>|+) , NUMBER [to|for] <side> !(<revoked>|NUMBER)
        | <held> [to|for|with] <side> | <honours> (to|for|with) <side>
        | (<side> <hold> | with | plus) [the] <honours>"),
    (PhraseKind::ByHonours, "[<plus> | <side> [<got>|scored]] NUMBER (by|for) <honours>"),
    (PhraseKind::NoHonours, "no <honours> | <honours> [were|are] (split|easy|even|divided|shared)
        | (2|two) <honours> each"),
    (PhraseKind::Revoke, sides::REVOKE),
    (PhraseKind::Penalty(Penalty::Add), "add [NUMBER [<points>]]"),
    (PhraseKind::Penalty(Penalty::Take), "take [NUMBER <tricks>]"),
    (PhraseKind::Penalty(Penalty::Deduct), "deduct [NUMBER [<points>]]"),
    (PhraseKind::NoRevoke, "no (revoke|revokes) | <side> (didn't|didnt|did not) revoke"),
    (PhraseKind::NothingElse, "nothing else"),
    (PhraseKind::Misdeal, "<misdeal>"),
    (PhraseKind::Result { is_minus: false }, "result , [<side> ,] [NUMBER]"),
    (PhraseKind::Result { is_minus: true }, "result , <side> <minus> NUMBER"),
];

pub static GRAMMAR: LazyLock<Grammar<PhraseKind>> = LazyLock::new(|| {
    let tricks = sides::TRICKS.iter();
    let tricks = tricks.map(|(says, pattern)| (PhraseKind::Tricks(*says), *pattern));
    let shorthands = [sides::SHORTHANDS, SHORTHANDS].concat();
    Grammar::new(&shorthands, tricks.chain(PHRASES.iter().copied()))
});

/// What a line says.
#[derive(PartialEq)]
pub enum Statement {
    Deal(Draft),
    Misdeal,
    Result { winner: Side, net: i32 },
}

/// Whether phrases have only honours or revokes, and so are for the last deal.
pub fn are_claims(phrases: &[Phrase<PhraseKind>]) -> bool {
    let is_claim = |kind: PhraseKind| {
        matches!(
            kind,
            PhraseKind::Honours | PhraseKind::ByHonours | PhraseKind::Revoke
        )
    };
    let goes_with_one = |kind: PhraseKind| {
        matches!(
            kind,
            PhraseKind::Penalty(_) | PhraseKind::NoHonours | PhraseKind::NoRevoke
        )
    };
    let mut kinds = phrases.iter().map(|phrase| phrase.kind);
    kinds.clone().any(is_claim) && kinds.all(|kind| is_claim(kind) || goes_with_one(kind))
}

pub fn statement(phrases: &[Phrase<PhraseKind>], line: &Line, rules: &Rules) -> Result<Statement> {
    match phrases {
        [only] if only.kind == PhraseKind::Misdeal => Ok(Statement::Misdeal),
        [only] if let PhraseKind::Result { is_minus } = only.kind => {
            line.check_dashes()?;
            let net = only.number().and_then(|net| i32::try_from(net).ok());
            let (Some(winner), Some(net)) = (side(only, &[], line)?, net) else {
                return Err(Code::Incomplete.refuse(
                    "A result needs the rubber's winners and their net.",
                    "A whole one is like `result ns 4`.",
                ));
            };
            let net = if is_minus { -net } else { net };
            Ok(Statement::Result { winner, net })
        }
        _ => deal(phrases, line, rules).map(Statement::Deal),
    }
}

fn deal(phrases: &[Phrase<PhraseKind>], line: &Line, rules: &Rules) -> Result<Draft> {
    let (mut draft, mut tricks, mut named) = (Draft::default(), Vec::new(), Vec::new());
    for phrase in phrases {
        let side = side(phrase, &named, line)?;
        named.extend(side);
        named.extend(side.filter(|_| phrase.against.is_some()).map(Side::other));
        match phrase.kind {
            PhraseKind::Trumps if draft.trump.is_none() => draft.trump = phrase.trump,
            PhraseKind::Tricks(says) => tricks.push(Said {
                says,
                side,
                numbers: &phrase.numbers,
            }),
            PhraseKind::Honours | PhraseKind::ByHonours if draft.honours.is_some() => {
                return Err(line.refuse(
                    "Honours are claimed twice, and only one side can hold three or four.",
                ));
            }
            PhraseKind::Honours | PhraseKind::ByHonours => {
                draft.honours = Some((side.or(only(&named)), held(phrase, line)?));
            }
            PhraseKind::Revoke => {
                let player = sides::player_in(phrase, line);
                for _ in 0..phrase.number().unwrap_or(1) {
                    draft.revokes.push(Offence {
                        side,
                        player: player.cloned(),
                        penalty: None,
                    });
                }
            }
            PhraseKind::Penalty(penalty) => {
                let size = u32::from(rules.revoke_size.get());
                if phrase.number().is_some_and(|number| number != size) {
                    return Err(line.refuse(format!("The penalty for a revoke is {size}.")));
                }
                let revoke = draft
                    .revokes
                    .last_mut()
                    .ok_or_else(|| line.not_one_entry())?;
                line.once(&mut revoke.penalty, penalty)?;
            }
            PhraseKind::NoHonours => draft.no_honours = true,
            PhraseKind::NoRevoke => draft.no_revoke = true,
            PhraseKind::NothingElse => draft.nothing_else = true,
            PhraseKind::Trumps | PhraseKind::Misdeal | PhraseKind::Result { .. } => {
                return Err(line.not_one_entry());
            }
        }
    }
    if (draft.no_honours && draft.honours.is_some())
        || (draft.no_revoke && !draft.revokes.is_empty())
    {
        return Err(line.not_one_entry());
    }
    if draft.revokes.len() > MOST_REVOKES {
        return Err(line.refuse(format!("A deal can have up to {MOST_REVOKES} revokes.")));
    }
    draft.play = Play::of(&tricks, line)?;
    Ok(draft)
}

fn held(phrase: &Phrase<PhraseKind>, line: &Line) -> Result<Option<Held>> {
    let Some(number) = phrase.number() else {
        return Ok(None);
    };
    if phrase.kind == PhraseKind::Honours {
        return Held::try_from(number).map(Some);
    }
    let mut each = Held::BOTH.into_iter();
    let held = each.find(|held| u32::from(held.points()) == number);
    held.map(Some)
        .ok_or_else(|| line.refuse("Honours score 2 or 4."))
}

fn side(phrase: &Phrase<PhraseKind>, named: &[Side], line: &Line) -> Result<Option<Side>> {
    let sides = BySide::partnerships(line.players());
    let side_of = |who: &Who| match &who.meaning {
        Meaning::OneOf(_) if !line.players().is_empty() => {
            line.seat_as_to(who, Side::of_seat).map(Side::of_seat)
        }
        _ => Err(line.ask_who(
            who,
            Side::BOTH.map(|side| (sides[side].clone(), side.to_string())),
        )),
    };
    side_in(phrase, named, side_of, || {
        if phrase.against.is_some() {
            return line.refuse(format!(
                "Those are not the sides. It is {}.",
                sides.joined(" v ")
            ));
        }
        let two = match phrase.who[..] {
            [ref one, ref other] => line.name(one).zip(line.name(other)),
            _ => None,
        };
        let two = two.map_or("Those two".into(), |(one, other)| {
            format!("{one} and {other}")
        });
        let cause = format!("{two} are not partners. It is {}.", sides.joined(" v "));
        Code::BadEntry.refuse(
            cause,
            Remedy::new("Name one side.").offer(
                "If the seats are wrong, give them clockwise",
                OfferedTask::Reseat,
            ),
        )
    })
}
