//! A table's people: someone has come, is going, has changed chairs, or is misspelt.

use maud::{Markup, html};

use super::arranging;
use crate::app::{App, Leaver, Result, Role};
use crate::games::{Partners, Sheet};
use crate::table::Name;
use crate::view;
use crate::view::html::blocks;
use crate::web::forms::fields;
use crate::web::frame::Screen;
use crate::web::labels::Labels;
use crate::web::request::Request;
use crate::web::{parts, paths};
use crate::words::joined;

/// The most known players who are offered as buttons. With more, typing is quicker than looking.
pub const MOST_REGULARS: usize = 40;

pub fn at_table(app: &mut App, request: &Request) -> Result<Screen> {
    let sheet = request.sheet_to_keep(app)?;
    let content = if sheet.is_drive() {
        let mut players = sheet.players.clone();
        players.sort();
        let spelling = html! {
            (fields::player("Whose name?", "player", "", "Choose", &players))
            (fields::text("It should be", "name", "", ""))
            (fields::button("Correct the name"))
        };
        html! {
            div.cards {
                (parts::folded("A name is misspelt", parts::sending(&paths::within(sheet.number, "spelling"), Some("A spelling"), spelling)))
                @for (title, controls) in arranging::forms(&sheet) { (parts::folded(title, amending(&sheet, Some(title), controls))) }
            }
        }
    } else {
        let labels = Labels::of_sheet(app, &sheet)?;
        let people = html! {
            div.people { @for player in sheet.named(&sheet.clockwise()).into_iter().chain(&sheet.waiting) {
                (person(app, request.role, &sheet, player, &labels)?)
            } }
            p.quiet { "Tap someone who is going, has changed chairs, or is misspelt." }
        };
        parts::columns(people, coming(app, &sheet)?)
    };
    Ok(Screen::titled(
        "People",
        Some(("Score", &paths::sheet(sheet.number))),
        content,
    ))
}

fn amending(sheet: &Sheet, says: Option<&str>, controls: Markup) -> Markup {
    let controls = html! { (fields::hidden("stay", "yes")) (controls) };
    parts::change(
        &paths::within(sheet.number, "amend"),
        sheet.fingerprint(),
        says,
        controls,
    )
}

fn coming(app: &mut App, sheet: &Sheet) -> Result<Markup> {
    let description = sheet.description();
    if description.most_waiting == 0 && !(description.seats_can_change && sheet.is_open()) {
        let next = paths::with(paths::NEW, [("after", &*sheet.number.to_string())]);
        return Ok(html! {
            section.card {
                h2 { "Someone has come" }
                p { "They can play in the next game." }
                div.stack { a.button href=(next) { "Set up the next game" } }
            }
        });
    }
    let mut regulars = app.regulars(MOST_REGULARS)?;
    regulars.retain(|player| sheet.everyone().all(|one| one != player));
    let labels = Labels::of(app, &regulars)?;
    let known = html! {
        div.chips {
            @for player in &regulars {
                button name="join" value={ (player) "," } aria-label={ (player) " has come" } { (labels.whole(player)) }
            }
        }
    };
    let typed =
        html! { div.adding { (fields::text("Who has come?", "join", "", "")) button { "Add" } } };
    Ok(html! {
        section.card {
            h2 { "Someone has come" }
            (amending(sheet, Some("Someone has come"), typed))
            (amending(sheet, None, known))
        }
    })
}

fn person(
    app: &mut App,
    role: Role,
    sheet: &Sheet,
    player: &Name,
    labels: &Labels,
) -> Result<Markup> {
    let (seated, waiting) = sheet.staying();
    let is_here = seated.contains(player) || waiting.contains(player);
    let substitute = sheet
        .annotations
        .substitutes
        .iter()
        .rfind(|one| sheet.players[one.seat] == *player);
    let state = match substitute {
        _ if !is_here => "has gone home".into(),
        _ if let Some(own) = sheet
            .annotations
            .substitutes
            .iter()
            .find(|one| one.name == *player && sheet.is_open()) =>
        {
            format!("plays for {}", sheet.players[own.seat])
        }
        _ if sheet.waiting.contains(player) => "is waiting".into(),
        Some(substitute) if substitute.name != *player => {
            format!("{} plays for them", substitute.name)
        }
        _ => String::new(),
    };
    let leaver = if is_here {
        None
    } else {
        app.leaver(sheet, player.clone())?
    };
    let going = html! {
        div.stack {
            @if is_here { button name="leave" value=(player) { (player) " is going home" } }
            @else { button name="join" value={ (player) "," } { (player) " has come back" } }
        }
    };
    let spelling = html! {
        (fields::hidden("player", player))
        div.adding { (fields::text("Their name is really", "name", player.as_str(), "")) button { "Correct" } }
    };
    let substituting = html! {
        (fields::hidden("absent", player))
        div.adding { (fields::text("Who plays for them, on their account?", "substitute", "", "")) button { "Save" } }
    };
    Ok(html! {
        div.card {
            details {
                summary { (labels.whole(player)) " " small { (state) } }
                (amending(sheet, None, going))
                @if is_here { (chairs(sheet, player, &seated, labels)) }
                (parts::sending(&paths::within(sheet.number, "spelling"), Some("A spelling"), spelling))
                @if is_here && sheet.is_open() && sheet.players.contains(player) {
                    (amending(sheet, Some("A substitute"), substituting))
                }
            }
            @if let Some(leaver) = leaver { div.owing { (blocks(&view::money::going_home(&leaver))) (paid(&leaver, role)) } }
        }
    })
}

/// Where each plays alone, scores stay with people. With fixed partners, the sheet is corrected.
fn chairs(sheet: &Sheet, player: &Name, seated: &[Name], labels: &Labels) -> Markup {
    let is_fixed = sheet.description().partners == Partners::Fixed;
    let others = if is_fixed { &sheet.players[..] } else { seated };
    let exchanged = |other: &Name| {
        let pairs = [
            (player.clone(), other.clone()),
            (other.clone(), player.clone()),
        ];
        joined(sheet.players.iter().map(|one| one.or_as_in(&pairs)), ", ")
    };
    let controls = html! {
        p.strong { @if is_fixed { "For this whole rubber, they changed places with" } @else { "They have changed chairs with" } }
        @if !is_fixed { (fields::hidden("swap", player)) }
        div.chips {
            @for other in others.iter().filter(|other| *other != player) {
                @let (name, value) = if is_fixed { ("players", exchanged(other)) } else { ("swap", other.to_string()) };
                button name=(name) value=(value) aria-label={ (player) " changed chairs with " (other) } { (labels.whole(other)) }
            }
        }
    };
    amending(sheet, None, controls)
}

/// The button that records what someone who is going home pays or is paid.
pub fn paid(Leaver { player, settled }: &Leaver, role: Role) -> Markup {
    html! {
        @if settled.clearing.transfers.is_empty() {
        } @else if role == Role::Organise {
            (parts::offer("Paid", paths::SETTLE, settled.balances.fingerprint(), &[("player", player.as_str())]))
        } @else {
            p.quiet { "The organiser can record it as paid, under Money." }
        }
    }
}
