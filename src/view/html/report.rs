//! The report of one sheet, an evening or a season. Each leads with what its reader wants.

use maud::{Markup, html};

use super::chart;
use super::parts::{Paper, panel};
use crate::app::{Evening, Reviewed, Settlement};
use crate::games::{Kind, Sheet};
use crate::money::Amount;
use crate::reports::{Balances, Review, Running};
use crate::table::{Text, date};
use crate::view::layout::page::cells;
use crate::view::review::{history, seasons};
use crate::view::sheet::{self, evening};
use crate::view::{Column, Grid, Page, games, money};
use crate::words::{capitalised, count, joined, some_of};

/// The most evenings that a season's report lists, starting from the latest.
const MOST_EVENINGS: usize = 52;

pub struct PaperLayout<'a> {
    pub title: Option<&'a Text>,
    /// The group's name, if the scorebook has several groups.
    pub group: Option<&'a Text>,
    /// Whether the report includes every deal.
    pub in_full: bool,
    /// How the front end closes a sheet, for the note on one that is still open.
    pub closing: &'a str,
}

pub fn report(reviewed: &Reviewed, layout: &PaperLayout) -> Paper {
    let (own_title, subtitle, body) = match reviewed {
        Reviewed::Sheet(played, settlement) | Reviewed::Evening(played, settlement) => {
            let is_asked_for = matches!(reviewed, Reviewed::Sheet(..));
            let dues = settlement.as_ref();
            match &played.sheets[..] {
                [only] if is_asked_for || only.is_drive() => one_sheet(only, played, dues, layout),
                _ => one_evening(played, dues, layout),
            }
        }
        Reviewed::Season(review) => season(review, layout),
    };
    let group = layout.group.map(Text::as_str);
    Paper {
        title: layout.title.map_or(own_title, Text::to_string),
        subtitle: joined(group.into_iter().chain([&*subtitle]), " · "),
        body,
    }
}

/// One part of a sheet's report by itself, such as a drive's cards.
pub fn part_of(sheet: &Sheet, part: &str, body: Markup) -> Paper {
    Paper {
        title: part.into(),
        subtitle: joined([sheet::name(sheet), date::spoken(sheet.date)], " · "),
        body,
    }
}

/// A report's title, subtitle and body.
type Report = (String, String, Markup);

fn one_sheet(
    sheet: &Sheet,
    played: &Evening,
    dues: Option<&Settlement>,
    layout: &PaperLayout,
) -> Report {
    let (view, day) = (games::of(sheet), date::spoken(sheet.date));
    if let Some((title, body)) = view.own_report(sheet) {
        let subtitle = [
            day,
            count(sheet.players.len(), "player"),
            sheet::terms(sheet),
        ];
        let entries = layout.in_full.then(|| {
            panel(
                "wide leaf",
                &Page::new()
                    .heading("Every result")
                    .then(view.entries(sheet)),
            )
        });
        return (
            title,
            subtitle.join(" · "),
            html! { (body) (entries.unwrap_or_default()) },
        );
    }
    let page = Page::new()
        .heading(capitalised(sheet.description().noun))
        .then(view.entries(sheet))
        .lines(sheet::annotations(sheet))
        .then(sheet::standing(sheet));
    let scores = Running::of_deals(sheet.game.scores(sheet.seating()));
    let body = html! {
        (panel("wide", &page))
        @if dues.is_some() { (outcome(played, dues)) }
        (chart::running(&format!("Running {}", view.scored_in()), &scores))
    };
    (
        sheet.company(),
        [sheet::name(sheet), day, sheet::terms(sheet)].join(" · "),
        body,
    )
}

fn outcome(played: &Evening, dues: Option<&Settlement>) -> Markup {
    let won = money::won_tables(&played.won);
    html! {
        div.wide.pair {
            @if !won.is_empty() { (panel("", &Page::new().heading("The result").then(won))) }
            (panel("", &dues.map(evening::who_pays_whom).unwrap_or_default()))
        }
    }
}

fn one_evening(played: &Evening, dues: Option<&Settlement>, layout: &PaperLayout) -> Report {
    let rooms = played
        .sheets
        .iter()
        .filter(|sheet| sheet.status.counts() && sheet.has_prizes());
    let body = html! {
        (outcome(played, dues))
        @for room in rooms {
            @let heading = Page::new().heading(sheet::name(room));
            (panel("wide", &heading.then(games::of(room).in_message(room))))
        }
        (panel("wide", &Page::new().heading("The sheets").then(history::list(&played.sheets))))
        @for sheet in &played.sheets {
            @if layout.in_full { (panel("", &sheet::show_in_full(sheet))) }
            @if sheet.is_open() { (games::of(sheet).handouts(sheet)) }
        }
    };
    let title = evening::title(played).map_or("An evening's whist", Text::as_str);
    (
        title.into(),
        format!(
            "{} · {}",
            date::spoken(played.date),
            count(played.sheets.len(), "sheet")
        ),
        body,
    )
}

