//! The pieces that several screens share.

use maud::{Markup, html};

use super::labels::Labels;
use super::{paths, remedy};
use crate::app::Error;
use crate::games::{Fingerprint, Incident, Sheet, Status};
use crate::money::{Amount, Unit};
use crate::reports::{Balances, Running};
use crate::view::games::{self, Brief};
use crate::view::html::{self, blocks, suited};
use crate::view::review::{history, share};
use crate::view::{Page, Score, Scoreboard};
use crate::words::{capitalised, count};

pub const MOST_ROWS: usize = 200;

/// Where the script says what is unsent, saved or refused.
pub fn status() -> Markup {
    html! { div #status role="status" data-kept {} }
}

pub fn card(page: &Page) -> Markup {
    html! { @if !page.is_empty() { section.card { (blocks(page)) } } }
}

/// Warnings that must not be missed.
pub fn notices(notices: &[String]) -> Markup {
    html! { @if !notices.is_empty() { div.card.dispute { @for notice in notices { p.strong { (notice) } } } } }
}

/// Two parts of a screen, which stand side by side where there is room.
pub fn columns(first: Markup, second: Markup) -> Markup {
    html! { div.columns { div { (first) } div { (second) } } }
}

/// A card that opens at a tap.
pub fn folded(title: &str, content: Markup) -> Markup {
    html! { details.card { summary { (title) } (content) } }
}

/// A result as plain text, with a button that copies it.
pub fn to_copy(message: &Page) -> Markup {
    let text = share::text(message);
    html! {
        details.copying {
            summary { "To paste into a chat" }
            div.buttons { button type="button" data-copy data-share { "Share" } button type="button" data-copy { "Copy" } }
            @let rows = text.lines().count().min(20) + 1;
            textarea.message readonly rows=(rows) aria-label="The text to copy" { (text) }
        }
    }
}

/// Why what was typed in a form cannot be shown.
pub fn refused(error: &Error) -> Markup {
    html! { div.refused role="alert" { (remedy::told(error)) } }
}

/// A form that sends a change. `says` names the change while it is unsent; with `None`, the
/// button's label does.
pub fn change(path: &str, seen: Fingerprint, says: Option<&str>, controls: Markup) -> Markup {
    html! { form method="post" action=(path) data-seen=(seen) data-says=[says] { (controls) } }
}

/// Like `change`, for one that does not depend on what its sender has seen.
pub fn sending(path: &str, says: Option<&str>, controls: Markup) -> Markup {
    html! { form method="post" action=(path) data-says=[says] { (controls) } }
}

/// A button that sends a change by itself, as a reply may offer one.
pub fn offer(label: &str, path: &str, seen: Fingerprint, fields: &[(&str, &str)]) -> Markup {
    let fields = paths::encoded(fields.iter().copied());
    html! { button type="button" data-sends=(path) data-seen=(seen) value=(fields) { (label) } }
}

pub fn print_link(path: &str) -> Markup {
    html! { a.button href=(path) { "Print" } }
}

/// The totals of a game with partners face each other; any others stand in a row.
pub fn scoreboard(board: &Scoreboard, labels: &Labels) -> Markup {
    let has_sides = board.scores.iter().any(|score| score.who.len() > 1);
    // Six or more stand in two rows, so that their names can be read.
    let abreast = if board.scores.len() > 5 {
        board.scores.len().div_ceil(2)
    } else {
        board.scores.len()
    };
    html! {
        div.board.sides[has_sides] {
            @if !board.scores.is_empty() {
                ul data-abreast=(abreast) {
                    @for Score { who, figure, aside, .. } in &board.scores {
                        @let who = labels.short(who);
                        @if has_sides {
                            li { div { (who) " " small { (aside) } } " " b { (figure) } }
                        } @else {
                            li { (who) " " b { (figure) } " " small { (aside) } }
                        }
                    }
                }
            }
            p { (suited(&capitalised(&board.notes.join(" · ")))) }
        }
    }
}

/// A place in a table. The leader has a star, unless all are level.
pub fn place(place: usize, has_leader: bool) -> Markup {
    html! {
        @if place == 1 && has_leader { span.place.leader role="img" aria-label="1, in the lead" { "★" } }
        @else { span.place { (place) } }
    }
}

pub fn standings(board: &Scoreboard, labels: &Labels) -> Markup {
    let standings = board.standings();
    let has_leader = standings.iter().any(|(place, _)| *place > 1);
    html! {
        ol.standings aria-label="Standings" {
            @for (number, Score { who, figure, aside, .. }) in standings {
                li {
                    (place(number, has_leader))
                    @if let [player] = &who[..] { (labels.disc(player)) }
                    span.who { (labels.short(who)) @if !aside.is_empty() && board.scores.len() <= 4 { " " small { (aside) } } }
                    b { (figure) }
                }
            }
        }
    }
}

/// What each player won, the most first.
pub fn winnings(won: &Balances, labels: &Labels) -> Markup {
    html! {
        @for (unit, accounts) in &won.units {
            @if won.units.len() > 1 { p.quiet { "In " (unit.name()) } }
            ul.figures {
                @for (player, account) in accounts.ranked(|account| account.won).into_iter().take(MOST_ROWS) {
                    li { (labels.whole(player)) " " (amount(account.won, unit)) }
                }
            }
        }
    }
}

pub fn amount(minor: i64, unit: &Unit) -> Markup {
    html! { b.amount.red[minor < 0] { (Amount::new(minor, unit).signed()) } }
}

/// A sheet in a list: who played, how it went, and what sets it apart.
pub fn sheet_line(sheet: &Sheet, path: &str) -> Markup {
    let Brief { who, mut what, net } = games::of(sheet).in_brief(sheet);
    if sheet.is_open() {
        what = count(sheet.game.entry_count(), "entry") + " so far";
    }
    let status = Some(sheet.shown_status())
        .filter(|status| *status != Status::Finished)
        .map(|status| status.to_string());
    let revoke = sheet.has(Incident::Revoke).then(|| "revoke".into());
    html! {
        a.sheet href=(path) {
            b { (history::titled(sheet, who)) } " "
            small {
                @for tag in status.into_iter().chain(revoke) { span.tag { (capitalised(&tag)) } " " }
                "Sheet " (sheet.number) @if !what.is_empty() { " · " (what) }
            } " "
            @if !sheet.is_open() { span.net { (net) } }
        }
    }
}

/// A chart, with each line in its player's colour.
pub fn chart(title: &str, running: &Running, labels: &Labels) -> Markup {
    html! {
        @if running.steps > 0 { div.card.charted { (html::chart(title, running, &|name| labels.colour(name))) } }
    }
}

/// Cuts each of a page's tables to a length that suits a phone.
pub fn short(page: Page) -> Page {
    page.cut_to(MOST_ROWS, "Print has them all.")
}
