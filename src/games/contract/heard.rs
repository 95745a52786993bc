//! The words of a line: `bid 2 0 1`, `ann bid two`, `took bob 3`, `adjust ann -5`.

use crate::games::speech::{Listener, Term, muddle, number, spoken_words};
use crate::games::trumps::Trump;
use crate::refusal::{Code, Result};
use crate::table::Name;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Word {
    Bid,
    Took,
    /// Took just what they bid.
    MadeIt,
    TookNone,
    /// All who are not named have none.
    RestNone,
    Each,
    NoTrumps,
    Adjust,
    /// An adjustment that takes points away.
    Penalty,
    /// What may be said of an adjustment, and of nothing else.
    Reason,
    Minus,
    /// Tricks beyond the bid, and short of it.
    Over,
    Down,
    NothingElse,
    /// Passed over.
    Filler,
}

#[rustfmt::skip]
const VOCABULARY: &[(&str, Word)] = &[
    ("bid", Word::Bid), ("bids", Word::Bid), ("called", Word::Bid), ("calls", Word::Bid),
    ("took", Word::Took), ("takes", Word::Took), ("got", Word::Took), ("made", Word::Took),
    ("won", Word::Took), ("missed", Word::Took), ("made it", Word::MadeIt),
    ("made their bid", Word::MadeIt), ("made their bids", Word::MadeIt),
    ("made her bid", Word::MadeIt), ("made his bid", Word::MadeIt),
    ("didn't get any", Word::TookNone), ("didn't take any", Word::TookNone),
    ("didn't win any", Word::TookNone),
    ("the rest none", Word::RestNone), ("the rest nothing", Word::RestNone),
    ("everyone else none", Word::RestNone), ("everyone else nothing", Word::RestNone),
    ("each", Word::Each), ("nt", Word::NoTrumps), ("no trumps", Word::NoTrumps),
    ("adjust", Word::Adjust), ("-", Word::Minus), ("minus", Word::Minus),
    ("loses", Word::Minus), ("nothing else", Word::NothingElse),
    ("start", Word::Adjust), ("starts", Word::Adjust), ("starts on", Word::Adjust),
    ("starts at", Word::Adjust), ("penalty", Word::Penalty), ("a penalty", Word::Penalty),
    ("fine", Word::Penalty), ("fined", Word::Penalty), ("dock", Word::Penalty),
    ("give", Word::Reason), ("revoke", Word::Reason), ("a revoke", Word::Reason),
    ("revoking", Word::Reason), ("over", Word::Over), ("down", Word::Down), ("under", Word::Down),
    ("short", Word::Down), ("says", Word::Bid), ("said", Word::Bid), ("went", Word::Filler),
    ("actually", Word::Filler),
    ("+", Word::Filler), ("plus", Word::Filler), ("points", Word::Filler), ("point", Word::Filler),
    ("everyone", Word::Filler), ("everybody", Word::Filler), ("else", Word::Filler),
    ("the rest", Word::Filler), ("&", Word::Filler),
];

/// Bids or tricks, as they were said.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Said {
    pub named: Vec<(usize, u32)>,
    /// Without names, from the dealer's left.
    pub listed: Vec<u32>,
    /// Whose name ends the line, with no count after it.
    pub lacking: Option<usize>,
    /// Whether it is said that all the others have none.
    pub rest_none: bool,
}

/// Any of it may be missing.
#[derive(Debug, Default)]
pub struct Heard {
    pub trump: Option<Trump>,
    pub bids: Option<Said>,
    pub tricks: Option<Said>,
    /// Counts with no word to say which they are.
    pub bare: Option<Said>,
    /// Tricks that are told by how far they are from the bid.
    pub off: Vec<(usize, i64)>,
    /// Whether it keeps nothing of an entry that it corrects.
    pub nothing_else: bool,
}

pub enum Meant {
    Deal(Box<Heard>),
    Adjustment(usize, i64),
}

/// `corrects_adjustment` is whether a name and a number alone are one.
pub fn hear(
    line: &str,
    players: &[Name],
    example: &str,
    corrects_adjustment: bool,
) -> Result<Meant> {
    let words = spoken_words(line);
    // The d of `d 2` is Dee's, if Dee is playing.
    let is_initial = matches!(&words[..], [letter, next, ..]
        if number(next).is_some() && players.iter().any(|player| player.key().starts_with(letter)));
    let listener = Listener {
        players,
        vocabulary: VOCABULARY,
        by_sides: false,
        suit_letter: !is_initial,
        example,
    };
    let mut terms = listener.hear(line)?;
    while let Some(at) = terms
        .iter()
        .position(|term| *term == Term::Word(Word::TookNone))
    {
        terms.splice(at..=at, [Term::Word(Word::Took), Term::Number(0)]);
    }
    find_verbs(&mut terms, players);
    terms.retain(|term| *term != Term::Word(Word::Filler));

    let has = |word| terms.contains(&Term::Word(word));
    let adjusts =
        has(Word::Adjust) || has(Word::Penalty) || (has(Word::Minus) && has(Word::Reason));
    let meant = if adjusts || (corrects_adjustment && !has(Word::Bid)) {
        adjustment(terms)
    } else if let [
        Term::Player(seat),
        Term::Word(Word::Minus),
        Term::Number(number),
    ] = terms[..]
    {
        let player = players[seat].typed();
        return Err(Code::Ambiguous.refuse(
            "That could be points or tricks.",
            format!("Say `adjust {player} -{number}`, or `{player} {number} down`."),
        ));
    } else {
        put_counts_before_margins(&mut terms);
        deal(&terms).map(|heard| Meant::Deal(Box::new(heard)))
    };
    meant.ok_or_else(|| muddle(example))
}

