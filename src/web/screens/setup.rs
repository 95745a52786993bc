//! Setting up a sheet: a list of the people, and the game, its stake and its house rules.
//!
//! The form is its own state. Each tap sends it all, with what was tapped, and it is drawn again.

use maud::{Markup, html};

use super::people::MOST_REGULARS;
use crate::app::{App, Error, NearName, Result};
use crate::games::{Kind, Partners, Rules, Sheet};
use crate::money::Stake;
use crate::table::cut::next_partnerships;
use crate::table::{BySide, Lineup, Name};
use crate::view;
use crate::web::forms::hall::{Hall, tables};
use crate::web::forms::setup::{Planning, identified};
use crate::web::forms::{fields, settings};
use crate::web::frame::Screen;
use crate::web::labels::Labels;
use crate::web::request::Request;
use crate::web::{parts, paths};
use crate::words::{all_of, count, joined};

pub fn set_up(app: &mut App, request: &Request) -> Result<Screen> {
    let mut lineup = listed(app, request)?;
    let not_added = tapped(app, request, &mut lineup).err();
    let known = identified(app, request, &lineup.everyone())?;
    let planning = Planning::of(app, lineup.renamed(|name| name.or_as_in(&known)))?;
    let usual_game = planning.usual_game(request);
    let game = request
        .chosen("rules")
        .map_or(Ok(usual_game.clone()), Rules::named)?;
    let (planning, hall) = planning.for_drive(app, request, &game)?;
    let sheet = planning
        .plan(request, game.clone(), request.chosen("stake"))
        .and_then(|plan| app.planned(&planning.table, &plan));

    let people = people(
        app,
        request,
        &planning,
        &sheet
            .as_ref()
            .map_or(game.clone(), |sheet| sheet.game.rules()),
        hall.as_ref(),
        not_added,
    )?;
    let terms = terms(
        app,
        request,
        &planning,
        [&usual_game, &game],
        sheet.as_ref().ok(),
        hall.as_ref(),
    )?;
    let says = format!("A new sheet for {}", all_of(&planning.lineup.players));
    let content = html! {
        form.setup method="post" action=(paths::NEW) data-seen=(Planning::fingerprint(app)) data-says=(says) data-redraws {
            (parts::columns(people, terms))
            div.start {
                p role="status" { (readiness(&planning, game.kind(), &sheet, hall.as_ref())) }
                button.main { "Start" }
            }
            (fields::hidden("players", planning.lineup.typed()))
            (fields::kept(request, "here"))
        }
    };
    Ok(Screen::titled(
        if hall.is_some() {
            "New drive"
        } else {
            "New game"
        },
        Some(("Play", paths::TONIGHT)),
        content,
    ))
}

/// The people who are in the list already, or who are staying `after` a sheet.
fn listed(app: &mut App, request: &Request) -> Result<Lineup> {
    if let Some(players) = request.filled("players") {
        return read(app, players);
    }
    let Some(last) = request
        .optional("after")?
        .and_then(|number| app.sheet_for(request.role, number).ok())
    else {
        return Ok(Lineup::default());
    };
    let (seated, waiting) = last.staying();
    Ok(Lineup {
        players: [seated, waiting].concat(),
        ..Lineup::default()
    })
}

fn read(app: &mut App, text: &str) -> Result<Lineup> {
    let lineup = Lineup::with_commas(text, &app.known_names()?)?;
    Ok(Lineup {
        players: app.present_names(&lineup.players)?,
        partnered: false,
        ..lineup
    })
}

/// Changes the list as the button that was tapped asks. If that is refused, it stays as it was.
fn tapped(app: &mut App, request: &Request, lineup: &mut Lineup) -> Result<()> {
    if let Some(text) = request.filled("add") {
        let added = read(app, text)?;
        Lineup::check_distinct(&[lineup.everyone(), added.everyone()].concat())?;
        lineup.players.extend(added.players);
        lineup.sharing.extend(added.sharing);
    }
    let place = |field: &str| {
        lineup
            .players
            .iter()
            .position(|player| request.field(field) == Some(player.as_str()))
    };
    if let Some(place) = place("remove") {
        let gone = lineup.players.remove(place);
        lineup.sharing.retain(|(holder, _)| *holder != gone);
    } else if let Some(place @ 1..) = place("up") {
        lineup.players.swap(place - 1, place);
    } else if let (Some(_), Some(four)) = (request.field("pair"), lineup.players.get_mut(..4)) {
        four.clone_from_slice(&next_partnerships(four));
    }
    Ok(())
}

