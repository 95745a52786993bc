//! Correcting a player's name, and making one player of two.

use crate::app::{App, Renamed, Role};
use crate::refusal::Code;
use crate::reports::Filter;
use crate::table::{Lineup, Name};
use crate::view::Page;
use crate::web::parts;
use crate::web::request::Request;
use crate::web::saving::{Ask, ChangeResult, Saved};

/// Corrects the name of someone at a table. The link to score may do so only for a new player,
/// since an old one's name is on other evenings' sheets.
pub fn respell(app: &mut App, request: &Request) -> ChangeResult {
    let (sheet, player) = (
        request.sheet_to_keep(app)?,
        Name::new(request.field("player").unwrap_or_default())?,
    );
    let earlier = Filter {
        player: Some(player.clone()),
        until: sheet.date.pred_opt(),
        ..Filter::default()
    };
    let is_new_here = sheet.everyone().any(|one| *one == player)
        && app.history(&earlier, &[], 1)?.sheets.is_empty();
    if request.role < Role::Organise && !is_new_here {
        let cause = format!(
            "{player} has played on other evenings, so only the organiser can change their name."
        );
        let advice =
            "If somebody else sat in that seat, correct the players under Sheet, “End or change”.";
        return Err(Code::Usage.refuse(cause, advice).into());
    }
    rename(app, request)
}

/// Gives the field `player` the field `name`. If that is another player's, it asks to merge them.
pub fn rename(app: &mut App, request: &Request) -> ChangeResult {
    let (Some(old), Some(new)) = (request.filled("player"), request.filled("name")) else {
        return Err(Code::Incomplete
            .refuse("That needs two names.", "Give them both.")
            .into());
    };
    let (old, new) = (app.player(old)?, Lineup::one_person(new)?);
    let present = app
        .present_names(std::slice::from_ref(&new))?
        .swap_remove(0);
    let Renamed { was, player } = if present == old || !app.known_names()?.contains(&present) {
        app.rename(old.as_str(), new)?
    } else if request.consents() {
        app.merge(old.as_str(), present.as_str())?
    } else {
        let shown = Page::new().line(format!(
            "All of {old}'s sheets, payments and debts would be {present}'s."
        ));
        return Err(Ask::consent(
            &format!("Are {old} and {present} one person?"),
            parts::card(&shown),
            "Yes, make them one",
        )
        .into());
    };
    Ok(Saved::line(format!("{was} is now {player}.")))
}