/// A player called Bid wins over the word, except straight before another name.
fn find_verbs(terms: &mut [Term<Word>], players: &[Name]) {
    for at in 1..terms.len() {
        if let [Term::Player(seat), Term::Player(_)] = terms[at - 1..=at] {
            let verbs = [
                ("bid", Word::Bid),
                ("took", Word::Took),
                ("adjust", Word::Adjust),
            ];
            if let Some((_, verb)) = verbs.iter().find(|(word, _)| *word == players[seat].key()) {
                terms[at - 1] = Term::Word(*verb);
            }
        }
    }
}

/// `ann down 1` is `ann 1 down`.
fn put_counts_before_margins(terms: &mut [Term<Word>]) {
    for at in 2..terms.len() {
        if let [
            Term::Player(_),
            Term::Word(Word::Over | Word::Down),
            Term::Number(_),
        ] = terms[at - 2..=at]
        {
            terms.swap(at - 1, at);
        }
    }
}

fn adjustment(mut terms: Vec<Term<Word>>) -> Option<Meant> {
    let sign = if terms.contains(&Term::Word(Word::Penalty)) {
        -1
    } else {
        1
    };
    let passed_over = [Word::Adjust, Word::Penalty, Word::Reason, Word::NothingElse];
    terms.retain(|term| !passed_over.map(Term::Word).contains(term));
    match terms[..] {
        [Term::Player(seat), Term::Number(points)] => {
            Some(Meant::Adjustment(seat, sign * i64::from(points)))
        }
        [
            Term::Player(seat),
            Term::Word(Word::Minus),
            Term::Number(points),
        ] => Some(Meant::Adjustment(seat, -i64::from(points))),
        _ => None,
    }
}

fn deal(terms: &[Term<Word>]) -> Option<Heard> {
    let (mut heard, mut verb) = (Heard::default(), None);
    // Those named since the last count, and those who stood before the last verb.
    let (mut names, mut subject) = (Vec::new(), Vec::new());
    let mut terms = terms.iter().peekable();
    while let Some(term) = terms.next() {
        let next = terms.peek().copied();
        match *term {
            Term::Suit(suit) if heard.trump.is_none() => heard.trump = Some(Trump::Suit(suit)),
            Term::Word(Word::NoTrumps) if heard.trump.is_none() => {
                heard.trump = Some(Trump::NoTrumps)
            }
            Term::Player(seat) => names.push(seat),
            Term::Word(word @ (Word::Bid | Word::Took)) => {
                verb = Some(word);
                heard.said(verb);
                // As in `ann bid 2 and took 3`.
                if names.is_empty() && matches!(next, Some(Term::Number(_))) {
                    names.clone_from(&subject);
                }
                subject.clone_from(&names);
            }
            Term::Word(Word::MadeIt) => {
                verb = Some(Word::Took);
                heard.said(verb);
                names.clear();
            }
            Term::Number(count) if matches!(next, Some(Term::Word(Word::Over | Word::Down))) => {
                let sign = if terms.next() == Some(&Term::Word(Word::Over)) {
                    1
                } else {
                    -1
                };
                let seat = names
                    .pop()
                    .filter(|_| names.is_empty() && verb != Some(Word::Bid))?;
                heard.off.push((seat, sign * i64::from(count)));
                verb = Some(Word::Took);
                heard.said(verb);
            }
            Term::Number(count) if names.is_empty() => heard.said(verb).listed.push(count),
            Term::Number(count) if names.len() == 1 || next == Some(&Term::Word(Word::Each)) => {
                heard
                    .said(verb)
                    .named
                    .extend(names.drain(..).map(|seat| (seat, count)));
            }
            Term::Word(Word::RestNone) => heard.said(verb).rest_none = true,
            Term::Word(Word::NothingElse) => heard.nothing_else = true,
            Term::Word(Word::Each | Word::Filler) => {}
            Term::Word(Word::NoTrumps | Word::Adjust | Word::Penalty | Word::Reason)
            | Term::Word(Word::Minus | Word::Over | Word::Down | Word::TookNone)
            | Term::Suit(_)
            | Term::Number(_)
            | Term::Compass(_) => return None,
        }
    }
    match names[..] {
        [] => {}
        [seat] => heard.said(verb).lacking = Some(seat),
        _ => return None,
    }
    let mixes =
        |said: &Said| !said.listed.is_empty() && (!said.named.is_empty() || said.lacking.is_some());
    let has_verb = heard.bids.is_some() || heard.tricks.is_some();
    let is_clear = ![&heard.bids, &heard.tricks, &heard.bare]
        .into_iter()
        .flatten()
        .any(mixes);
    let lists_tricks = heard
        .tricks
        .as_ref()
        .is_some_and(|said| !said.listed.is_empty());
    let is_clear = is_clear && (heard.off.is_empty() || !lists_tricks);
    (is_clear && !(has_verb && heard.bare.is_some())).then_some(heard)
}

impl Heard {
    fn said(&mut self, verb: Option<Word>) -> &mut Said {
        let said = if verb == Some(Word::Bid) {
            &mut self.bids
        } else if verb == Some(Word::Took) {
            &mut self.tricks
        } else {
            &mut self.bare
        };
        said.get_or_insert_default()
    }
}
