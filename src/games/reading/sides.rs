//! Two sides' tricks and revokes, which are typed alike in a rubber and a drive.

use super::{Line, Meaning, Phrase, Who};
use crate::refusal::{Refusal, Result};
use crate::table::{Name, Side, Tricks};

/// What a phrase says of the tricks of the side that it names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Says {
    /// A count, which if it is small may be of odd tricks.
    Count,
    /// Like `Count`, but after "won".
    WonCount,
    Tricks,
    /// The side took all but this many.
    AllBut,
    WonBy,
    LostBy,
    /// Both sides' counts, the named side's first.
    Both,
    /// The side won, with both counts in either order.
    WonBoth,
    LostBoth,
    Won,
    Lost,
    /// The side took the tricks that the other side did not.
    Rest,
    /// Only the side, whose count is in another phrase.
    Side,
    /// Like `Side`, but after "to", which gives the side the greater of two counts.
    To,
}

#[rustfmt::skip]
pub const SHORTHANDS: &[(&str, &str)] = &[
    ("<one>", "NAME | COMPASS"),
    ("<side>", "<one> [[and|&|/|-] <one> | and [her|his] partner | 's (side|team|pair)] | OTHERS"),
    ("<both>", "NUMBER [<tricks>] (- | − | — | / | to) NUMBER"),
    ("<by>", "by NUMBER [<tricks> | odd [<tricks>]] | by (a|the odd) trick =1"),
    ("<odd>", "NUMBER (odd [<tricks>] | by (tricks|cards) | over [the] book) | the odd [trick] =1"),
    ("<slam>", "([a] [grand] slam | <every-trick>) =13 | all (13|thirteen) [tricks] =13"),
    ("<wins>", "<won> [it | that one] | took more [tricks] | (beat|beats) AGAINST <side>"),
    // `Ann lost 4` may mean that she took 4, or 9, or 3.
    ("<loses>", "(lost|lose|loses|went down) [it | that one | to AGAINST <side>]"),
];

#[rustfmt::skip]
pub const TRICKS: &[(Says, &str)] = &[
    (Says::Count, "[<side> ,] NUMBER | [<side>] <got> NUMBER !<cards> | NUMBER [to|for] <side>
        | (with | it was) NUMBER !<cards> | (to|against) <side> 's NUMBER"),
    (Says::WonCount, "<side> <won> NUMBER !<cards>"),
    (Says::Tricks, "[<side>] <took> <count> | [<side> ,] [<gained>|with] NUMBER <tricks>
        | NUMBER <tricks> [to|for] <side> | <side> <no-tricks> | <side> <loses> with <count>
        | [<side>] [<gained>] <slam> | <slam> (to|for|by) <side>"),
    (Says::AllBut, "<side> <gained> all but <count>"),
    (Says::WonBy, "[<side> ,] (<by> | [<gained>|scored] <odd>) | <side> <wins> <by>
        | <odd> (to|for) <side>"),
    (Says::LostBy, "<side> <loses> <by>"),
    (Says::Both, "[<side> ,] [<took>|<got>|it was] <both>"),
    (Says::WonBoth, "<side> <wins> , [by] <both> | <both> (to|for) <side>"),
    (Says::LostBoth, "<side> <loses> , [by] <both>"),
    (Says::Won, "<side> <wins> | won by <side> | more [<side>]"),
    (Says::Lost, "<side> <loses> !NUMBER"),
    (Says::Rest, "<side> [<gained>] the rest"),
    (Says::Side, "<side>"),
    (Says::To, "(to|for) <side>"),
];

/// The pattern for a revoke. Its number, if it has one, is how many revokes.
pub const REVOKE: &str = "<side> <revoked> [once | twice =2] | <side> (revoke|rev) !<side>
    | [with] <revoke> , [by|from] <side> | <revoke> | revoked";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Taken {
    Sure(Tricks),
    /// A lone count under 7, which may mean odd tricks.
    Low(Tricks),
}

impl Taken {
    pub fn tricks(self) -> Tricks {
        let (Self::Sure(tricks) | Self::Low(tricks)) = self;
        tricks
    }
}

/// What a line says of a deal's tricks. Any of it may be missing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Play {
    pub side: Option<Side>,
    pub taken: Option<Taken>,
    /// Whether `side` is known to have taken more than the other.
    pub took_more: bool,
}

/// One phrase about the tricks, with its side found.
pub struct Said<'a> {
    pub says: Says,
    pub side: Option<Side>,
    pub numbers: &'a [u32],
}

/// The side that a phrase names, if it names one. `side_of` gives one name's side, and `before` are
/// the sides that the line has named so far.
pub fn side_in<Kind>(
    phrase: &Phrase<Kind>,
    before: &[Side],
    mut side_of: impl FnMut(&Who) -> Result<Side>,
    not_partners: impl FnOnce() -> Refusal,
) -> Result<Option<Side>> {
    let mut sides = Vec::new();
    for who in &phrase.who {
        sides.push(match (&who.meaning, only(&[before, &sides].concat())) {
            (Meaning::Side(side), _) => *side,
            (Meaning::Others, Some(side)) => side.other(),
            _ => side_of(who)?,
        });
    }
    for opponents in &mut sides[phrase.against.unwrap_or(phrase.who.len())..] {
        *opponents = opponents.other();
    }
    match only(&sides) {
        None if !sides.is_empty() => Err(not_partners()),
        side => Ok(side),
    }
}

/// The player, if a phrase names just one.
pub fn player_in<'a, Kind>(phrase: &Phrase<Kind>, line: &Line<'a>) -> Option<&'a Name> {
    match &phrase.who[..] {
        [who] => line.name(who),
        _ => None,
    }
}

