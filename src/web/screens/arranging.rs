//! The forms that arrange chairs and, at a drive, classes and ties too.

use maud::{Markup, html};

use super::fields;
use crate::games::{Partners, Sheet};
use crate::table::Name;

/// The forms that apply to a sheet, each as its title and its controls.
pub fn forms(sheet: &Sheet) -> Vec<(&'static str, Markup)> {
    let (mut here, _) = sheet.staying();
    here.sort();
    let player = |label: &str, field: &str| fields::player(label, field, "", "Nobody", &here);
    let button = |label: &str| html! { div.stack { button { (label) } } };
    let swap = html! {
        (player("One", "swap")) (player("The other", "swap")) (dealt(sheet))
        (button("Change their chairs"))
    };
    let swap = ("Two change chairs", swap);
    match sheet.description().partners {
        Partners::Fixed => return Vec::new(),
        Partners::Alone => return vec![swap],
        Partners::Drawn => {}
    }
    let chair = html! {
        (fields::text("Who takes it?", "chair", "", ""))
        (player("Whose chair was it?", "chair-of"))
        (dealt(sheet))
        (button("Give them the chair"))
    };
    let class = html! {
        (fields::text("The class", "class", "", "ladies"))
        (ticks("member", &here))
        (button("Put them in it"))
    };
    let tie = html! {
        @for place in ["First", "Second", "Third", "Fourth"] { (player(place, "tie")) }
        (button("Put them in this order"))
    };
    vec![
        ("A latecomer takes a leaver's chair", chair),
        swap,
        ("Classes, such as ladies and gents", class),
        ("Break a tie", tie),
    ]
}

/// Asks whether a round that has no result yet has already been dealt.
pub fn dealt(sheet: &Sheet) -> Markup {
    html! {
        @if let Some(round) = sheet.drive().and_then(|drive| drive.round_perhaps_dealt(&sheet.players)) {
            @let ask = format!("Has round {round} been dealt already?");
            @let answers = [("No", String::new()), ("Yes, so leave it", round.to_string())];
            (fields::choice(&ask, "after-round", "", answers))
        }
    }
}

fn ticks(field: &str, players: &[Name]) -> Markup {
    html! {
        div.ticks {
            @for player in players {
                label { input type="checkbox" name=(field) value=(player); bdi { (player) } }
            }
        }
    }
}