fn season(review: &Review, layout: &PaperLayout) -> Report {
    let title = match (&review.filter.player, &review.filter.season) {
        (Some(player), _) => format!("{player}'s sheets"),
        (None, Some(season)) => season.to_string(),
        (None, None) => "The scorebook".into(),
    };
    let mut subtitle = count(review.selected, "sheet");
    if let Some(game) = review.filter.game {
        subtitle = format!("{} only · {subtitle}", game.description().title);
    }
    if let Some([first, last]) = review.dates {
        subtitle += &format!(" · {}", date::spoken_range(first, last));
    }
    if let (Some(_), Some(season)) = (layout.title, &review.filter.season) {
        subtitle = format!("{season} · {subtitle}");
    }
    if let Some(champion) = seasons::champion_line(review) {
        subtitle += &format!(" · {champion}");
    }
    let balances = match &review.owed {
        Some(owed) => money::balances(owed, None, layout.closing),
        None if review.won.units.is_empty() => Page::new(),
        None => Page::new()
            .heading("Won and lost on these sheets")
            .then(money::won_tables(&review.won)),
    };
    let panels =
        Kind::ALL.map(|game| games::of_season(&review.seasons, game).panels(layout.in_full));
    let body = html! {
        div.parts.season {
            @for game in &panels { (panel("wide", &game.leading)) }
            (chart::running("Running points", &review.running))
            (chart::running("Tricks above an average card", &review.form))
            div.wide.flow {
                (panel("", &balances))
                @for game in &panels { @for page in &game.closing { (panel("", page)) } }
            }
            (panel("wide evenings", &evenings(review)))
        }
        @if layout.in_full { (every_sheet(review)) }
    };
    (title, subtitle, body)
}

/// A line for each of the latest evenings, saying who won.
fn evenings(review: &Review) -> Page {
    let sheets = Vec::from_iter(review.sheets.iter().cloned());
    let mut evenings = Vec::from_iter(sheets.chunk_by(|one, next| one.date == next.date));
    let is_cut_short = sheets.len() < review.selected;
    if is_cut_short {
        // Some of the earliest evening's sheets may be missing.
        evenings.pop();
    }
    let title = if is_cut_short || evenings.len() > MOST_EVENINGS {
        "Who won the latest evenings"
    } else {
        "Who won each evening"
    };
    let rows = evenings
        .iter()
        .take(MOST_EVENINGS)
        .map(|sheets| cells![date::spoken(sheets[0].date), who_led(sheets)]);
    let grid = Grid::new([Column::label(""), Column::text("")])
        .bare()
        .rows(rows);
    if evenings.is_empty() {
        Page::new()
    } else {
        Page::new().heading(title).grid(grid)
    }
}

/// Whoever won most, and the top scores of any drive.
fn who_led(sheets: &[Sheet]) -> String {
    let mut parts = Vec::new();
    for sheet in sheets.iter().rev().filter(|sheet| sheet.is_drive()) {
        let [_, what, _] = history::brief(sheet);
        parts.push(
            sheet
                .annotations
                .title
                .iter()
                .fold(what, |what, title| format!("{title}: {what}")),
        );
    }
    for (unit, accounts) in Balances::of_sheets(sheets).unwrap_or_default().units {
        let order = accounts.ranked(|account| account.won);
        let most = order.first().map_or(0, |(_, account)| account.won);
        let leaders = order
            .iter()
            .filter(|(_, account)| account.won == most)
            .map(|(player, _)| player);
        parts.push(match most {
            0 => "all level".into(),
            _ => format!(
                "{} {}",
                some_of(leaders, 3),
                Amount::new(most, &unit).signed()
            ),
        });
    }
    joined(parts, "; ")
}

fn every_sheet(review: &Review) -> Markup {
    html! {
        h2.part { "The sheets" }
        @if review.sheets.len() < review.selected {
            p.quiet.wide {
                "The latest " (review.sheets.len()) " of " (review.selected)
                ". Choose other dates for the rest."
            }
        }
        @for sheet in &review.sheets {
            (panel("", &sheet::show_in_full(sheet)))
            @if sheet.is_open() { (games::of(sheet).handouts(sheet)) }
        }
    }
}
