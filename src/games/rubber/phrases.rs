//! Dividing what a line says into its tricks, its honours and its revokes.
//!
//! Each phrase's words stand together, in any order. Every way of dividing the line is tried.

use super::draft::{Draft, Taken};
use super::{Held, Penalty};
use crate::table::{Side, Tricks};

/// Longer lines are not divided, since the ways to do it multiply.
const MOST_PARTS: usize = 24;
const LONGEST_PHRASE: usize = 7;

/// One thing that a line says, other than its trumps.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Side(Side),
    Number(u32),
    /// Two counts with a dash between.
    Both(u32, u32),
    /// `took` or `tricks`: the count is plain.
    Plain,
    /// `by` or `odd`: the count is of odd tricks.
    Odd,
    /// The side took more than the other.
    More,
    Honours,
    /// As in "two by honours", where the number is their score.
    ByHonours,
    Revoke,
    Penalty(Penalty),
}

#[derive(Clone, Copy)]
enum Phrase {
    Tricks {
        side: Option<Side>,
        taken: Option<Taken>,
        more: bool,
    },
    Honours(Option<Side>, Option<Held>),
    Revoke(Option<Side>, Option<Penalty>),
}

/// The readings that leave the least unsaid. There may be none, or several.
pub fn readings(parts: &[Part]) -> Vec<Draft> {
    let mut drafts = Vec::new();
    if parts.len() <= MOST_PARTS {
        divide(parts, &mut Vec::new(), &mut drafts);
    }
    let fewest = drafts.iter().map(gaps).min();
    drafts.retain(|draft| Some(gaps(draft)) == fewest);
    drafts
}

fn divide(rest: &[Part], phrases: &mut Vec<Phrase>, drafts: &mut Vec<Draft>) {
    let counts = phrases
        .iter()
        .filter(|phrase| matches!(phrase, Phrase::Tricks { .. }));
    if counts.count() > 2 {
        return;
    }
    if rest.is_empty() {
        drafts.extend(draft(phrases).filter(|draft| !drafts.contains(draft)));
    }
    for length in 1..=rest.len().min(LONGEST_PHRASE) {
        if let Some(phrase) = phrase(&rest[..length]) {
            phrases.push(phrase);
            divide(&rest[length..], phrases, drafts);
            phrases.pop();
        }
    }
}

fn phrase(parts: &[Part]) -> Option<Phrase> {
    let (mut side, mut count, mut penalty, mut head) = (None, None, None, None);
    for &part in parts {
        let is_second = match part {
            Part::Side(named) => side.replace(named).is_some(),
            Part::Number(_) | Part::Both(..) => count.replace(part).is_some(),
            Part::Penalty(chosen) => penalty.replace(chosen).is_some(),
            Part::Honours | Part::ByHonours | Part::Revoke => head.replace(part).is_some(),
            Part::Plain | Part::Odd | Part::More => false,
        };
        if is_second {
            return None;
        }
    }
    let [plain, odd, more] = [Part::Plain, Part::Odd, Part::More].map(|word| parts.contains(&word));
    let held = |count: u32| Held::try_from(count).ok().map(Some);
    match (head, count, penalty) {
        (None, None, None) if !odd && side.is_some() => Some(Phrase::Tricks {
            side,
            taken: None,
            more,
        }),
        (None, Some(count), None) => Some(Phrase::Tricks {
            side,
            taken: Some(taken(count, plain, odd)?),
            more,
        }),
        _ if plain || odd || more => None,
        (Some(Part::Honours), None, None) => Some(Phrase::Honours(side, None)),
        (Some(Part::Honours), Some(Part::Number(count)), None) => {
            Some(Phrase::Honours(side, held(count)?))
        }
        (Some(Part::ByHonours), Some(Part::Number(points)), None) => {
            let scoring = Held::BOTH
                .into_iter()
                .find(|held| u32::from(held.points()) == points);
            Some(Phrase::Honours(side, Some(scoring?)))
        }
        (Some(Part::Revoke), None, _) => Some(Phrase::Revoke(side, penalty)),
        _ => None,
    }
}

fn taken(count: Part, plain: bool, odd: bool) -> Option<Taken> {
    let tricks = |count: u32| Tricks::try_from(count).ok();
    match count {
        Part::Both(ours, theirs) if !odd && ours.checked_add(theirs) == Some(13) => {
            tricks(ours).map(Taken::Sure)
        }
        Part::Number(count @ 1..=7) if odd => tricks(count + 6).map(Taken::Sure),
        Part::Number(count) if !odd && (plain || count > 6) => tricks(count).map(Taken::Sure),
        Part::Number(count) if !odd => tricks(count).map(Taken::Low),
        _ => None,
    }
}

fn draft(phrases: &[Phrase]) -> Option<Draft> {
    let (mut draft, mut counts, mut named) = (Draft::default(), Vec::new(), Vec::new());
    for &phrase in phrases {
        match phrase {
            Phrase::Tricks { side, taken, more } => {
                draft.took_more |= more;
                counts.push((side, taken));
                named.extend(side);
            }
            Phrase::Honours(side, held) if draft.honours.is_none() => {
                draft.honours = Some((side, held));
            }
            Phrase::Honours(..) => return None,
            Phrase::Revoke(side, penalty) => {
                draft.revokes.push((side, penalty));
                named.extend(side);
            }
        }
    }
    (draft.side, draft.taken) = match counts[..] {
        [] => (None, None),
        [only] => only,
        [(Some(us), Some(ours)), (Some(them), Some(theirs))]
            if us != them && ours.tricks().rest() == theirs.tricks() =>
        {
            (Some(us), Some(Taken::Sure(ours.tricks())))
        }
        _ => return None,
    };
    if draft.took_more && matches!(draft.taken, Some(Taken::Sure(tricks)) if tricks.odd() == 0) {
        return None;
    }
    // Honours that name nobody are those of the side that took the tricks, if no other is named.
    if let (Some((holders @ None, _)), Some(side)) = (&mut draft.honours, draft.side)
        && !named.contains(&side.other())
    {
        *holders = Some(side);
    }
    Some(draft)
}

/// How much a reading leaves to be asked, apart from what it does not mention at all.
fn gaps(draft: &Draft) -> usize {
    let has_tricks = draft.side.is_some() || draft.taken.is_some();
    let mut gaps = vec![
        has_tricks && draft.side.is_none(),
        has_tricks && !matches!(draft.taken, Some(Taken::Sure(_))),
    ];
    if let Some((side, held)) = draft.honours {
        gaps.extend([side.is_none(), held.is_none()]);
    }
    gaps.extend(draft.revokes.iter().map(|(side, _)| side.is_none()));
    gaps.into_iter().filter(|is_gap| *is_gap).count()
}
