//! Changes to the seasons and the groups, and letting phones in.

use crate::app::{App, NameSeason};
use crate::games::common::season::Championship;
use crate::refusal::Code;
use crate::table::Text;
use crate::view::{self, Page};
use crate::web::paths;
use crate::web::request::Request;
use crate::web::saving::{ChangeResult, Changed, Saved};
use crate::words::joined;

pub fn season(app: &mut App, request: &Request) -> ChangeResult {
    let Some(name) = request.filled("name") else {
        return Err(Code::Incomplete
            .refuse("The season has no name.", "Give it one.")
            .into());
    };
    if request.filled("remove").is_some() {
        let season = app.remove_season(name)?;
        return Ok(Saved::line(format!(
            "The season {} is removed. Its sheets stay.",
            season.name
        )));
    }
    let season = app.name_season(NameSeason {
        name: Text::new(name)?,
        since: request.optional("since")?,
        until: request.optional("until")?,
        championship: Championship {
            best: request.optional("best")?,
            least: request.optional("least")?,
        },
    })?;
    Ok(Saved::of(
        view::review::seasons::one(&app.season_result(season)?),
        None,
    ))
}

/// Renames the group in use, or goes to another, which may be new.
pub fn group(app: &mut App, request: &Request) -> ChangeResult {
    request.check_is_owner()?;
    if let Some(name) = request.field("rename") {
        app.rename_group(name)?;
        return Ok(Saved::line(format!("This group is now {}.", name.trim())));
    }
    let number = match request.field("new") {
        Some(name) => app.start_group(name, request.filled("name-here"))?,
        None => request.parsed("open")?,
    };
    if app.groups()?.iter().all(|group| group.number != number) {
        return Err(Code::NotFound
            .refuse("There is no such group.", "Choose one from the list.")
            .into());
    }
    match &request.shared.host {
        _ if app.is_in_group(number) => app.make_current(number)?,
        Some(host) => host.serve_group(app, number)?,
        None => app.make_current(number)?,
    }
    let go = match request.filled("players") {
        Some(players) => paths::with(paths::NEW, [("players", players), ("here", "yes")]),
        None => paths::TONIGHT.into(),
    };
    let saved = Saved::line(format!("{} is open.", joined(app.group_name(), "")));
    Ok(Saved {
        changed: Some(Changed::Group),
        ..saved.going_to(Some(go))
    })
}

pub fn let_phones_in(_: &mut App, request: &Request) -> ChangeResult {
    request
        .shared
        .host
        .iter()
        .try_for_each(|host| host.let_phones_in())?;
    Ok(Saved::nothing(
        Page::new().line("Phones that scan a code can come in."),
    ))
}

pub fn note_copy_sent(app: &mut App, request: &Request) -> ChangeResult {
    app.note_sent(request.parsed("line")?)?;
    Ok(Saved::nothing(Page::new().line(format!(
        "The copy has {} so far. Keep it somewhere other than this phone.",
        app.group_name().map_or("everything".into(), |group| format!("all of {group}"))
    ))))
}
