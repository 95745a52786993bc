//! Asking who is meant, before a name from a form becomes a player.

use maud::html;

use crate::app::App;
use crate::table::{Lineup, Name};
use crate::view;
use crate::web::request::{Request, field_about};
use crate::web::saving::{Ask, NotSaved};

/// Asks about the first new name that is close to a known one, where a form could not.
pub fn ask_about_like_names(
    app: &mut App,
    request: &Request,
    names: &[Name],
) -> Result<(), NotSaved> {
    for near in app.near_names(names)? {
        let field = field_about(&near.new);
        if request.filled(&field).is_none() {
            let answer = |ask: Ask, (label, player): (String, &Name)| {
                ask.answer(&label, [(field.as_str(), player.as_str())])
            };
            let ask = Ask::new(view::upkeep::question_about(&near), html! {});
            return Err(view::upkeep::answers_about(&near)
                .into_iter()
                .fold(ask, answer)
                .into());
        }
    }
    Ok(())
}

/// The only reading of a field's list of people, or else a question about which is meant. An answer
/// sends the field again, written unambiguously.
pub fn one_reading(field: &str, mut readings: Vec<Lineup>) -> Result<Lineup, NotSaved> {
    if readings.len() == 1 {
        return Ok(readings.swap_remove(0));
    }
    let answer = |ask: Ask, lineup: &Lineup| {
        ask.answer(
            &view::sheet::evening::reading(lineup),
            [(field, &*lineup.typed())],
        )
    };
    let ask = Ask::new("Which do you mean?", html! {});
    Err(readings.iter().fold(ask, answer).into())
}
