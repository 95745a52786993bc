//! Reading the forms for a drive's people, and the questions that they raise.

use maud::html;

use crate::app::Result;
use crate::games::{Amendment, Arrangement, Revision, Sheet};
use crate::refusal::{self, Code};
use crate::table::{Lineup, Name, Text};
use crate::view::Page;
use crate::web::forms::classes::{self, field_of};
use crate::web::parts;
use crate::web::request::Request;
use crate::web::saving::{Ask, NotSaved};
use crate::words::all_of;

pub fn chosen_arrangements(request: &Request) -> Result<Vec<Arrangement<Name>>> {
    let each = |field: &str| {
        request
            .each(field)
            .map(Name::new)
            .collect::<refusal::Result<Vec<Name>>>()
    };
    let half_said = || Code::BadName.refuse("That needs two people.", "Name them both.");
    let mut arrangements = Vec::new();
    match (request.filled("chair"), each("chair-of")?.pop()) {
        (Some(new), Some(old)) => {
            arrangements.push(Arrangement::Chairs(vec![(Lineup::one_person(new)?, old)]))
        }
        (None, None) => {}
        _ => return Err(half_said().into()),
    }
    match &each("swap")?[..] {
        [one, other] => arrangements.push(Arrangement::swap(one.clone(), other.clone())),
        [] => {}
        _ => return Err(half_said().into()),
    }
    if let Some(name) = request.field("class") {
        arrangements.push(Arrangement::class(name, each("member")?)?);
    }
    if request.field("tie").is_some() {
        arrangements.push(Arrangement::Tie(each("tie")?));
    }
    Ok(arrangements)
}

/// The amendment with each class that the form gives anybody. A latecomer's is asked for.
pub fn with_classes(
    request: &Request,
    sheet: &Sheet,
    mut amendment: Amendment,
) -> Result<Amendment, NotSaved> {
    let mut people = amendment.unclassed_on(sheet);
    if let Some(player) = people
        .iter()
        .find(|one| request.field(&field_of(one)).is_none())
    {
        let (ask, field) = (
            Ask::new(format!("With whom does {player} compete?"), html! {}),
            field_of(player),
        );
        let classes = sheet.classes().into_iter();
        let ask = classes.fold(ask, |ask, (class, _)| {
            ask.answer(&classes::label(class), [(&*field, class.as_str())])
        });
        return Err(ask.answer("None of those", [(&*field, "")]).into());
    }
    let is_moved = |player: &&Name| {
        let now = classes::of(sheet, player).map(Text::as_str);
        request.filled(&field_of(player)) != now
    };
    people.extend(sheet.players.iter().filter(is_moved).cloned());
    let chosen = people
        .iter()
        .filter_map(|player| Some((player, request.filled(&field_of(player))?)));
    amendment
        .arrangements
        .extend(classes::arrangements(chosen)?);
    Ok(amendment)
}

pub fn ask_about_lost_classes(Revision { before, after, .. }: &Revision) -> Result<(), NotSaved> {
    let kept = after.classes();
    let mut lost = before.classes();
    lost.retain(|(name, _)| kept.iter().all(|(other, _)| other != name));
    if lost.is_empty() {
        return Ok(());
    }
    let shown = Page::new().line("It would have nobody in it, and so no prizes of its own.");
    let question = format!(
        "Give up the class {}?",
        all_of(lost.iter().map(|(name, _)| name))
    );
    Err(Ask::consent(&question, parts::card(&shown), "Give it up").into())
}
