//! Results as plain text, for a chat or a newsletter. A phone's font is not monospaced, so nothing
//! is boxed or lined up.

use super::seasons;
use crate::app::{Evening, Reviewed, Settlement};
use crate::games::{Kind, Rules, Sheet, Status};
use crate::money::{Amount, Transfer, Unit};
use crate::reports::{Balances, Review, Seasons};
use crate::table::{Text, date};
use crate::view::sheet::evening;
use crate::view::{Look, Page, games, money};
use crate::words::capitalised;

const PHONE: Look = Look {
    width: 40,
    wrap: true,
    colour: false,
};

pub fn text(page: &Page) -> String {
    PHONE.render(page).trim_end().to_owned() + "\n"
}

/// A message with its group's name above it, if the scorebook has several groups.
pub fn of_group(group: Option<&Text>, message: Page) -> Page {
    Page::new().lines(group.map(Text::as_str)).then(message)
}

pub fn page(reviewed: &Reviewed, title: Option<&Text>) -> Page {
    match reviewed {
        Reviewed::Sheet(played, settlement) | Reviewed::Evening(played, settlement) => {
            of_evening(played, settlement.as_ref(), title)
        }
        Reviewed::Season(review) => of_season(review, title),
    }
}

pub fn rules(chosen: &Rules, title: Option<&Text>) -> Page {
    let mut page = Page::new().line(title.map_or("The rules of this table", Text::as_str));
    for (topic, text) in games::of_rules(chosen).in_words() {
        page = page.heading(capitalised(topic)).line(text);
    }
    page.gap()
}

/// Every entry, as it is explained.
pub fn deals(reviewed: &Reviewed) -> Page {
    let sheets: Vec<&Sheet> = match reviewed {
        Reviewed::Sheet(played, _) | Reviewed::Evening(played, _) => played.sheets.iter().collect(),
        Reviewed::Season(review) => review.sheets.iter().rev().collect(),
    };
    let mut page = Page::new();
    for sheet in sheets
        .into_iter()
        .filter(|sheet| sheet.status != Status::Void)
    {
        let told = games::of(sheet).explanations(sheet).into_iter().zip(1..);
        page = page
            .heading(crate::view::sheet::title(sheet))
            .lines(told.map(|(told, number)| format!("{number}. {told}")));
    }
    page
}

/// The message for a drive, which has no money and so needs nothing but the sheet.
pub fn of_sheet_alone(sheet: &Sheet) -> Page {
    let name = sheet
        .annotations
        .title
        .as_ref()
        .map_or("Whist", Text::as_str);
    Page::new()
        .line(name)
        .line(date::spoken(sheet.date))
        .gap()
        .then(games::of(sheet).in_message(sheet))
}

pub fn of_evening(played: &Evening, settlement: Option<&Settlement>, title: Option<&Text>) -> Page {
    let own_title = evening::title(played);
    let name = title.or(own_title).map_or("Whist", Text::as_str);
    let mut page = Page::new().line(name).line(date::spoken(played.date)).gap();
    for sheet in played
        .sheets
        .iter()
        .filter(|sheet| sheet.status != Status::Void)
    {
        let stands_apart =
            sheet.is_drive() || (own_title.is_none() && sheet.annotations.title.is_some());
        if stands_apart {
            let heading = sheet
                .annotations
                .title
                .iter()
                .filter(|_| own_title.is_none());
            page = page.gap().lines(heading.map(Text::as_str));
        }
        page = page.then(games::of(sheet).in_message(sheet));
        match sheet.shown_status() {
            Status::Open => page = page.line("(still being played)"),
            Status::Unfinished => page = page.line("(ended early)"),
            Status::Finished | Status::Void => {}
        }
        if stands_apart {
            page = page.gap();
        }
    }
    if evening::has_totals(played) {
        page = page.then(totals(&played.won, "Totals"));
    }
    let mut open = settlement
        .map_or(&played.sheets, |settlement| &settlement.open)
        .clone();
    open.retain(|sheet| sheet.is_open() && sheet.stake.is_some());
    let page = match settlement {
        None => page,
        Some(settlement) if settlement.is_square() => {
            page.gap().line(evening::all_square(settlement))
        }
        Some(settlement) => {
            let lines = settlement
                .clearing
                .transfers
                .iter()
                .chain(&settlement.clearing.with_others);
            let lines =
                lines.map(|Transfer { from, to, amount }| format!("{from} pays {to} {amount}"));
            page.heading(evening::settling_title(settlement))
                .lines(lines)
        }
    };
    page.gap().then(money::left_out(&open, None))
}

fn of_season(review: &Review, title: Option<&Text>) -> Page {
    let name = title
        .or(review.filter.season.as_ref())
        .map_or("Whist", Text::as_str);
    let dates = review
        .dates
        .map(|[first, last]| date::spoken_range(first, last));
    // Points that were played for without a stake are in the tables already.
    let mut staked = review.won.clone();
    staked.units.remove(&Unit::points());
    Page::new()
        .line(name)
        .lines(dates)
        .lines(seasons::champion_line(review))
        .then(tables(&review.seasons))
        .then(totals(&staked, "Won and lost"))
}

/// The ranking of each game that has been played.
pub fn tables(seasons: &Seasons) -> Page {
    let mut page = Page::new();
    for game in Kind::ALL {
        let ranks = games::of_season(seasons, game).ranking();
        if ranks.is_empty() {
            continue;
        }
        let lines = ranks.iter().map(|rank| {
            let place = rank
                .place
                .map_or("Unplaced:".into(), |place| format!("{place}."));
            format!("{place} {} {} ({})", rank.player, rank.figure, rank.played)
        });
        page = page.heading(game.description().title).lines(lines);
    }
    page
}

fn totals(won: &Balances, heading: &str) -> Page {
    let mut page = Page::new();
    for (unit, accounts) in &won.units {
        // Points that are all zero, as after a game that pays nothing, are left out.
        let ranked = accounts.ranked(|account| account.won);
        if *unit == Unit::points() && ranked.iter().all(|(_, account)| account.won == 0) {
            continue;
        }
        let lines = ranked.into_iter().map(|(player, account)| {
            format!("{player} {}", Amount::new(account.won, unit).signed())
        });
        page = if page.is_empty() {
            page.heading(heading)
        } else {
            page.gap()
        }
        .lines(lines);
    }
    page
}
