//! Changes to a sheet that are not entries.

use std::collections::BTreeMap;

use maud::html;

use super::people::{ask_about_like_names, identified, one_reading};
use super::revising::{position, revise};
use crate::app::{App, Leaver, Result, Role};
use crate::games::{Amendment, Arrangement, Change, Note, RulesChoice, Sheet, StakeChoice};
use crate::refusal::{self, Code};
use crate::table::{Lineup, Name, Text};
use crate::view;
use crate::web::paths;
use crate::web::reply::{Ask, Outcome, Saved, Setback};
use crate::web::visit::{Visit, garbled};
use crate::words::joined;

pub fn amend(app: &mut App, visit: &Visit) -> Outcome {
    let sheet = visit.sheet_to_keep(app)?;
    let amendment = amendment(visit, &sheet, &app.known_names()?)?;
    ask_about_like_names(app, visit, &amendment.newcomers())?;
    let known = identified(app, visit, &amendment.newcomers())?;
    let amendment = amendment.renamed(|new| new.or_as_in(&known), |seated| Ok(seated.clone()))?;
    let revision = revise(app, visit, |_| Ok(Change::amend(amendment.clone())))?;
    let mut saved = Saved::revision(&revision);
    // The change is stored, whether or not the balances can be read.
    for leaver in app.leavers(&revision).unwrap_or_default() {
        saved.told = saved.told.then(view::money::going_home(&leaver));
        let Leaver { player, settled } = leaver;
        saved.offer = html! {
            (saved.offer)
            @if settled.clearing.transfers.is_empty() {
            } @else if visit.role == Role::Organise {
                button type="button" data-sends=(paths::SEE_OFF) data-seen=(settled.balances.mark())
                    value=(paths::encoded([("player", player.as_str())])) { "Record it as paid" }
            } @else {
                p.quiet { "The organiser can record it as paid, under Balances." }
            }
        };
    }
    Ok(saved)
}

/// A form has every part of the heading, and most are as they were.
fn amendment(visit: &Visit, sheet: &Sheet, known: &[Name]) -> Result<Amendment, Setback> {
    let named = |field: &str| visit.filled(field).map(Name::new).transpose();
    let clockwise = sheet.clockwise();
    let shown = joined(sheet.named(&clockwise), ", ");
    let retyped = visit.filled("players").filter(|typed| *typed != shown);
    let mut players = None;
    if let Some(typed) = retyped {
        let fills_seats = |lineup: &Lineup| lineup.players.len() == sheet.players.len();
        let readings = Lineup::worth_asking(Lineup::readings(typed, known)?, fills_seats);
        let mut named = one_reading("players", readings)?.unshared()?;
        // The field has them round the table, and an amendment in the order of their seats.
        if named.len() == clockwise.len() {
            let by_seat = BTreeMap::from_iter(clockwise.iter().zip(named));
            named = by_seat.into_values().collect();
        }
        players = Some(named);
    }
    let come = Lineup::readings_of_newcomers(visit.filled("join").unwrap_or_default(), known)?;
    let come = one_reading("join", come)?;
    let mut arrangements = Vec::from_iter(Arrangement::shares(&come));
    arrangements.extend(chosen_arrangements(visit)?);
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
        join: come.in_couples(),
        leave: Vec::from_iter(named("leave")?),
        arrangements,
        after_round: visit.optional("after-round")?,
        ..Amendment::default()
    })
}

fn chosen_arrangements(visit: &Visit) -> Result<Vec<Arrangement<Name>>> {
    let each = |field: &str| {
        let chosen = visit
            .fields
            .iter()
            .filter(|(name, value)| name == field && !value.is_empty());
        chosen
            .map(|(_, player)| Name::new(player))
            .collect::<refusal::Result<Vec<Name>>>()
    };
    let half_said = || Code::BadName.refuse("That needs two people.", "Name them both.");
    let mut arrangements = Vec::new();
    match (visit.filled("chair"), each("chair-of")?.pop()) {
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
    let finishing_tonight = app.finishing_tonight();
    let revision = revise(app, visit, |sheet| {
        let (change, question, agreeing) = match visit.field("how") {
            Some("resume") => return Ok(Change::Resume),
            Some("tonight") => return Ok(finishing_tonight.clone()),
            Some("end") => (Change::End, "Close the sheet as it stands?", "Close it"),
            Some("void") => (
                Change::Void,
                "Strike the sheet out, so that it counts for nothing?",
                "Strike it out",
            ),
            _ => return Err(garbled("how").into()),
        };
        if !visit.consents() {
            let mut ask = Ask::consent(question, html! { (position(sheet)) }, agreeing);
            if matches!(change, Change::End) && sheet.is_barely_begun() {
                let fields = [("how", "void"), ("consent", "yes")];
                ask = ask.answer("Little was played: strike it out", fields);
            }
            return Err(ask.into());
        }
        Ok(change)
    })?;
    Ok(Saved::revision(&revision))
}