fn people(
    app: &mut App,
    request: &Request,
    planning: &Planning,
    rules: &Rules,
    hall: Option<&Hall>,
    not_added: Option<Error>,
) -> Result<Markup> {
    let game = rules.kind();
    let (lineup, description) = (&planning.lineup, game.description());
    let (regulars, usual_players) = match hall {
        Some(hall) if !hall.regulars.is_empty() => (hall.regulars.clone(), hall.last_time.clone()),
        _ => (
            app.regulars(MOST_REGULARS)?,
            planning.usual_players().into(),
        ),
    };
    let everyone = lineup.everyone();
    let labels = Labels::of(app, regulars.iter().chain(&everyone))?;
    let seated = &lineup.players[..lineup.players.len().min(*game.players().end())];
    let dealer = seated
        .iter()
        .find(|player| request.field("dealer") == Some(player.as_str()))
        .or(seated.first());
    let rows = Rows {
        lineup,
        game,
        has_sides: rules.has_sides(),
        dealer,
        hall,
        labels: &labels,
        near: app.near_names(&everyone)?,
    };
    let only_known = app
        .only_one_known(&everyone)?
        .filter(|_| hall.is_none() && request.may_change_group());
    let typed = request.field("add").filter(|_| not_added.is_some());
    Ok(html! {
        section.card {
            h2 { "Who is playing?" }
            p.quiet {
                @match hall {
                    Some(_) if regulars.is_empty() => "Add each one as they come in.",
                    Some(_) => "Tick those who have come, and add anyone new.",
                    None => "In order, clockwise round the table.",
                }
            }
            // The list grows below the names that are tapped, so that none moves under a finger.
            div.chips {
                @for player in &regulars {
                    @let is_listed = lineup.players.contains(player);
                    button type="button" data-redraw=(if is_listed { "remove" } else { "add" }) value=(player) aria-pressed=(is_listed) {
                        (labels.whole(player))
                    }
                }
                @if !regulars.is_empty() && lineup.players.is_empty() {
                    button.plain type="button" data-redraw="add" value=(usual_players) { "As last time" }
                }
            }
            div.adding {
                label.field {
                    span { "Add a player" }
                    input #add data-adding value=[typed] autocomplete="off" autocapitalize="words" spellcheck="false" enterkeyhint="enter" maxlength="4000";
                }
                button type="button" data-adding { "Add" }
            }
            div { @if let Some(error) = &not_added { (parts::refused(error)) } }
            ol.seats { @for place in 0..lineup.players.len() { (rows.row(place, request)) } }
            div.stack {
                @if rules.has_sides() && seated.len() == 4 {
                    button type="button" data-redraw="pair" value="next" { "Change partners" }
                }
            }
            div.stack {
                @if let Some(known) = &only_known {
                    p.quiet { "Of these, " (view::groups::only_one_known(known)) "." }
                    a.button href=(paths::with(paths::GROUPS, [("players", &*lineup.typed())])) { "Start a group for them" }
                }
            }
            @if !description.has_dealer { (fields::kept(request, "dealer")) }
        }
    })
}

struct Rows<'a> {
    lineup: &'a Lineup,
    game: Kind,
    has_sides: bool,
    dealer: Option<&'a Name>,
    hall: Option<&'a Hall>,
    labels: &'a Labels,
    near: Vec<NearName>,
}

impl Rows<'_> {
    fn row(&self, place: usize, request: &Request) -> Markup {
        let (players, description) = (&self.lineup.players, self.game.description());
        let (player, is_seated) = (&players[place], place < *self.game.players().end());
        let sharer = self
            .lineup
            .sharing
            .iter()
            .find(|(holder, _)| holder == player);
        let partner = players.get(place ^ 2).filter(|_| self.has_sides);
        let note = html! {
            @match (sharer, partner) {
                (Some((_, sharer)), _) => { "shares with " bdi { (sharer) } },
                _ if !is_seated && description.most_waiting > 0 => "waits to cut in",
                (None, Some(partner)) if is_seated => { "with " (self.labels.fitted(partner)) },
                _ => {},
            }
        };
        html! {
            li.in-hall[self.hall.is_some()] {
                (self.labels.disc(player))
                span.who { bdi { (player) } " " small { (note) } }
                span {
                    @if let Some(hall) = self.hall { (hall.class_control(player)) }
                    @if description.has_dealer && is_seated {
                        label.pill {
                            input type="radio" name="dealer" value=(player) checked[self.dealer == Some(player)] aria-label={ (player) " deals first" };
                            span aria-hidden="true" { "deals" }
                        }
                    }
                }
                button.sign type="button" data-redraw="up" value=(player) disabled[place == 0] aria-label={ "Move " (player) " up" } { "↑" }
                button.sign type="button" data-redraw="remove" value=(player) aria-label={ "Take " (player) " out" } { "×" }
                @for near in self.near.iter().filter(|near| near.new == *player || sharer.is_some_and(|(_, one)| *one == near.new)) {
                    (fields::like_name(near, request))
                }
            }
        }
    }
}

