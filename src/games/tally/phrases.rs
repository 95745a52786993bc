//! A tally's phrases: `ann 6`, `ann cal +4`, `Bob lost six`, `Bob pays Ann 2`.

use std::sync::LazyLock;

use super::entry::SIDES;
use crate::games::reading::{Grammar, Line, Meaning, Phrase, Who};
use crate::refusal::{Refusal, Result};
use crate::table::Side;
use crate::words::all_of;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PhraseKind {
    /// Points with no sign, for those named or else for the next in order.
    Unsigned,
    Plus,
    Minus,
    /// A loss in words, as in `Bob lost 6`. An unsigned figure after it may be won or lost.
    Lost,
    /// Each of those named pays the last.
    PayLast,
    /// The first pays each of the others.
    FirstPays,
    /// The first is paid by each of the others.
    FirstIsPaid,
    /// Names that end the line, whose points are to be asked.
    Lacking,
    NothingElse,
}

#[rustfmt::skip]
const SHORTHANDS: &[(&str, &str)] = &[
    ("<figure>", "NUMBER [<points>] [<each>]"),
    ("<both>", "[both|each|all]"),
    ("<pays>", "pays | pay | paid | gives | give | gave"),
];

#[rustfmt::skip]
const PHRASES: &[(PhraseKind, &str)] = &[
    (PhraseKind::Unsigned, "[<who> , <both>] <figure> | <figure> (to|for) <who>"),
    (PhraseKind::Plus, "[<who> , <both>] <plus> <figure> | <plus> <figure> (to|for) <who>
        | <who> <both> (won|wins|win|got|gets|get|made|makes|scored|scores|gained|gains|up) [<plus>] <figure>
        | <who> <both> NUMBER up [<each>]"),
    (PhraseKind::Minus, "[<who> , <both> [got|gets|get|scored|scores]] <minus> <figure>
        | <minus> <figure> (to|for) <who>"),
    (PhraseKind::Lost, "<who> <both> ((lost|loses|lose|dropped|[went] down) <figure> | NUMBER down [<each>])"),
    (PhraseKind::PayLast, "<who> <both> <pays> (NAME <figure> | <figure> to NAME) | <who> <both> (lost|loses|lose) <figure> to NAME"),
    (PhraseKind::FirstPays, "NAME (<pays> (<who> <figure> | <figure> to [each of] <who>) | (lost|loses) <figure> to [each of] <who>)"),
    (PhraseKind::FirstIsPaid, "NAME [won|wins|got|gets|took|takes] <figure> (from|off) [each of] <who>"),
    (PhraseKind::Lacking, "<names> $"),
    (PhraseKind::NothingElse, "nothing else"),
];

pub static GRAMMAR: LazyLock<Grammar<PhraseKind>> = LazyLock::new(|| grammar("<names> | OTHERS"));
pub static GRAMMAR_OF_SIDES: LazyLock<Grammar<PhraseKind>> =
    LazyLock::new(|| grammar("<names> | OTHERS | COMPASS"));

fn grammar(who: &str) -> Grammar<PhraseKind> {
    Grammar::new(
        &[&[("<who>", who)], SHORTHANDS].concat(),
        PHRASES.iter().copied(),
    )
}

#[derive(Default, PartialEq)]
pub struct Draft {
    pub named: Vec<(usize, i64)>,
    /// Points given without names, in the order of the seats.
    pub listed: Vec<i64>,
    pub lacking: Vec<usize>,
    pub nothing_else: bool,
}

impl Draft {
    /// `present` are the seats that can have points in the entry. If the tally `has_sides`, either
    /// partner means the side's first seat.
    pub fn of(
        phrases: &[Phrase<PhraseKind>],
        line: &Line,
        present: &[usize],
        has_sides: bool,
    ) -> Result<Self> {
        line.check_dashes()?;
        let seat = |who: &Who| match who.meaning {
            Meaning::Side(side) => Ok(usize::from(side == Side::EastWest)),
            _ if has_sides => Ok(line.seat_as_to(who, |seat| seat % SIDES)? % SIDES),
            _ => line.seat(who),
        };
        let named = phrases
            .iter()
            .flat_map(|phrase| &phrase.who)
            .filter(|who| who.meaning != Meaning::Others);
        let everyone_named = named.map(seat).collect::<Result<Vec<_>>>()?;
        let seats_of = |who: &[Who]| match who {
            [one] if one.meaning == Meaning::Others => {
                let others = present.iter().filter(|seat| !everyone_named.contains(seat));
                Ok(others.copied().collect())
            }
            named => {
                let mut seats = named.iter().map(seat).collect::<Result<Vec<_>>>()?;
                seats.dedup_by(|one, other| has_sides && one == other);
                Ok::<_, Refusal>(seats)
            }
        };
        let (mut draft, mut payments, mut after_lost) = (Self::default(), Vec::new(), false);
        for phrase in phrases {
            let (who, points) = (
                &phrase.who[..],
                i64::from(phrase.number().unwrap_or_default()),
            );
            let mut pay = |payers: Vec<usize>, payees: Vec<usize>| {
                check_is_each(phrase, [&payers, &payees], line)?;
                let pairs = payers
                    .iter()
                    .flat_map(|payer| payees.iter().map(move |payee| (*payer, *payee)));
                payments.extend(pairs.map(|(payer, payee)| (payer, payee, points)));
                Ok::<_, Refusal>(())
            };
            match phrase.kind {
                PhraseKind::Unsigned if after_lost && points > 0 && !who.is_empty() => {
                    return Err(ask_won_or_lost(phrase, &seats_of(who)?, line));
                }
                PhraseKind::Unsigned | PhraseKind::Plus | PhraseKind::Minus | PhraseKind::Lost => {
                    let is_loss = matches!(phrase.kind, PhraseKind::Minus | PhraseKind::Lost);
                    let points = if is_loss { -points } else { points };
                    draft.listed.extend(who.is_empty().then_some(points));
                    draft
                        .named
                        .extend(seats_of(who)?.into_iter().map(|seat| (seat, points)));
                    after_lost = phrase.kind == PhraseKind::Lost || (after_lost && points == 0);
                }
                PhraseKind::PayLast => {
                    let (payers, payee) = who.split_at(who.len() - 1);
                    pay(seats_of(payers)?, seats_of(payee)?)?;
                }
                PhraseKind::FirstPays => pay(seats_of(&who[..1])?, seats_of(&who[1..])?)?,
                PhraseKind::FirstIsPaid => pay(seats_of(&who[1..])?, seats_of(&who[..1])?)?,
                PhraseKind::Lacking => draft.lacking = seats_of(who)?,
                PhraseKind::NothingElse => draft.nothing_else = true,
            }
        }
        // After "Bob pays Ann 2", "Cal 3" may be paying, be paid, or have won it.
        let has_names = !draft.named.is_empty() || !draft.lacking.is_empty();
        let ways = [has_names, !draft.listed.is_empty(), !payments.is_empty()];
        if ways.into_iter().filter(|is_used| *is_used).count() > 1 {
            return Err(line.not_one_entry());
        }
        if has_sides {
            draft.give_each_side_once(line)?;
        }
        for (payer, payee, points) in payments {
            if payer == payee && has_sides {
                return Err(line.refuse("Partners do not pay each other."));
            } else if payer == payee {
                return Err(line.named_twice(payer));
            }
            draft.add(payer, -points);
            draft.add(payee, points);
        }
        Ok(draft)
    }

    /// Both partners may be given their points, if those are the same.
    fn give_each_side_once(&mut self, line: &Line) -> Result<()> {
        if self.listed.len() > SIDES {
            let listed = self.listed.drain(..).enumerate();
            self.named = listed
                .map(|(seat, points)| (seat % SIDES, points))
                .collect();
            if self.named.len() != 2 * SIDES {
                return Err(line.refuse("Give a figure for each of the two sides."));
            }
        }
        self.named.sort_unstable();
        self.named.dedup();
        match self.named.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(pair) => {
                let partners =
                    all_of([pair[0].0, pair[0].0 + SIDES].map(|seat| &line.players()[seat]));
                Err(line.refuse(format!(
                    "{partners} are partners, so they have the same points."
                )))
            }
            None => Ok(()),
        }
    }

    fn add(&mut self, seat: usize, points: i64) {
        match self.named.iter_mut().find(|(named, _)| *named == seat) {
            Some((_, so_far)) => *so_far += points,
            None => self.named.push((seat, points)),
        }
    }
}

fn ask_won_or_lost(phrase: &Phrase<PhraseKind>, seats: &[usize], line: &Line) -> Refusal {
    let who = all_of(seats.iter().map(|seat| &line.players()[*seat]));
    let points = phrase.number().unwrap_or_default();
    let senses = ["lost", "won"].map(|verb| format!("{who} {verb} {points}"));
    line.ask_what(
        phrase.words.clone(),
        senses.map(|sense| (sense.clone(), sense.to_lowercase())),
    )
}

/// "Ann won 6 from Bob and Cal" may be 6 from each, or 6 in all.
fn check_is_each(phrase: &Phrase<PhraseKind>, sides: [&[usize]; 2], line: &Line) -> Result<()> {
    const EACH: [&str; 6] = ["each", "apiece", "both", "all", "everyone", "everybody"];
    let payments = (sides[0].len() * sides[1].len()) as u32;
    if payments <= 1 || phrase.words.clone().any(|at| EACH.contains(&line.word(at))) {
        return Ok(());
    }
    let [payers, payees] =
        sides.map(|seats| all_of(seats.iter().map(|seat| &line.players()[*seat])));
    let points = phrase.number().unwrap_or_default();
    let shared = points.is_multiple_of(payments).then_some(points / payments);
    let answer = |points: u32| {
        let line = format!("{payers} paid {payees} {points} each");
        (line.clone(), line.to_lowercase())
    };
    Err(line.ask_what(
        phrase.words.clone(),
        [points].into_iter().chain(shared).map(answer),
    ))
}
