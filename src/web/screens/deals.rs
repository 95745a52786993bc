//! The sheet as it is written: the standings, a grid of its deals, and a chart.

use maud::{Markup, html};

use crate::app::{App, Result, Role};
use crate::games::{EntryPosition, Partners, Sheet};
use crate::reports::Running;
use crate::table::{Name, date};
use crate::view::html::{blocks, blocks_leading, suited};
use crate::view::{self, DealCell, DealRow, Page, Score, games};
use crate::web::frame::Screen;
use crate::web::labels::Labels;
use crate::web::request::Request;
use crate::web::{games::pad, parts, paths};
use crate::words::{capitalised, joined};

/// With more columns than this, each is headed by its disc alone.
const MOST_NAMED: usize = 5;
/// With more figures than this across a row, a phone scrolls the grid sideways.
const MOST_FIGURES: usize = 22;

pub fn written(app: &mut App, request: &Request) -> Result<Screen> {
    let sheet = request.sheet(app)?;
    let (view, labels) = (games::of(&sheet), Labels::of_sheet(app, &sheet)?);
    let (board, keeps) = (view.scoreboard(&sheet), request.role.may_keep(sheet.kind()));
    let corrects = keeps && pad(&sheet, EntryPosition::Before(0)).is_some();
    let path = |part: &str| paths::within(sheet.number, part);
    let has_sides = sheet.description().partners == Partners::Fixed;
    let deals = html! {
        @if board.scores.is_empty() {
            @let lead = |number: usize| html! {
                @if corrects { a.lead href=(path(&format!("deal/{number}"))) aria-label={ "Correct deal " (number) } { (number) } }
                @else { (number) }
            };
            section.card { (blocks_leading(&view.entries(&sheet), &lead)) }
        } @else {
            // A rubber's sides stay over their columns, and once it is over only its result counts.
            @if !has_sides { (parts::standings(&board, &labels)) }
            @else if sheet.is_open() { (parts::scoreboard(&board, &labels)) }
            (grid(&sheet, &board.scores, &labels, corrects))
        }
        @if sheet.game.entry_count() == 0 { p { "Nothing has been written on it yet." } }
    };
    let about = html! {
        @if !sheet.is_open() || board.scores.is_empty() { (parts::card(&view::sheet::standing(&sheet))) }
        @if !sheet.is_drive() { (chart(&sheet, &labels)) }
        section.card {
            h2 { (sheet.company()) }
            p.quiet { (date::spoken(sheet.date)) " · " (super::rules::terms(&sheet, request.role)) }
            (blocks(&Page::new().lines(view::sheet::annotations(&sheet))))
            div.buttons {
                a.button href=(path("rules")) { "Rules" }
                @if request.role > Role::Watch { (parts::print_link(&path("print"))) }
                @if keeps {
                    a.button href=(path("people")) { "People" }
                    a.button href=(path("more")) { "End or change" }
                }
            }
        }
    };
    let back = if sheet.is_open() { "Score" } else { "Result" };
    Ok(Screen::titled(
        view::sheet::name(&sheet),
        Some((back, &paths::sheet(sheet.number))),
        parts::columns(deals, about),
    ))
}

fn chart(sheet: &Sheet, labels: &Labels) -> Markup {
    let (view, scores) = (games::of(sheet), sheet.game.scores(sheet.seating()));
    let ends = scores.deals.first().zip(scores.deals.last());
    let ends = ends.map(|(first, last)| {
        [first.0, last.0].map(|index| capitalised(&view.entry_name(sheet, index)))
    });
    let running = Running {
        ends,
        ..Running::of_deals(scores)
    };
    parts::chart(&format!("Running {}", view.scored_in()), &running, labels)
}

pub fn grid(sheet: &Sheet, scores: &[Score], labels: &Labels, corrects: bool) -> Markup {
    let view = games::of(sheet);
    let (deals, explanations) = (view.deal_grid(sheet), view.explanations(sheet));
    // A rubber's two sides leave room for the trumps and tricks to have a column.
    let has_sides = sheet.description().partners == Partners::Fixed;
    let cells = deals.rows.iter().flat_map(|row| &row.cells);
    let longest = cells.map(|cell| cell.figure.chars().count()).max();
    let is_wide = longest.unwrap_or(0) * scores.len() > MOST_FIGURES;
    html! {
        div.deals.wide[is_wide] {
            table {
                thead { tr {
                    th scope="col" { "Deal" }
                    @if has_sides { th scope="col" { "Tricks" } }
                    @for Score { who, .. } in scores { th scope="col" abbr=(joined(who, " & ")) { (heading(who, labels, scores.len())) } }
                } }
                tbody {
                    @for DealRow { entry, number, about, marks, cells } in &deals.rows {
                        @let name = entry.map(|index| view.entry_name(sheet, index));
                        tr.total[entry.is_none()] {
                            th scope="row" colspan=[entry.is_none().then_some(1 + usize::from(has_sides))] {
                                @match &name {
                                    Some(name) => button type="button" data-unfolds aria-expanded="false" {
                                        span.unseen { (capitalised(name)) }
                                        b aria-hidden="true" { (number) } @if !has_sides && !about.is_empty() { " " small { (suited(about)) } }
                                    },
                                    None => (about),
                                }
                            }
                            @if has_sides && entry.is_some() { td { (suited(about)) @if !marks.is_empty() { br; small { (marks.join(", ")) } } } }
                            @for one in cells { (cell(one)) }
                        }
                        @if let Some((index, name)) = entry.zip(name) {
                            tr.why { td colspan=(1 + usize::from(has_sides) + scores.len()) {
                                p { (suited(&explanations[index])) }
                                @if corrects {
                                    a.button href=(paths::within(sheet.number, format!("deal/{}", index + 1))) { "Correct " (name) }
                                }
                            } }
                        }
                    }
                }
            }
        }
        @if !deals.rows.is_empty() {
            p.quiet { (deals.legend) " Tap a deal to see how it scored" @if corrects { ", or to correct it" } "." }
        }
    }
}

fn heading(who: &[Name], labels: &Labels, columns: usize) -> Markup {
    html! {
        @match who {
            [player] if columns > MOST_NAMED => { (labels.disc(player)) span.unseen { (player) } },
            [player] => { (labels.disc(player)) (labels.fitted(player)) },
            partners => (labels.short(partners)),
        }
    }
}

fn cell(
    DealCell {
        figure,
        aside,
        is_made,
    }: &DealCell,
) -> Markup {
    html! {
        td.made[*is_made == Some(true)].missed[*is_made == Some(false)] {
            b { (figure) }
            @if !aside.is_empty() { " " small { (aside) @if *is_made == Some(true) { "✓" } } }
        }
    }
}
