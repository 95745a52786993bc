//! Solo's entries in plain speech: `ann went solo and made 6`, `ann prop cal cop 9`.

use super::{Call, Company, Entry, Hand, Play, notation};
use crate::games::notation::{REVOKE, begins_with};
use crate::games::speech::{Listener, Term, muddle, or_plainly, take_revokers, take_suit};
use crate::refusal::Result;
use crate::table::Name;
use crate::words::joined;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Word {
    Call(Call),
    /// Accepted a proposal.
    Cop,
    Pass,
    Misdeal,
    Made,
    Lost,
    Over,
    Under,
    By,
    Tricks,
    Revoke,
    Revoked,
    /// Passed over.
    Filler,
}

const MISERE: Word = Word::Call(Call::Misere);
const OPEN: Word = Word::Call(Call::OpenMisere);
const PROP: Word = Word::Call(Call::Prop);
const DECLARED: Word = Word::Call(Call::Declared);

#[rustfmt::skip]
const VOCABULARY: &[(&str, Word)] = &[
    ("prop", PROP), ("propped", PROP), ("proposed", PROP), ("proposal", PROP),
    ("cop", Word::Cop), ("copped", Word::Cop), ("accepted", Word::Cop),
    ("solo", Word::Call(Call::Solo)), ("a solo", Word::Call(Call::Solo)),
    ("misere", MISERE), ("misère", MISERE), ("mis", MISERE), ("a misere", MISERE),
    ("open misere", OPEN), ("open misère", OPEN), ("open - misere", OPEN), ("spread", OPEN),
    ("misere ouverte", OPEN), ("misère ouverte", OPEN),
    ("abundance", Word::Call(Call::Abundance)), ("an abundance", Word::Call(Call::Abundance)),
    ("royal abundance", Word::Call(Call::Abundance)), ("abondance", Word::Call(Call::Abundance)),
    ("misdeal", Word::Misdeal), ("a misdeal", Word::Misdeal), ("misdealt", Word::Misdeal),
    ("mis ouvert", OPEN), ("mis ouverte", OPEN), ("misere ouvert", OPEN), ("misère ouvert", OPEN),
    ("bundle", Word::Call(Call::Abundance)), ("a bundle", Word::Call(Call::Abundance)),
    ("thrown in", Word::Pass), ("caught", Word::Lost),
    ("her", Word::Filler), ("his", Word::Filler), ("they", Word::Filler),
    ("declared", DECLARED), ("abundance declared", DECLARED),
    ("pass", Word::Pass), ("passed", Word::Pass),
    ("made", Word::Made), ("won", Word::Made), ("lost", Word::Lost), ("failed", Word::Lost),
    ("over", Word::Over), ("+", Word::Over), ("overtrick", Word::Over), ("overtricks", Word::Over),
    ("under", Word::Under), ("down", Word::Under), ("short", Word::Under), ("-", Word::Under),
    ("by", Word::By), ("took", Word::Tricks), ("tricks", Word::Tricks), ("trick", Word::Tricks),
    ("revoke", Word::Revoke), ("rev", Word::Revoke), ("revoke by", Word::Revoke),
    ("a revoke", Word::Revoke), ("a revoke by", Word::Revoke), ("revoked", Word::Revoked),
    ("went", Word::Filler), ("called", Word::Filler), ("bid", Word::Filler),
    ("everyone", Word::Filler), ("everybody", Word::Filler), ("&", Word::Filler),
];

/// What a line says. Any of it may be missing.
#[derive(Default)]
struct Heard {
    /// The caller first.
    callers: Vec<usize>,
    call: Option<Call>,
    /// As the notation has it: `6`, `over 1`, `made`.
    play: Option<String>,
    revokers: Vec<usize>,
    all_passed: bool,
    is_misdeal: bool,
}

/// Reads the notation, or else plain speech. A correction changes only what it names.
pub fn read(
    line: &str,
    players: &[Name],
    company: Company,
    replaced: Option<&Entry>,
) -> Result<Entry> {
    or_plainly(notation::read(line, players, company, replaced), || {
        let mut heard = hear(line, players, &notation::example(players, company))?;
        if heard.is_misdeal {
            return Ok(Entry::Misdeal);
        }
        if let Some(Entry::Hand(old)) = replaced {
            heard.fill_from(old);
        }
        notation::read(&heard.written(players), players, company, None)
    })
}

pub fn is_late_claim(line: &str, players: &[Name]) -> bool {
    match hear(line, players, "") {
        Ok(heard) => {
            let says_more = heard.call.is_some() || heard.play.is_some() || heard.all_passed;
            !heard.revokers.is_empty() && heard.callers.is_empty() && !says_more
        }
        Err(_) => begins_with(line, REVOKE, players),
    }
}

