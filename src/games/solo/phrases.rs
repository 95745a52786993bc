//! Solo's phrases, for the calls that a table has.

use super::{Call, CallName, Play};
use crate::games::reading::{Grammar, Line, Typed};
use crate::table::number;
use crate::words::joined;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PhraseKind {
    /// A call, which may name the callers and say how they did, as `Ann made her misère` does.
    /// Its number is the call's place in the table.
    Call(Option<Play>),
    /// Who accepted a call for two.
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
    ("<cop>", "(cop|copped|cops|accepted|accepts|joined|joins) [it|him|her]"),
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

#[rustfmt::skip]
const CALLS: &[(PhraseKind, &str)] = &[
    (PhraseKind::Call(None), "[<who> ,] [<went>] [<her>] <call> | <who> 's <call> | [<her>] <call> (by|for|from|to) <who>
        | <call> , NAME (and|&|with) NAME | (on|of|with) <her> <call>
        | NAME , <call-for-two> [[with|to] NAME [<cop>] | , NAME !(<gained>|<cop>|<revoked>)]"),
    (PhraseKind::Call(Some(Play::Made)), "<who> (<made>|got) [<her>] <call>"),
    (PhraseKind::Call(Some(Play::Lost)), "<who> (<lost> [at|in] | (went down | was caught) (on|in)) [<her>] <call>"),
];

#[rustfmt::skip]
const PHRASES: &[(PhraseKind, &str)] = &[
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

pub fn grammar(calls: &[Call]) -> Grammar<PhraseKind> {
    let any_of = |is_for_two: bool| {
        let each = calls
            .iter()
            .enumerate()
            .filter(|(_, call)| call.is_for_two() == is_for_two);
        let each = each.map(|(place, call)| {
            format!(
                "({}) ={place}",
                joined(call.spellings().map(pattern), " | ")
            )
        });
        // The last choice matches nothing, so that an empty list does not match everywhere.
        joined(each.chain(["^ !^".into()]), " | ")
    };
    let for_two = any_of(true);
    let any = format!(
        "({}) [in trumps] | <call-for-two> [(and|&) <cop>]",
        any_of(false)
    );
    let shorthands = [
        SHORTHANDS,
        &[("<call-for-two>", &for_two), ("<call>", &any)],
    ]
    .concat();
    Grammar::new(&shorthands, CALLS.iter().chain(PHRASES).copied())
}

/// A spelling as a pattern. A hyphen can be left out, unless a count follows it.
fn pattern(spelling: &CallName) -> String {
    // `an` is no word of the game elsewhere, since it may be short for a name.
    let mut pattern = String::new();
    let article = if spelling.as_str().starts_with(['a', 'e', 'i', 'o', 'u']) {
        "[an] "
    } else {
        ""
    };
    for word in spelling.as_str().split('-') {
        if !pattern.is_empty() {
            pattern += if number(word).is_some() {
                " - "
            } else {
                " [-] "
            };
        }
        pattern += if word == "misere" { "<misere>" } else { word };
    }
    if spelling.as_str().contains('-') {
        pattern += &format!(" | {}", spelling.key());
    }
    format!("{article}({pattern})")
}

/// Whether an entry reads these words as something other than a call.
pub fn means_something_else(spelling: &CallName) -> bool {
    let (grammar, words) = (grammar(&[]), spelling.as_str().replace('-', " "));
    let Ok(line) = Line::new(Typed::among(&words, &[]), "") else {
        return true;
    };
    let is_all_read = grammar
        .phrases(&line)
        .iter()
        .map(|phrase| phrase.words.len())
        .sum::<usize>()
        == line.words.each.len();
    is_all_read || (words != "misere" && grammar.has_word(&words))
}
