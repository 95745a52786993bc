//! The forms for a drive's people: who comes and goes, chairs, classes and ties.

use maud::{Markup, html};

use crate::games::Sheet;
use crate::table::Text;
use crate::web::forms::classes;
use crate::web::forms::fields::{self, button};

/// Each form as its title and its controls.
pub fn forms(sheet: &Sheet) -> Vec<(&'static str, Markup)> {
    let (mut here, _) = sheet.staying();
    here.sort();
    let player = |label: &str, field: &str| fields::player(label, field, "", "Nobody", &here);
    let coming = html! {
        (fields::text("Who has come?", "join", "", ""))
        (player("Who is going home?", "leave"))
        (dealt(sheet))
        (button("Change who is here"))
    };
    let swap = html! {
        (player("One", "swap")) (player("The other", "swap")) (dealt(sheet))
        (button("Change their chairs"))
    };
    let chair = html! {
        (fields::text("Who takes it?", "chair", "", ""))
        (player("Whose chair was it?", "chair-of"))
        (dealt(sheet))
        (button("Give them the chair"))
    };
    let names = Vec::from_iter(sheet.classes().into_iter().map(|(name, _)| name.as_str()));
    let offered = if names.is_empty() {
        &classes::LADIES_AND_GENTS[..]
    } else {
        &names
    };
    let in_classes = html! {
        ul.figures { @for player in &here {
            li { bdi { (player) } (classes::control(player, offered, classes::of(sheet, player).map(Text::as_str))) }
        } }
        (button("Save the classes"))
        div.buttons { @for name in &names { button.plain name="class" value=(name) { "Give up the class " (name) } } }
    };
    let class = html! {
        (fields::text("The class", "class", "", "such as juniors"))
        (fields::ticks("member", &here))
        (button("Put them in it"))
    };
    let somebody_else = html! {
        (player("Who is on the list, and did not play?", "instead-of"))
        (fields::text("Who really played?", "really", "", ""))
        (button("Give them the results"))
    };
    let tie = html! {
        @for place in ["First", "Second", "Third", "Fourth"] { (player(place, "tie")) }
        (button("Put them in this order"))
    };
    vec![
        ("Someone comes late, or goes early", coming),
        ("A latecomer takes a leaver's chair", chair),
        ("Two change chairs", swap),
        ("The wrong person is on the list", somebody_else),
        ("Ladies, gents and other classes", in_classes),
        ("A new class", class),
        ("Break a tie", tie),
    ]
}

/// Asks whether a round that has no result yet has already been dealt.
fn dealt(sheet: &Sheet) -> Markup {
    html! {
        @if let Some(round) = sheet.drive().and_then(|drive| drive.round_perhaps_dealt(&sheet.players)) {
            @let ask = format!("Has round {round} been dealt already?");
            @let answers = [("No", String::new()), ("Yes, so leave it", round.to_string())];
            (fields::choice(&ask, "after-round", "", answers))
        }
    }
}