fn terms(
    app: &mut App,
    request: &Request,
    planning: &Planning,
    [usual_game, game]: [&Rules; 2],
    sheet: Option<&Sheet>,
    hall: Option<&Hall>,
) -> Result<Markup> {
    let (description, people) = (game.kind().description(), planning.lineup.players.len());
    let mut games = planning.games(request);
    if !games.contains(game) {
        games.insert(0, game.clone());
    }
    // The chosen game is called what its house rules have made of it.
    let as_changed = sheet.map_or(game.clone(), |sheet| sheet.game.rules());
    let games = games.iter().map(|rules| {
        let shown = if rules == game { &as_changed } else { rules };
        (view::sheet::rules::offer(shown), rules.name())
    });
    let followed = sheet
        .map(|sheet| app.followed(&planning.table, sheet))
        .transpose()?
        .flatten();
    let as_on = joined(
        sheet
            .zip(followed.as_ref())
            .map(|(sheet, one)| view::sheet::as_on(sheet, one)),
        "",
    );
    let stake = joined(
        sheet
            .and_then(|sheet| sheet.stake.as_ref())
            .map(Stake::amount),
        "",
    );
    let is_cutting = request.field("partners") == Some("cut");
    Ok(html! {
        section.card {
            (fields::chosen_or(request, "rules", &usual_game.name(), |rules| fields::choice("Game", "rules", rules, games)))
            div {
                @if description.has_stakes { (fields::chosen_or(request, "stake", &stake, fields::stake)) }
                @else { (fields::kept(request, "stake")) }
                @if followed.as_ref().is_some_and(|one| one.in_stake) { p.quiet { (stake) " a point is " (as_on) "." } }
                @if let Some(paying) = sheet.and_then(paying) { p.quiet { (paying) ". House rules has other ways to pay." } }
            }
            div.ticks {
                @if description.partners == Partners::Fixed {
                    label { input type="checkbox" name="partners" value="cut" checked[is_cutting]; "Cut for partners and the deal" }
                } @else { (fields::kept(request, "partners")) }
            }
            div {
                @match hall {
                    Some(hall) => (hall.controls(request)),
                    None => (Hall::kept(request)),
                }
            }
            (settings::controls(request, game, people))
        }
    })
}

/// How scores become winnings, where there is a stake and the game has several ways.
fn paying(sheet: &Sheet) -> Option<String> {
    let rules = sheet.game.rules();
    let mut questions = rules.setup_questions(sheet.players.len()).into_iter();
    let question = questions.find(|question| question.key == "pays" && sheet.stake.is_some())?;
    Some(question.label(&rules.value(question.key)).into())
}

/// What Start would start, or why it would not.
fn readiness(
    planning: &Planning,
    game: Kind,
    sheet: &Result<Sheet>,
    hall: Option<&Hall>,
) -> Markup {
    let (people, fewest) = (planning.lineup.players.len(), *game.players().start());
    html! {
        @match sheet {
            _ if people < fewest => { "Add " (count(fewest - people, "more player")) " for a " (game) "." },
            Ok(sheet) if sheet.is_drive() => { b { (tables(sheet)) } " " span.red { (joined(hall.and_then(Hall::lacking), "")) } },
            Ok(sheet) if sheet.has_sides() => { b { (BySide::partnerships(&sheet.players).joined(" v ")) } },
            Ok(sheet) => { b { (view::games::title(sheet)) " for " (people) } },
            Err(Error::Refused(refusal)) => span.red { (crate::web::remedy::quoted(&refusal.message)) },
            Err(_) => {},
        }
    }
}