fn hear(line: &str, players: &[Name], example: &str) -> Result<Heard> {
    let listener = Listener {
        players,
        vocabulary: VOCABULARY,
        by_sides: false,
        suit_letter: false,
        example,
    };
    Heard::of(listener.hear(line)?).ok_or_else(|| muddle(example))
}

impl Heard {
    fn of(mut terms: Vec<Term<Word>>) -> Option<Self> {
        let mut heard = Self::default();
        if terms.contains(&Term::Word(Word::Misdeal)) {
            heard.is_misdeal = true;
            return (terms.len() == 1).then_some(heard);
        }
        // Solo's score does not depend on the suit, so it is not kept.
        take_suit(&mut terms)?;
        for revoker in take_revokers(&mut terms, Word::Revoke, Word::Revoked)? {
            let Term::Player(seat) = revoker else {
                return None;
            };
            heard.revokers.push(seat);
        }
        let (mut count, mut words, mut accepted_first) = (None, Vec::new(), false);
        for term in terms {
            match term {
                Term::Player(seat) => heard.callers.push(seat),
                Term::Number(number) if count.is_none() => count = Some(number),
                Term::Word(Word::Call(call)) if heard.call.is_none() => heard.call = Some(call),
                Term::Word(Word::Cop) => accepted_first = heard.call.is_none(),
                Term::Word(Word::Pass) => heard.all_passed = true,
                Term::Word(Word::Filler) => {}
                Term::Word(Word::Call(_)) | Term::Number(_) | Term::Suit(_) | Term::Compass(_) => {
                    return None;
                }
                Term::Word(word) => words.push(word),
            }
        }
        if accepted_first {
            heard.callers.reverse();
        }
        heard.play = play(count, &words, heard.call)?;
        let most_callers = match heard.call {
            _ if heard.all_passed => 0,
            Some(Call::Prop) => 2,
            _ => 1,
        };
        let lacks_proposer = accepted_first && heard.callers.len() < 2;
        (heard.callers.len() <= most_callers && !lacks_proposer).then_some(heard)
    }

    /// Keeps from the `old` hand whatever is not named.
    fn fill_from(&mut self, old: &Hand) {
        let is_whole = !self.callers.is_empty() && self.call.is_some() && self.play.is_some();
        if is_whole || self.all_passed {
            return;
        }
        let call = *self.call.get_or_insert(old.call);
        if self.callers.is_empty() {
            self.callers.push(old.caller);
        }
        if call == Call::Prop && self.callers.len() == 1 {
            self.callers.extend(old.partner);
        }
        if self.play.is_none() && call.counts_tricks() == old.call.counts_tricks() {
            self.play = Some(match old.play {
                Play::Took(tricks) => tricks.to_string(),
                Play::Made => "made".into(),
                Play::Lost => "lost".into(),
            });
        }
        self.revokers.splice(..0, old.revokes.iter().copied());
    }

    fn written(&self, players: &[Name]) -> String {
        let name = |seat: &usize| players[*seat].typed();
        let parts = [
            self.all_passed.then(|| "pass".into()),
            self.callers.first().map(name),
            self.call.map(|call| call.word().into()),
            self.callers.get(1).map(name),
            self.play.clone(),
        ];
        let revokes = self
            .revokers
            .iter()
            .map(|seat| format!("revoke {}", name(seat)));
        joined(parts.into_iter().flatten().chain(revokes), " ")
    }
}

/// How the call went, in the notation. `None` if the words disagree or could mean two things.
fn play(count: Option<u32>, words: &[Word], call: Option<Call>) -> Option<Option<String>> {
    let [made, lost, over, under, by, tricks] = [
        Word::Made,
        Word::Lost,
        Word::Over,
        Word::Under,
        Word::By,
        Word::Tricks,
    ]
    .map(|word| words.contains(&word));
    let (went_well, went_badly) = (made || over, lost || under);
    let needs = call.map(|call| u32::from(call.needs()));
    Some(match count {
        _ if went_well && went_badly => return None,
        None if under && !by && call.is_some_and(|call| !call.counts_tricks()) => {
            Some("lost".into())
        }
        None if over || under || by => return None,
        None => (made || lost).then(|| if made { "made" } else { "lost" }.into()),
        Some(margin) if over || (made && by) => Some(format!("over {margin}")),
        Some(margin) if under || (lost && by) => Some(format!("under {margin}")),
        // "lost 2" and "won 2" may be tricks, or a margin.
        Some(_) if by || lost => return None,
        Some(count) if made && !tricks && needs.is_none_or(|needs| count < needs) => return None,
        Some(count) => Some(count.to_string()),
    })
}
