//! Changes to a sheet that are not entries.

use std::collections::BTreeMap;

use maud::html;

use super::arranging::{ask_about_lost_classes, chosen_arrangements, with_classes};
use super::people::{ask_about_like_names, one_reading};
use super::revising::{position, revise};
use crate::app::{App, Result, Role};
use crate::games::{Amendment, Arrangement, Change, Note, RulesChoice, Sheet, StakeChoice};
use crate::table::{Lineup, Name, Text};
use crate::view::{self, games};
use crate::web::forms::settings;
use crate::web::forms::setup::identified;
use crate::web::parts;
use crate::web::request::{Request, garbled};
use crate::web::saving::{Ask, ChangeResult, NotSaved, Saved};
use crate::web::screens::people::paid;
use crate::words::joined;

pub fn amend(app: &mut App, request: &Request) -> ChangeResult {
    let sheet = request.sheet_to_keep(app)?;
    let amendment = amendment(request, &sheet, &app.known_names()?)?;
    ask_about_like_names(app, request, &amendment.newcomers())?;
    let known = identified(app, request, &amendment.newcomers())?;
    let amendment = amendment.renamed(|new| new.or_as_in(&known), |seated| Ok(seated.clone()))?;
    let amendment = with_classes(request, &sheet, amendment)?;
    ask_chair(&sheet, &amendment)?;
    let change = Change::amend(amendment);
    if !request.consents()
        && let Ok(revision) = app.would_change(&sheet, &change)
    {
        ask_about_lost_classes(&revision)?;
    }
    let revision = revise(app, request, |_| Ok(change.clone()))?;
    let mut saved = Saved::revision(&revision);
    // The change is stored, whether or not the balances can be read.
    for leaver in app.leavers(&revision).unwrap_or_default() {
        // The people's screen has the sum of anyone who is still on the sheet.
        let told = view::money::going_home(&leaver);
        if revision.after.players.contains(&leaver.player) {
            saved.for_terminal = saved.for_terminal.then(told);
        } else {
            saved.told = saved.told.then(told);
            saved.offer = html! { (saved.offer) (paid(&leaver, request.role)) };
        }
    }
    let stays = request.filled("stay").is_some() && !sheet.is_drive();
    Ok(if stays { saved.going_to(None) } else { saved })
}

/// Asks where a latecomer sits, since that decides who bids when.
fn ask_chair(sheet: &Sheet, amendment: &Amendment) -> Result<(), NotSaved> {
    let gaps = amendment.gaps_on(sheet);
    if gaps.is_empty() {
        return Ok(());
    }
    let (title, labels) = view::sheet::ask_chair(&amendment.join, &gaps);
    let mut ask = Ask::new(title, html! {});
    for (label, [right, _]) in labels.iter().zip(&gaps) {
        ask = ask.answer(label, [("left-of", right.as_str())]);
    }
    Err(ask.into())
}

/// The amendment that a form asks for. The form sends every part of the heading, mostly unchanged.
fn amendment(request: &Request, sheet: &Sheet, known: &[Name]) -> Result<Amendment, NotSaved> {
    let named = |field: &str| request.filled(field).map(Name::new).transpose();
    let clockwise = sheet.clockwise();
    let shown = joined(sheet.named(&clockwise), ", ");
    let retyped = request.filled("players").filter(|typed| *typed != shown);
    let mut players = None;
    if let Some(typed) = retyped {
        let fills_seats = |lineup: &Lineup| lineup.players.len() == sheet.players.len();
        let readings = Lineup::worth_asking(Lineup::readings(typed, known)?, fills_seats);
        let mut named = one_reading("players", readings)?.unshared()?;
        // The field lists the players clockwise, but an amendment lists them in seat order.
        if named.len() == clockwise.len() {
            let by_seat = BTreeMap::from_iter(clockwise.iter().zip(named));
            named = by_seat.into_values().collect();
        }
        players = Some(named);
    }
    if let (Some(old), Some(new)) = (named("instead-of")?, request.filled("really")) {
        let pair = [(old, Lineup::one_person(new)?)];
        players = Some(Vec::from_iter(
            sheet.players.iter().map(|one| one.or_as_in(&pair)),
        ));
    }
    let come = Lineup::readings_of_newcomers(request.filled("join").unwrap_or_default(), known)?;
    let come = one_reading("join", come)?;
    let mut arrangements = Vec::from_iter(Arrangement::shares(&come));
    arrangements.extend(chosen_arrangements(request)?);
    // If the first dealer's name has been corrected, the deal stays with that seat.
    let dealer = named("dealer")?.filter(|dealer| {
        players
            .as_ref()
            .is_none_or(|players| players.contains(dealer))
    });
    let substitute = request
        .filled("substitute")
        .map(Lineup::one_person)
        .transpose()?;
    Ok(Amendment {
        date: request
            .optional("played")?
            .filter(|_| request.role == Role::Organise),
        substitutes: Vec::from_iter(substitute.zip(named("absent")?)),
        title: request.field("title").map(Text::unless_blank).transpose()?,
        stake: StakeChoice::parse(
            request
                .field("stake")
                .map(|_| request.filled("stake").unwrap_or("none")),
        )?,
        rules: RulesChoice {
            base: None,
            settings: settings::chosen(request, &sheet.game.rules())?,
        },
        players,
        dealer,
        join: come.in_couples(),
        left_of: named("left-of")?,
        leave: Vec::from_iter(named("leave")?),
        arrangements,
        after_round: request.optional("after-round")?,
    })
}

pub fn note(app: &mut App, request: &Request) -> ChangeResult {
    let change = match request.optional("remove")? {
        Some(number) => Change::RemoveNote(number),
        None => Change::Note(Note {
            entry: None,
            text: Text::new(request.field("text").unwrap_or_default())?,
        }),
    };
    let revision = revise(app, request, |_| Ok(change.clone()))?;
    Ok(Saved::revision(&revision))
}

pub fn close_or_resume(app: &mut App, request: &Request) -> ChangeResult {
    let (finishing_tonight, sheet) = (app.finishing_tonight(), request.sheet_to_keep(app)?);
    let shown = match app.would_change(&sheet, &Change::End) {
        Ok(ended) if sheet.is_drive() => {
            parts::card(&games::of(&ended.after).in_message(&ended.after))
        }
        _ => position(app, &sheet),
    };
    let revision = revise(app, request, |sheet| {
        let (change, question, agreeing) = match request.field("how") {
            Some("resume") => return Ok(Change::Resume),
            Some("tonight") => return Ok(finishing_tonight.clone()),
            Some("end") if sheet.is_drive() => {
                (Change::End, "Finish the drive as it stands?", "Finish it")
            }
            Some("end") => (Change::End, "Close the sheet as it stands?", "Close it"),
            Some("void") => (
                Change::Void,
                "Strike the sheet out, so that it counts for nothing?",
                "Strike it out",
            ),
            _ => return Err(garbled("how").into()),
        };
        if !request.consents() {
            let mut ask = Ask::consent(question, shown.clone(), agreeing);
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
