//! A rubber's entries in plain speech: `mum took 8 tricks, hearts were trumps`.

use super::draft::{Draft, Taken};
use super::phrases::{Part, readings};
use super::{Entry, Penalty, Reading, Trump};
use crate::games::notation::may_be_late_claim;
use crate::games::speech::{Listener, Term, muddle, or_plainly, take_suit};
use crate::refusal::{Code, Question, Refusal, Result};
use crate::remedy::Remedy;
use crate::table::{BySide, Name, Side};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Word {
    Part(Part),
    /// Several parts in few words, as "the odd trick" is.
    Parts(&'static [Part]),
    By,
    Dash,
    And,
    NoTrumps,
    NoHonours,
    NoRevoke,
    /// No honours or revokes but those that the line names.
    NothingElse,
    Misdeal,
}

const HONOURS: Word = Word::Part(Part::Honours);
const THREE_HELD: Word = Word::Parts(&[Part::Number(3), Part::Honours]);
const FOUR_HELD: Word = Word::Parts(&[Part::Number(4), Part::Honours]);
const REVOKE: Word = Word::Part(Part::Revoke);
const PLAIN: Word = Word::Part(Part::Plain);
const NO_TRICKS: Word = Word::Parts(&[Part::Number(0), Part::Plain]);
const SLAM: Word = Word::Parts(&[Part::Number(13), Part::Plain]);
const ODD: Word = Word::Part(Part::Odd);

#[rustfmt::skip]
const VOCABULARY: &[(&str, Word)] = &[
    ("took", PLAIN), ("takes", PLAIN), ("tricks", PLAIN), ("trick", PLAIN),
    ("no tricks", NO_TRICKS), ("didn't get any", NO_TRICKS), ("didn't take any", NO_TRICKS),
    ("didn't win any", NO_TRICKS),
    ("odd", ODD), ("by tricks", ODD), ("by cards", ODD), ("by", Word::By),
    ("the odd trick", Word::Parts(&[Part::Number(1), Part::Odd])),
    ("a slam", SLAM), ("a grand slam", SLAM), ("every trick", SLAM), ("all the tricks", SLAM),
    ("more", Word::Part(Part::More)),
    ("honours", HONOURS), ("honors", HONOURS), ("hon", HONOURS), ("hons", HONOURS), ("+", HONOURS),
    ("by honours", Word::Part(Part::ByHonours)), ("by honors", Word::Part(Part::ByHonours)),
    ("ace king and queen", THREE_HELD), ("ace king and jack", THREE_HELD),
    ("ace queen and jack", THREE_HELD), ("king queen and jack", THREE_HELD),
    ("ace king queen and jack", FOUR_HELD),
    ("no honours", Word::NoHonours), ("no honors", Word::NoHonours), ("no hon", Word::NoHonours),
    ("honours split", Word::NoHonours), ("honours were split", Word::NoHonours),
    ("honours easy", Word::NoHonours), ("honours were easy", Word::NoHonours),
    ("revoke", REVOKE), ("revoked", REVOKE), ("revokes", REVOKE), ("rev", REVOKE),
    ("a revoke", REVOKE), ("reneged", REVOKE),
    ("no revoke", Word::NoRevoke), ("no revokes", Word::NoRevoke),
    ("add", Word::Part(Part::Penalty(Penalty::Add))),
    ("take", Word::Part(Part::Penalty(Penalty::Take))),
    ("deduct", Word::Part(Part::Penalty(Penalty::Deduct))),
    ("nothing else", Word::NothingElse),
    ("nt", Word::NoTrumps), ("no trumps", Word::NoTrumps), ("no trump", Word::NoTrumps),
    ("no - trumps", Word::NoTrumps),
    ("misdeal", Word::Misdeal), ("a misdeal", Word::Misdeal), ("misdealt", Word::Misdeal),
    ("-", Word::Dash), ("&", Word::And),
];

/// What a line in plain speech says.
struct Heard {
    /// The ways to read it, of which there is at least one.
    drafts: Vec<Draft>,
    /// Whether it says that there were none.
    no_honours: bool,
    no_revoke: bool,
}

impl Reading<'_> {
    /// Reads the notation, or else plain speech. A correction changes only what it names.
    pub fn read(&self, line: &str) -> Result<Entry> {
        let strict = self.strictly(line);
        let corrects_a_deal = matches!(self.replaced, Some(Entry::Deal(_)));
        // The notation would take a suitless line for a whole entry, and the d of `d5` for a suit.
        if !self.needs_suit()
            && (strict.is_err() || (corrects_a_deal && !self.is_late_claim(line)))
            && let Ok(Some(heard)) = self.hear(line)
            && heard.drafts.iter().all(|draft| draft.trump.is_none())
        {
            return self.plainly(line);
        }
        or_plainly(strict, || self.plainly(line))
    }

    /// Whether a line has only honours or revokes, and so is for the last deal.
    pub(super) fn is_late_claim(&self, line: &str) -> bool {
        let Ok(Some(heard)) = self.hear(line) else {
            return may_be_late_claim(line);
        };
        heard.drafts.iter().all(|draft| {
            let is_deal = draft.trump.is_some() || matches!(draft.taken, Some(Taken::Sure(_)));
            let claims = draft.honours.is_some() || !draft.revokes.is_empty();
            let has_no_tricks = draft.side.is_none() && draft.taken.is_none();
            !is_deal && claims && (has_no_tricks || may_be_late_claim(line))
        })
    }

    fn plainly(&self, line: &str) -> Result<Entry> {
        let Some(heard) = self.hear(line)? else {
            return Ok(Entry::Misdeal);
        };
        let [draft] = &heard.drafts[..] else {
            return Err(self.ask_which(&heard));
        };
        self.admit_trump(draft.trump)?;
        let is_whole = draft.trump.is_some() && draft.taken.is_some();
        let is_late_claim = self.is_late_claim(line);
        match self.replaced {
            _ if is_late_claim && draft.taken.is_some() => Err(muddle(&self.example())),
            Some(Entry::Deal(deal)) if !is_whole => {
                let old = Draft::from(&self.terms.laws.as_counted(deal));
                self.finish(&heard.corrected(draft, old), None)
            }
            Some(other) if is_late_claim => Err(self.nothing_to_add_to(other)),
            _ => self.finish(draft, self.due),
        }
    }

    fn ask_which(&self, heard: &Heard) -> Refusal {
        let sides = BySide::partnerships(self.players);
        let answers = heard
            .drafts
            .iter()
            .map(|draft| (draft.in_words(&sides), draft.to_string()));
        Question::new("Which do you mean?", answers).ambiguity("That can be read in two ways.")
    }

    /// `None` is a misdeal.
    fn hear(&self, line: &str) -> Result<Option<Heard>> {
        let example = self.example();
        let mut terms = self.terms_of(line, &example)?;
        if let [Term::Word(Word::Misdeal)] = terms[..] {
            return Ok(None);
        }
        match heard(&mut terms) {
            Some(heard) => Ok(Some(heard)),
            None => Err(self
                .not_partners(&terms)
                .unwrap_or_else(|| muddle(&example))),
        }
    }

    /// The refusal for two opponents who are named together, if any are.
    fn not_partners(&self, terms: &[Term<Word>]) -> Option<Refusal> {
        let mut terms = terms.to_vec();
        terms.retain(|term| *term != Term::Word(Word::And));
        let [one, other] = terms.windows(2).find_map(|pair| match *pair {
            [Term::Player(one), Term::Player(other)]
                if Side::of_seat(one) != Side::of_seat(other) =>
            {
                Some([one, other].map(|seat| &self.players[seat]))
            }
            _ => None,
        })?;
        let sides = BySide::partnerships(self.players).joined(" v ");
        Some(Code::BadEntry.refuse(
            format!("{one} and {other} are not partners. It is {sides}."),
            Remedy::NameOneSideOrMendSeats,
        ))
    }

    /// Where no suit is needed, a first letter is a player's unless a side follows it.
    fn terms_of(&self, line: &str, example: &str) -> Result<Vec<Term<Word>>> {
        let hear = |players: &[Name], suit_letter| {
            let listener = Listener {
                players,
                vocabulary: VOCABULARY,
                by_sides: true,
                suit_letter,
                example,
            };
            listener.hear(line)
        };
        let terms = hear(self.players, true)?;
        if self.needs_suit() || matches!(terms.get(1), Some(Term::Player(_) | Term::Compass(_))) {
            return Ok(terms);
        }
        match hear(self.players, false) {
            Err(refusal) if refusal.question().is_none() => Ok(terms),
            as_name => as_name,
        }
    }
}

