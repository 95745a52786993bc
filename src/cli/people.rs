//! Reading the options that name people: who plays for whom, classes, chairs and ties.

use crate::games::Arrangement;
use crate::refusal::{Code, Result};
use crate::table::{Lineup, Name, fold};
use crate::words::{capitalised, excerpt};

const THE_REST: [&str; 4] = ["the rest", "the others", "everyone else", "everybody else"];

/// Whether some words stand for all who are in no class.
pub fn says_the_rest(words: &str) -> bool {
    THE_REST.contains(&fold(words.trim()).as_str())
}

/// The people that an option lists, in order. For a shared seat, `Ann+Zoe`, Ann stands for both.
pub fn listed(names: &str) -> Result<Vec<Name>> {
    Lineup::with_commas(names, &[]).map(Lineup::in_couples)
}

/// Reads `Eve=Ann`: somebody who may be new, and the player whose place they take. Without `=`, it
/// refuses with `cause`, and `form` as the advice.
fn in_place_of(pair: &str, cause: &str, form: &str) -> Result<(Name, Name)> {
    let (new, old) = pair
        .split_once('=')
        .ok_or_else(|| Code::BadName.refuse(cause, form))?;
    // At the prompt a name is often typed with no capital, as in an entry.
    let new = Lineup::one_person(&capitalised(new.trim()))?;
    new.check_visible()?;
    Ok((new, Name::new(old)?))
}

pub fn substitution(pair: &str) -> Result<(Name, Name)> {
    in_place_of(
        pair,
        "It does not say who plays for whom.",
        "Write it like `--sub Eve=Ann`, which at the prompt is `sub eve for ann`.",
    )
}

pub fn chair(pair: &str) -> Result<Arrangement<Name>> {
    let taken = in_place_of(
        pair,
        "It does not say who takes whose chair.",
        "Write it like `--chair Eve=Ann`, which at the prompt is `chair eve for ann`.",
    )?;
    Ok(Arrangement::Chairs(vec![taken]))
}

pub fn swap(names: &str) -> Result<Arrangement<Name>> {
    match <[Name; 2]>::try_from(listed(names)?) {
        Ok([one, other]) => Ok(Arrangement::swap(one, other)),
        Err(_) => Err(Code::BadName.refuse(
            format!("`{}` is not two people who change chairs.", excerpt(names)),
            "Write it like `--swap Ann,Bob`, which at the prompt is `swap ann and bob`.",
        )),
    }
}

pub fn tie(names: &str) -> Result<Arrangement<Name>> {
    listed(names).map(Arrangement::Tie)
}

pub fn class(text: &str) -> Result<Arrangement<Name>> {
    let (name, members) = text.split_once('=').ok_or_else(|| {
        Code::BadName.refuse(
            format!("`{}` does not say who is in the class.", excerpt(text)),
            "Write it like `--class ladies=Ann,Cal`, which at the prompt is `class ladies ann, \
             cal`.",
        )
    })?;
    if says_the_rest(members) {
        return Arrangement::class_of_rest(name);
    }
    Arrangement::class(name, listed(members)?)
}