/// The one side in `sides`, or `None` if it has both or neither.
pub fn only(sides: &[Side]) -> Option<Side> {
    let first = sides.first().copied();
    first.filter(|first| !sides.contains(&first.other()))
}

impl Play {
    /// Puts together who won or lost, and up to two counts, if they all agree.
    pub fn of(said: &[Said], line: &Line) -> Result<Self> {
        let (subjects, counts): (Vec<&Said>, Vec<&Said>) = said
            .iter()
            .partition(|one| matches!(one.says, Says::Won | Says::Lost | Says::Side | Says::To));
        let has_both = counts.iter().any(|one| one.says == Says::Both);
        let (subject, has_won) = match subjects[..] {
            [] => (None, None),
            [one] if one.says == Says::Lost => (one.side, Some(false)),
            [one] if one.says == Says::Won || (one.says == Says::To && has_both) => {
                (one.side, Some(true))
            }
            // In `5-8 Ann`, either count may be hers.
            [_] if said[0].says == Says::Both && said[0].numbers[0] < 7 => {
                return Err(line.not_one_entry());
            }
            [one] => (one.side, None),
            _ => return Err(line.not_one_entry()),
        };
        let mut play = Self {
            side: subject,
            ..Self::default()
        };
        match counts[..] {
            [] => {}
            [first, ..] if first.side.is_some() && subject.is_some() && has_won.is_none() => {
                return Err(line.not_one_entry());
            }
            [only] => play = only.counted(subject, has_won, line)?,
            [first, second] => {
                play = first
                    .counted(subject, has_won, line)?
                    .with(first, second, line)?
            }
            _ => return Err(line.not_one_entry()),
        }
        let Some(has_won) = has_won else {
            return Ok(play);
        };
        let winners = subject.or(play.side);
        play.won_by(winners.map(|side| if has_won { side } else { side.other() }))
            .ok_or_else(|| line.not_one_entry())
    }

    /// Checks a second count against the first: it must be the other side's, or the same put
    /// another way.
    fn with(self, first: &Said, second: &Said, line: &Line) -> Result<Self> {
        let (Some(side), Some(taken)) = (self.side, self.taken) else {
            return Err(line.not_one_entry());
        };
        let sure = Self {
            taken: Some(Taken::Sure(taken.tricks())),
            ..self
        };
        if second.says == Says::Rest && second.side == Some(side.other()) {
            return Ok(sure);
        }
        let next = second.counted(Some(side), None, line)?;
        let (ours, theirs) = (
            taken.tricks(),
            next.taken.map_or(Tricks::NONE, Taken::tricks),
        );
        let is_plain = |one: &Said| matches!(one.says, Says::Count | Says::WonCount | Says::Tricks);
        if next.side != Some(side) {
            check_thirteen(ours.into(), theirs.into(), line)?;
        } else if ours != theirs || (is_plain(first) && is_plain(second)) {
            return Err(line.refuse(
                "After one side's tricks can come only the other side's, as in `ns 5 ew 8`.",
            ));
        }
        Ok(sure)
    }

    /// This play with `winners` as the winning side, or `None` if the count says they lost.
    fn won_by(self, winners: Option<Side>) -> Option<Self> {
        let is_theirs = self.side == winners;
        match self.taken {
            None => Some(Self {
                side: winners,
                taken: None,
                took_more: true,
            }),
            Some(Taken::Low(_)) if is_theirs => Some(Self {
                took_more: true,
                ..self
            }),
            Some(taken) => ((taken.tricks().odd() > 0) == is_theirs).then_some(Self {
                taken: Some(Taken::Sure(taken.tricks())),
                ..self
            }),
        }
    }
}

impl Said<'_> {
    /// The play that this count describes. A count that names nobody belongs to `subject`, and
    /// `has_won` is whether the line says that side won or lost.
    fn counted(&self, subject: Option<Side>, has_won: Option<bool>, line: &Line) -> Result<Play> {
        let says = match (self.says, has_won.filter(|_| self.side.is_none())) {
            (Says::Both, Some(true)) => Says::WonBoth,
            (Says::Both, Some(false)) => Says::LostBoth,
            (Says::WonBy, Some(false)) => Says::LostBy,
            // "Ann lost, 2" may be by 2.
            (Says::Count, Some(false)) => return Err(line.not_one_entry()),
            (says, _) => says,
        };
        let count = match (says, self.numbers) {
            (Says::WonBy, &[odd @ 1..=7]) => 6 + odd,
            (Says::LostBy, &[odd @ 1..=7]) => 7 - odd,
            (Says::WonBy | Says::LostBy, _) => {
                return Err(line.refuse("`by` is followed by the odd tricks, from 1 to 7."));
            }
            (_, &[one, other]) => {
                check_thirteen(one, other, line)?;
                match says {
                    Says::WonBoth => one.max(other),
                    Says::LostBoth => one.min(other),
                    _ => one,
                }
            }
            (Says::AllBut, &[theirs @ ..=13]) => 13 - theirs,
            (_, &[count]) => count,
            _ => return Err(line.not_one_entry()),
        };
        let tricks = Tricks::try_from(count).map_err(|refusal| line.refuse(refusal.message))?;
        let may_be_odd = matches!(says, Says::Count | Says::WonCount) && tricks.odd() == 0;
        Ok(Play {
            side: self.side.or(subject),
            taken: Some(if may_be_odd {
                Taken::Low(tricks)
            } else {
                Taken::Sure(tricks)
            }),
            took_more: false,
        })
    }
}

fn check_thirteen(one: u32, other: u32, line: &Line) -> Result<()> {
    match u64::from(one) + u64::from(other) {
        13 => Ok(()),
        sum => Err(line.refuse(format!(
            "{one} and {other} make {sum} tricks, and a deal has 13."
        ))),
    }
}
