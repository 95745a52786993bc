//! Changes to a sheet that are not entries.

use maud::html;

use super::revising::{position, revise};
use crate::app::{App, Result};
use crate::games::{Amendment, Arrangement, Change, Note, RulesChoice, Sheet, StakeChoice};
use crate::refusal::{self, Code};
use crate::table::{Lineup, Name, Text};
use crate::web::reply::{Ask, Outcome, Saved};
use crate::web::visit::{Visit, garbled};
use crate::words::joined;

pub fn amend(app: &mut App, visit: &Visit) -> Outcome {
    let revision = revise(app, visit, |sheet| {
        Ok(Change::amend(amendment(visit, sheet)?))
    })?;
    Ok(Saved::revision(&revision))
}

/// A form has every part of the heading, and most are as they were.
fn amendment(visit: &Visit, sheet: &Sheet) -> Result<Amendment> {
    let named = |field: &str| visit.filled(field).map(Name::stored).transpose();
    let retyped = visit
        .filled("players")
        .filter(|typed| *typed != joined(&sheet.players, ", "));
    let players = retyped
        .map(|typed| Lineup::parse(&[typed])?.unshared())
        .transpose()?;
    // If the first dealer's name has been corrected, the deal stays with that seat.
    let dealer = named("dealer")?.filter(|dealer| {
        players
            .as_ref()
            .is_none_or(|players| players.contains(dealer))
    });
    Ok(Amendment {
        title: visit.field("title").map(Text::unless_blank).transpose()?,
        stake: StakeChoice::parse(
            visit
                .field("stake")
                .map(|_| visit.filled("stake").unwrap_or("none")),
        )?,
        rules: RulesChoice {
            base: None,
            settings: visit.settings_unlike(&sheet.game.rules()),
        },
        players,
        dealer,
        join: Vec::from_iter(visit.filled("join").map(Name::new).transpose()?),
        leave: Vec::from_iter(named("leave")?),
        arrangements: arrangements(visit)?,
        after_round: visit.optional("after-round")?,
        ..Amendment::default()
    })
}

fn arrangements(visit: &Visit) -> Result<Vec<Arrangement<Name>>> {
    let each = |field: &str| {
        let chosen = visit
            .fields
            .iter()
            .filter(|(name, value)| name == field && !value.is_empty());
        chosen
            .map(|(_, player)| Name::stored(player))
            .collect::<refusal::Result<Vec<Name>>>()
    };
    let half_said = || Code::BadName.refuse("That needs two people.", "Name them both.");
    let mut arrangements = Vec::new();
    match (visit.filled("chair"), each("chair-of")?.pop()) {
        (Some(new), Some(old)) => {
            arrangements.push(Arrangement::Chairs(vec![(Name::new(new)?, old)]))
        }
        (None, None) => {}
        _ => return Err(half_said().into()),
    }
    match &each("swap")?[..] {
        [one, other] => arrangements.push(Arrangement::swap(one.clone(), other.clone())),
        [] => {}
        _ => return Err(half_said().into()),
    }
    if let Some(name) = visit.field("class") {
        arrangements.push(Arrangement::class(name, each("member")?)?);
    }
    if visit.field("tie").is_some() {
        arrangements.push(Arrangement::Tie(each("tie")?));
    }
    Ok(arrangements)
}

pub fn note(app: &mut App, visit: &Visit) -> Outcome {
    let text = Text::new(visit.field("text").unwrap_or_default())?;
    let revision = revise(app, visit, |_| {
        Ok(Change::Note(Note {
            entry: None,
            text: text.clone(),
        }))
    })?;
    Ok(Saved::revision(&revision))
}

pub fn close_or_resume(app: &mut App, visit: &Visit) -> Outcome {
    let revision = revise(app, visit, |sheet| {
        let (change, question, agreeing) = match visit.field("how") {
            Some("resume") => return Ok(Change::Resume),
            Some("end") => (Change::End, "Close the sheet as it stands?", "Close it"),
            Some("void") => (
                Change::Void,
                "Strike the sheet out, so that it counts for nothing?",
                "Strike it out",
            ),
            _ => return Err(garbled("how").into()),
        };
        if !visit.consents() {
            return Err(Ask::consent(question, html! { (position(sheet)) }, agreeing).into());
        }
        Ok(change)
    })?;
    Ok(Saved::revision(&revision))
}
