//! Contract Whist's phrases: `bid 2 0 1`, `Ann bid two`, `took bob 3`, `adjust ann -5`.

use std::sync::LazyLock;

use crate::games::common::trumps::Trump;
use crate::games::reading::{Grammar, Line, Phrase};
use crate::refusal::{Code, Refusal, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    Bid,
    Took,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PhraseKind {
    Trumps,
    /// A word such as `bids` or `took`, which says what the counts after it are.
    Heading(Verb),
    /// A count on its own, or with the players who each have it.
    Count(Option<Verb>),
    BidAndTook,
    /// The count of each player who is not named.
    Others(Option<Verb>),
    /// Tricks beyond the bid, or with a sign of -1 short of it. With no number the bid was made.
    Margin(i64),
    /// `Ann missed 1`, which may be tricks or either margin.
    MissedCount,
    /// The players who are not named made their bids, which is assumed anyway.
    OthersMadeIt,
    /// A name whose count is to be asked.
    Lacking(Option<Verb>),
    /// An adjustment of points. The value is its sign, 1 or -1.
    Adjust(i64),
    /// `ann -1`, which may be points or tricks.
    Minus,
    NothingElse,
}

#[rustfmt::skip]
const SHORTHANDS: &[(&str, &str)] = &[
    ("<bid>", "bid | bids | called | calls | says | said | (went|goes|going) for | wants"),
    ("<their-bid>", "it | theirs | hers | his | [their|her|his|the] (bid|bids|contract)
        | what (they|she|he) bid"),
    ("<made-it>", "[all|both] (made|makes|make|got|gets) <their-bid> [exactly] | [was|were] spot on"),
    ("<fell>", "went | goes | was | is"),
    ("<figure>", "NUMBER [<points>]"),
    ("<reason>", "[for] (revoking | [a|the|her|his] (revoke|misdeal))"),
];

#[rustfmt::skip]
const PHRASES: &[(PhraseKind, &str)] = &[
    (PhraseKind::Trumps, "<trumps>"),
    (PhraseKind::Heading(Verb::Bid), "[the] (bid|bids|bidding|calls) [are|were|was]"),
    (PhraseKind::Heading(Verb::Took), "took | [the] tricks [taken] [are|were]"),
    (PhraseKind::Count(None), "NUMBER | NAME , NUMBER | NUMBER (for|to|from) NAME
        | <names> (NUMBER <each> | both NUMBER | <none>) | NUMBER <each> (for|to|from) <names>"),
    (PhraseKind::Count(Some(Verb::Bid)), "NAME <bid> <count> | <names> [both] (pass|passes|passed) =0
        | <names> (<bid> (NUMBER <each> | <none>) | (both|each) <bid> <count>)"),
    (PhraseKind::Count(Some(Verb::Took)), "NAME (<gained> <count> | , NUMBER <tricks>)
        | NUMBER <tricks> (for|to) NAME | NAME <gained> (all|her|his) NUMBER [<tricks>]
        | <names> (<gained> (NUMBER [<tricks>] <each> | <none>) | (both|each) <gained> <count> | <no-tricks>)"),
    (PhraseKind::BidAndTook, "NAME <bid> NUMBER , [and|but] <gained> <count>"),
    (PhraseKind::Others(None), "OTHERS (<none> | NUMBER <each>)"),
    (PhraseKind::Others(Some(Verb::Bid)), "OTHERS (<bid> NUMBER [<each>] | (pass|passed) =0)"),
    (PhraseKind::Others(Some(Verb::Took)), "OTHERS (<gained> (<none> | NUMBER [<tricks>] <each>) | <no-tricks>)"),
    (PhraseKind::Margin(1), "NAME [, who] ([<fell>|<gained>] (NUMBER [<tricks>] (over|up|too many|extra)
        | an (extra [trick]|overtrick) =1) | [<fell>] over [by] NUMBER)"),
    (PhraseKind::Margin(-1), "NAME [, who] ([<fell>|<gained>|fell] (NUMBER [<tricks>] | a trick =1) (down|under|short|light|too few)
        | [<fell>|fell] (down|under|short) [by] NUMBER)"),
    (PhraseKind::Margin(0), "<names> <made-it>"),
    (PhraseKind::MissedCount, "NAME missed [by] NUMBER | NAME [<fell>] NUMBER (off|out)"),
    (PhraseKind::OthersMadeIt, "(OTHERS|all) (<made-it> | made | as bid) [except | apart from]"),
    (PhraseKind::Lacking(None), "NAME $"),
    (PhraseKind::Lacking(Some(Verb::Took)), "[only] NAME missed | NAME [<gained>] (the rest | <every-trick>)"),
    (PhraseKind::Adjust(1), "adjust , NAME , [by] [<plus>] <figure> | give NAME <figure> to start
        | NAME (starts|start) [on|at|with] <figure> | (bonus|prize) [for|to] NAME , <figure>
        | (NAME gets | give NAME) (a (bonus|prize) of <figure> | [a] <figure> (bonus|prize))"),
    (PhraseKind::Adjust(-1), "adjust , NAME , [by] <minus> <figure> , [<reason>]
        | (penalty [for|to|on] | fine | dock | penalise) , NAME , [<minus>] <figure> , [<reason>]
        | NAME ([is|was|gets] (fined|docked|penalised) | [gets] [a] penalty [of]) [<minus>] <figure> , [<reason>]
        | NAME gets a <figure> penalty , [<reason>]
        | NAME (loses|lost|<minus>) (NUMBER <points> | <figure> , <reason>)
        | NAME <revoked> , [and|so] (loses|lost|<minus>|penalty|[is] (fined|docked)) <figure>
        | (take|knock) <figure> (off|from) NAME , <reason> | (take|knock) NUMBER <points> (off|from) NAME"),
    (PhraseKind::Minus, "NAME <minus> NUMBER"),
    (PhraseKind::NothingElse, "nothing else"),
];

pub static GRAMMAR: LazyLock<Grammar<PhraseKind>> =
    LazyLock::new(|| Grammar::new(SHORTHANDS, PHRASES.iter().copied()));

/// Bids or tricks, as they were said.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Said {
    pub named: Vec<(usize, u32)>,
    /// Counts given without names, in order from the dealer's left.
    pub listed: Vec<u32>,
    /// The seat of a player who is named with no count.
    pub lacking: Option<usize>,
    /// The count of each player who is not named, if the line gives one.
    pub others: Option<u32>,
}

/// What a line says of a deal. Any part may be missing.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub trump: Option<Trump>,
    pub bids: Option<Said>,
    pub tricks: Option<Said>,
    /// Counts with no word to say which they are.
    pub bare: Option<Said>,
    /// Seats, each with its tricks over the bid, or below zero under it.
    pub off: Vec<(usize, i64)>,
    /// Whether the line keeps nothing of an entry that it corrects.
    pub nothing_else: bool,
}

/// What a line says.
#[derive(PartialEq)]
pub enum Statement {
    Deal(Box<Draft>),
    Adjustment(usize, i64),
}

/// What the phrases say. With `corrects_adjustment`, a name and a number alone are an adjustment.
pub fn statement(
    phrases: &[Phrase<PhraseKind>],
    line: &Line,
    corrects_adjustment: bool,
) -> Result<Statement> {
    let mut saying = phrases
        .iter()
        .filter(|phrase| phrase.kind != PhraseKind::NothingElse);
    let (Some(only), None) = (saying.next(), saying.next()) else {
        return deal(phrases, line);
    };
    let ([who], Some(number)) = (&only.who[..], only.number()) else {
        return deal(phrases, line);
    };
    let sign = match only.kind {
        PhraseKind::Adjust(sign) => sign,
        PhraseKind::Count(None) if corrects_adjustment => 1,
        PhraseKind::Minus if corrects_adjustment => -1,
        PhraseKind::Minus => {
            let player = line.players()[line.seat(who)?].typed();
            return Err(Code::Ambiguous.refuse(
                "That could be points or tricks.",
                format!("Say `adjust {player} -{number}`, or `{player} {number} down`."),
            ));
        }
        _ => return deal(phrases, line),
    };
    if sign > 0 {
        line.check_dashes()?;
    }
    Ok(Statement::Adjustment(
        line.seat(who)?,
        sign * i64::from(number),
    ))
}

/// What a count is, when its own phrase has no verb.
#[derive(Clone, Copy)]
enum Sense {
    Unsaid,
    Of(Verb),
    /// After "Bob two down", a count may be tricks or another margin.
    Margin,
    /// After "Bob bid 2 and took 3", a count may be a bid or tricks.
    Either,
}

fn deal(phrases: &[Phrase<PhraseKind>], line: &Line) -> Result<Statement> {
    let (mut draft, mut sense) = (Draft::default(), Sense::Unsaid);
    for phrase in phrases {
        let seats = || line.seats(&phrase.who);
        let number = phrase.number().unwrap_or_default();
        let own = match phrase.kind {
            PhraseKind::Heading(verb) => Some(verb),
            PhraseKind::Count(verb) | PhraseKind::Others(verb) | PhraseKind::Lacking(verb) => verb,
            _ => None,
        };
        sense = own.map_or(sense, Sense::Of);
        let verb = || match sense {
            Sense::Unsaid => Ok(None),
            Sense::Of(verb) => Ok(Some(verb)),
            Sense::Margin if let ([who], Some(_)) = (&phrase.who[..], phrase.number()) => {
                Err(ask_about_count(line.seat(who)?, phrase, line))
            }
            Sense::Margin | Sense::Either => Err(line.not_one_entry()),
        };
        match phrase.kind {
            PhraseKind::Trumps if draft.trump.is_none() => draft.trump = phrase.trump,
            PhraseKind::Heading(verb) => drop(draft.said(Some(verb))),
            PhraseKind::Count(_) if phrase.who.is_empty() => {
                draft.said(verb()?).listed.push(number)
            }
            PhraseKind::Count(_) => {
                let counts = seats()?.into_iter().map(|seat| (seat, number));
                draft.said(verb()?).named.extend(counts);
            }
            PhraseKind::BidAndTook => {
                for (verb, count) in [Verb::Bid, Verb::Took].into_iter().zip(&phrase.numbers) {
                    draft.said(Some(verb)).named.push((seats()?[0], *count));
                }
                sense = Sense::Either;
            }
            PhraseKind::Others(_) => line.once(&mut draft.said(verb()?).others, number)?,
            PhraseKind::Margin(sign) => {
                let margins = seats()?
                    .into_iter()
                    .map(|seat| (seat, sign * i64::from(number)));
                draft.off.extend(margins);
                draft.said(Some(Verb::Took));
                sense = if sign == 0 {
                    Sense::Of(Verb::Took)
                } else {
                    Sense::Margin
                };
            }
            PhraseKind::MissedCount => return Err(ask_about_count(seats()?[0], phrase, line)),
            PhraseKind::OthersMadeIt => drop(draft.said(Some(Verb::Took))),
            PhraseKind::Lacking(_) => line.once(&mut draft.said(verb()?).lacking, seats()?[0])?,
            PhraseKind::NothingElse => draft.nothing_else = true,
            PhraseKind::Trumps | PhraseKind::Adjust(_) | PhraseKind::Minus => {
                return Err(line.not_one_entry());
            }
        }
    }
    // In "Ann 2, Bob took 3" both are tricks, since nothing in the line is a bid.
    if let (Some(bare), None, Some(tricks)) = (&mut draft.bare, &draft.bids, &mut draft.tricks)
        && bare.listed.is_empty()
        && bare.others.is_none()
        && draft.off.iter().all(|(_, off)| *off == 0)
    {
        tricks.named.append(&mut bare.named);
        draft.bare = None;
    }
    // "Only Dee missed: she got two" gives her count after all.
    for said in [&mut draft.bids, &mut draft.tricks].into_iter().flatten() {
        said.lacking = said
            .lacking
            .filter(|seat| said.named.iter().all(|(named, _)| named != seat));
    }
    draft
        .is_clear()
        .then(|| Statement::Deal(Box::new(draft)))
        .ok_or_else(|| line.not_one_entry())
}

/// Asks whether a player's number is their tricks, or how far they were from the bid.
fn ask_about_count(seat: usize, phrase: &Phrase<PhraseKind>, line: &Line) -> Refusal {
    let (player, number) = (&line.players()[seat], phrase.number().unwrap_or_default());
    let senses = [
        format!("took {number}"),
        format!("went {number} down"),
        format!("went {number} over"),
    ];
    let answer = |sense: String| {
        (
            format!("{player} {sense}"),
            format!("{} {sense}", player.typed()),
        )
    };
    line.ask_what(phrase.words.clone(), senses.map(answer))
}

impl Draft {
    fn said(&mut self, verb: Option<Verb>) -> &mut Said {
        let said = match verb {
            Some(Verb::Bid) => &mut self.bids,
            Some(Verb::Took) => &mut self.tricks,
            None => &mut self.bare,
        };
        said.get_or_insert_default()
    }

    /// Whether the counts are all in order or all by name, and either all have a verb or none has.
    fn is_clear(&self) -> bool {
        let is_listed = |said: &Said| !said.listed.is_empty();
        let mixes =
            |said: &Said| is_listed(said) && (!said.named.is_empty() || said.lacking.is_some());
        let has_verb = self.bids.is_some() || self.tricks.is_some();
        let mut all = [&self.bids, &self.tricks, &self.bare].into_iter().flatten();
        let mixes_margins = !self.off.is_empty() && self.tricks.as_ref().is_some_and(is_listed);
        !(all.any(mixes) || mixes_margins || (has_verb && self.bare.is_some()))
    }
}