fn heard(terms: &mut Vec<Term<Word>>) -> Option<Heard> {
    let mut says = |word: Word| {
        terms
            .extract_if(.., |term| *term == Term::Word(word))
            .count()
            > 0
    };
    let [no_trumps, no_honours, no_revoke, nothing_else] = [
        Word::NoTrumps,
        Word::NoHonours,
        Word::NoRevoke,
        Word::NothingElse,
    ]
    .map(&mut says);
    let trump = match (take_suit(terms)?, no_trumps) {
        (suit, false) => suit.map(Trump::Suit),
        (None, true) => Some(Trump::NoTrumps),
        (Some(_), true) => return None,
    };
    let mut drafts = readings(&parts(terms)?);
    for draft in &mut drafts {
        if (no_honours && draft.honours.is_some()) || (no_revoke && !draft.revokes.is_empty()) {
            return None;
        }
        (draft.trump, draft.nothing_else) = (trump, nothing_else);
    }
    (!drafts.is_empty()).then_some(Heard {
        drafts,
        no_honours,
        no_revoke,
    })
}

fn parts(terms: &[Term<Word>]) -> Option<Vec<Part>> {
    let side = |term: &Term<Word>| match *term {
        Term::Compass(side) => Some(side),
        Term::Player(seat) => Some(Side::of_seat(seat)),
        Term::Suit(_) | Term::Number(_) | Term::Word(_) => None,
    };
    let (mut parts, mut rest) = (Vec::new(), terms);
    while let Some((first, after)) = rest.split_first() {
        let last = parts.last().copied();
        let next_side = after.first().and_then(side);
        rest = after;
        match (*first, after) {
            (Term::Number(ours), [Term::Word(Word::Dash), Term::Number(theirs), beyond @ ..]) => {
                parts.push(Part::Both(ours, *theirs));
                rest = beyond;
            }
            (Term::Number(number), _) => parts.push(Part::Number(number)),
            (Term::Word(Word::By), [Term::Number(_), ..]) => parts.push(Part::Odd),
            (Term::Word(Word::By), _) if next_side.is_some() => {}
            (Term::Word(Word::And), _) if last.is_some() && last == next_side.map(Part::Side) => {}
            (Term::Word(Word::Part(part)), _) => parts.push(part),
            (Term::Word(Word::Parts(several)), _) => parts.extend(several),
            (term, _) => {
                // Partners who are named together are one side.
                let named = Part::Side(side(&term)?);
                parts.extend((last != Some(named)).then_some(named));
            }
        }
    }
    Some(parts)
}

impl Heard {
    /// The `old` deal, with what `new` names in place of its own.
    fn corrected(&self, new: &Draft, old: Draft) -> Draft {
        let keeps_honours = !(self.no_honours || new.nothing_else);
        let keeps_revokes = !(self.no_revoke || new.nothing_else);
        // Revokes on their own are found late, and are more. With the tricks, they are all.
        let mut revokes = old.revokes;
        if !keeps_revokes || (new.taken.is_some() && !new.revokes.is_empty()) {
            revokes.clear();
        }
        revokes.extend(&new.revokes);
        let trump = new.trump.or(old.trump);
        Draft {
            trump,
            side: new.side.or(old.side),
            taken: new.taken.or(old.taken),
            took_more: false,
            honours: new.honours.or(old.honours.filter(|_| keeps_honours)),
            revokes,
            nothing_else: trump.is_none(),
        }
    }
}
