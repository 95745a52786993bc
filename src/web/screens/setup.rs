//! Setting up a sheet: who is playing, and then the rest, with the terminal's defaults.

use maud::{Markup, html};

use super::fields;
use crate::app::{App, Belonging, FirstDealer, Result, SheetPlan};
use crate::games::{Partners, Sheet};
use crate::money::Stake;
use crate::table::cut::next_partnerships;
use crate::table::{BySide, Lineup};
use crate::view::{self, groups};
use crate::web::frame::{self, Screen};
use crate::web::paths;
use crate::web::planning::Planning;
use crate::web::request::Request;
use crate::words::{all_of, joined};

/// The most regular players offered as buttons. With more, typing is quicker than looking.
const MOST_REGULARS: usize = 40;
/// The longest list of players, in bytes, that goes on a button. A drive's list would not fit.
const LONGEST_LABEL: usize = 300;

pub fn set_up(app: &mut App, request: &Request) -> Result<Screen> {
    let planning = Planning::begin(app)?;
    if request.field("players").is_none() || request.field("again").is_some() {
        return who(app, request, &planning, Markup::default());
    }
    match planning
        .readings(app, request)
        .and_then(|readings| match &readings[..] {
            [lineup] if let Some(ask) = ask_group(app, request, lineup)? => Ok(ask),
            [lineup] => match Planning::of(app, lineup)? {
                theirs if theirs.must_ask_game(request, lineup) => {
                    Ok(which_game(request, &theirs, lineup))
                }
                theirs => terms(app, request, &theirs, lineup),
            },
            several => Ok(which(request, several)),
        }) {
        Ok(screen) => Ok(screen),
        Err(error) => who(app, request, &planning, frame::refused(&error)),
    }
}

/// A link to the set-up screen, with other players or with one more field.
fn link(request: &Request, players: &str, more: Option<(&str, &str)>) -> String {
    let is_for_players = more.is_some_and(|(name, _)| name == "again");
    let carried = ["after", "here"]
        .into_iter()
        .filter(|name| *name == "after" || !is_for_players);
    let after = carried.filter_map(|name| Some((name, request.filled(name)?)));
    format!(
        "{}?{}",
        paths::NEW,
        paths::encoded([("players", players)].into_iter().chain(after).chain(more))
    )
}

fn carried(request: &Request, names: &[&str]) -> Markup {
    html! {
        @for name in names {
            @if let Some(value) = request.filled(name) {
                input type="hidden" name=(name) value=(value);
            }
        }
    }
}

fn who(app: &mut App, request: &Request, planning: &Planning, fault: Markup) -> Result<Screen> {
    let (regulars, usual) = (app.regulars(MOST_REGULARS)?, planning.usual_players());
    let content = html! {
        (fault)
        form action=(paths::NEW) {
            (carried(request, &["after"]))
            @if !regulars.is_empty() {
                p {
                    "Tap them in order, clockwise round the table. "
                    "In a rubber, the first and third are partners."
                }
                div.regulars {
                    @for player in &regulars {
                        button type="button" value=(player) data-regular aria-pressed="false" {
                            bdi { (player) }
                        }
                    }
                }
            }
            label.field {
                span {
                    @if regulars.is_empty() { "Their names, clockwise round the table" } @else {
                        "Or type their names"
                    }
                }
                textarea name="players" rows="2" placeholder="Such as: Ann, Bob, Cal, Dee"
                    autocapitalize="words" spellcheck="false" {
                    (request.field("players").unwrap_or_default())
                }
            }
            @if regulars.is_empty() { p.quiet { "In a rubber, the first and third are partners." } }
            div.stack {
                button.main { "Next" }
                @if !regulars.is_empty() && usual.len() <= LONGEST_LABEL {
                    a.button href=(link(request, usual, None)) { "As last time: " (usual) }
                }
            }
        }
    };
    Ok(Screen::titled(
        "Who is playing?",
        Some(("Tonight", paths::TONIGHT)),
        content,
    ))
}

fn which(request: &Request, readings: &[Lineup]) -> Screen {
    let players = request.field("players").unwrap_or_default();
    let content = html! {
        div.stack {
            @for lineup in readings {
                @let more = (lineup.players.len() == 1).then_some(("again", ""));
                a.button href=(link(request, &lineup.typed(), more)) {
                    (view::sheet::evening::reading(lineup))
                }
            }
        }
    };
    Screen::titled(
        "Which do you mean?",
        Some(("Players", &link(request, players, Some(("again", ""))))),
        content,
    )
}

