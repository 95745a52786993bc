//! The choice of each player's class at a drive, and reading those back.

use std::collections::BTreeMap;

use maud::{Markup, html};

use crate::app::Result;
use crate::games::{Arrangement, Sheet};
use crate::table::{Name, Text};
use crate::words::capitalised;

pub const LADIES_AND_GENTS: [&str; 2] = ["ladies", "gents"];

pub fn field_of(player: &Name) -> String {
    format!("class.{}", player.key())
}

pub fn label(class: &Text) -> String {
    capitalised(class.as_str())
}

pub fn of<'a>(sheet: &'a Sheet, player: &Name) -> Option<&'a Text> {
    let class = sheet
        .drive()?
        .schedule
        .class_of(sheet.seat_of(player).ok()?)?;
    Some(&class.name)
}

/// A button for each of `classes`, of which one is to be down.
pub fn control(player: &Name, classes: &[&str], chosen: Option<&str>) -> Markup {
    html! {
        span.either role="radiogroup" aria-label=(player) {
            @for class in classes {
                @let label = match *class { "ladies" => "Lady".into(), "gents" => "Gent".into(), other => capitalised(other) };
                label.pill {
                    input type="radio" name=(field_of(player)) value=(class) checked[chosen == Some(class)] aria-label={ (player) ": " (label) };
                    span aria-hidden="true" { (label) }
                }
            }
        }
    }
}

/// Puts each player in their class. The ladies come first, since a progressive drive gives the
/// first class the ladies' chairs.
pub fn arrangements<'a>(
    people: impl Iterator<Item = (&'a Name, &'a str)>,
) -> Result<Vec<Arrangement<Name>>> {
    let mut classes = BTreeMap::<_, Vec<Name>>::new();
    for (player, class) in people {
        classes
            .entry((class != LADIES_AND_GENTS[0], class))
            .or_default()
            .push(player.clone());
    }
    let each = classes
        .into_iter()
        .map(|((_, name), members)| Ok(Arrangement::class(name, members)?));
    each.collect()
}