/// Asks which group is meant, if the players do not seem to be of this one. A phone's link reaches
/// one group, so any other must be served from the laptop.
fn ask_group(app: &mut App, request: &Request, lineup: &Lineup) -> Result<Option<Screen>> {
    if request.filled("here").is_some() {
        return Ok(None);
    }
    let (ask, how) = match app.belonging(&lineup.everyone())? {
        Belonging::Here => return Ok(None),
        Belonging::Elsewhere(theirs) => (
            groups::of_another(&theirs, app.group_name()),
            format!(
                "To keep their score there, choose {} at the laptop, and scan its own code.",
                theirs.name
            ),
        ),
        Belonging::Strangers => (
            groups::ASK_IF_NEW.into(),
            format!(
                "{} If they are one, start it at the laptop, and scan its own code.",
                groups::WHAT_A_GROUP_IS
            ),
        ),
    };
    let players = lineup.typed();
    let content = html! {
        section.card { p.strong { (ask) } p { (how) } }
        div.stack { a.button href=(link(request, &players, Some(("here", "yes")))) { "Keep their score here" } }
    };
    let back = link(request, &players, Some(("again", "")));
    Ok(Some(Screen::titled(
        "Which group?",
        Some(("Players", &back)),
        content,
    )))
}

fn which_game(request: &Request, planning: &Planning, lineup: &Lineup) -> Screen {
    let players = lineup.typed();
    let back = link(request, &format!("{players}, "), Some(("again", "")));
    let content = html! {
        p { (view::sheet::evening::too_few(lineup)) }
        div.stack {
            a.button.main href=(back) { "Name more players" }
            @for rules in planning.games(request, lineup.players.len()) {
                a.button href=(link(request, &players, Some(("rules", &*rules.name())))) {
                    (view::sheet::rules::offer(&rules))
                }
            }
        }
    };
    Screen::titled("Which game?", Some(("Players", &back)), content)
}

fn terms(app: &mut App, request: &Request, planning: &Planning, lineup: &Lineup) -> Result<Screen> {
    let plan = planning.plan(request, lineup.clone())?;
    let sheet = app.planned(&planning.table, &plan)?;
    let (description, people) = (sheet.description(), lineup.players.len());
    let games = planning.games(request, people);
    let games = games
        .iter()
        .map(|rules| (view::sheet::rules::offer(rules), rules.name()));
    let usual_stake = joined(sheet.stake.as_ref().map(Stake::amount), "");
    // If the offered stake was left as it was, choosing another game brings that game's stake.
    let typed_stake = request
        .field("stake")
        .filter(|typed| Some(*typed) != request.field("usual-stake"));
    let followed = app.followed(&planning.table, &sheet)?;
    let as_on = joined(
        followed.iter().map(|one| view::sheet::as_on(&sheet, one)),
        "",
    );
    let dealer = request.field("dealer").unwrap_or_default();
    let says = format!("A new sheet for {}", all_of(&lineup.players));
    let content = html! {
        form method="post" action=(paths::NEW) data-seen=(Planning::fingerprint(app))
            data-says=(says) data-redraw="rules" {
            (carried(request, &["players", "after", "here"]))
            @for near in app.near_names(&lineup.everyone())? { (fields::like_name(&near, request)) }
            (fields::choice("Game", "rules", &plan.rules.name(), games))
            (seats(&plan, &sheet))
            @if description.has_dealer {
                (fields::player("Who deals first?", "dealer", dealer, "", &sheet.players))
            }
            @if description.has_stakes {
                input type="hidden" name="usual-stake" value=(usual_stake);
                (fields::stake(typed_stake.unwrap_or(&usual_stake)))
                @if followed.as_ref().is_some_and(|one| one.in_stake) {
                    p.quiet { (usual_stake) " a point is " (as_on) "." }
                }
            }
            @if sheet.is_drive() {
                @let ladies = request.field("ladies").unwrap_or_default();
                (fields::names("Who plays as a lady, if ladies and gents are told apart?", "ladies", ladies))
                @if let Some(classes) = view::sheet::classes(&sheet) {
                    p.quiet { "Left empty, there are " (classes) ", " (as_on) ". For no classes, say none." }
                }
            }
            (fields::settings(&plan.rules, people))
            div.stack { button.main { "Start" } }
        }
    };
    let back = link(request, &lineup.typed(), Some(("again", "")));
    Ok(Screen::titled(
        "New sheet",
        Some(("Players", &back)),
        content,
    ))
}

/// With fixed partners, the three ways in which they can pair off, and a cut.
fn seats(plan: &SheetPlan, sheet: &Sheet) -> Markup {
    if sheet.description().partners != Partners::Fixed {
        return html! { p.strong { (all_of(&plan.lineup.players)) } };
    }
    let (mut answers, mut players) = (Vec::new(), sheet.players.clone());
    for turns in 0..3 {
        answers.push((
            BySide::partnerships(&players).joined(" v "),
            turns.to_string(),
        ));
        players = next_partnerships(&players);
    }
    answers.push((
        view::sheet::evening::first_dealer(FirstDealer::Cut, sheet),
        "cut".into(),
    ));
    html! {
        (fields::choice("Partners", "partners", "0", answers))
        @if !sheet.waiting.is_empty() {
            p.quiet {
                "Unless you cut, " (all_of(&sheet.waiting)) " will wait for the next rubber."
            }
        }
    }
}
