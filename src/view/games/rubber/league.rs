//! Statistics that tell luck from play.

use super::{player, records};
use crate::games::rubber::league::{League, Player};
use crate::table::Name;
use crate::view::games::{Panels, SeasonView};
use crate::view::page::cells;
use crate::view::stats::percent;
use crate::view::{Column, Grid, Page};
use crate::words::{count, joined};

impl SeasonView for League {
    fn page(&self, subject: Option<&Name>) -> Page {
        if self.rubbers == 0 {
            return Page::new();
        }
        if let Some(name) = subject
            && let Some(record) = self.player(name)
        {
            return player::page(name, record, self);
        }
        standings(self)
            .then(partnerships(self))
            .then(luck(self))
            .then(trumps(self))
    }

    fn panels(&self) -> Panels {
        if self.rubbers == 0 {
            return Panels::default();
        }
        Panels {
            leading: standings(self),
            after_chart: partnerships(self),
            before_balances: trumps(self),
            closing: vec![luck(self)],
        }
    }
}

fn standings(league: &League) -> Page {
    let mut grid = Grid::new(
        records::columns("Player")
            .into_iter()
            .chain([Column::label("Form").spare(2)]),
    );
    for (name, player) in league.table() {
        grid.row(
            records::row(name, &player.record)
                .into_iter()
                .chain([player.form_in_letters()]),
        );
    }
    let mut note = String::from(
        "Where a range takes in 50%, chance alone could explain the share. Form is the last five, \
         latest on the right.",
    );
    if league.unfinished > 0 {
        note += &format!(
            " {} ended early, neither won nor lost.",
            count(league.unfinished, "rubber")
        );
    }
    let title = format!("League table, over {}", count(league.rubbers, "rubber"));
    Page::new().heading(title).grid(grid).quiet(note)
}

fn partnerships(league: &League) -> Page {
    let pairs = league
        .partnerships()
        .into_iter()
        .map(|(pair, record)| (joined(pair, " & "), record));
    Page::new()
        .heading("Partnerships")
        .grid(records::grid("Partners", pairs))
}

/// Honours, which the cards decide, beside tricks.
fn luck(league: &League) -> Page {
    let Some(luck) = league.deals.luck() else {
        return Page::new();
    };
    let mut grid = Grid::new([
        Column::text("Player"),
        Column::figure("Tricks\na deal").spare(1),
        Column::figure("Points\nscored"),
        Column::figure("By\nhonours"),
        Column::figure("Part").spare(2),
        Column::figure("Honours\nagainst").spare(3),
    ]);
    for (name, Player { deals, .. }) in league.table() {
        let Some(tricks) = deals.tricks_a_deal() else {
            continue;
        };
        let part = deals.luck().map_or_else(|| "–".into(), percent);
        grid.row(cells![
            name,
            format!("{tricks:.2}"),
            deals.scored,
            deals.by_honours,
            part,
            deals.honours_against
        ]);
    }
    let mut note = format!(
        "Honours made {} of the points scored towards game, and are pure luck: one side or the \
         other is dealt three or four on 61% of deals.",
        percent(luck)
    );
    if league.bare > 0 {
        note += &format!(
            " Left out: {} known only by the result.",
            count(league.bare, "rubber")
        );
    }
    Page::new().heading("Luck and play").grid(grid).quiet(note)
}

fn trumps(league: &League) -> Page {
    if league.deals.played == 0 {
        return Page::new();
    }
    let mut grid = Grid::new([
        Column::label("Trumps"),
        Column::figure("Deals"),
        Column::figure("Odd tricks\na deal"),
        Column::figure("Honours\nclaimed"),
    ]);
    for (suit, trump) in league.by_trump() {
        if trump.deals == 0 {
            grid.row(cells![suit.label(), 0]);
            continue;
        }
        let [odd, honours] = [trump.odd_tricks, trump.honours_claimed]
            .map(|all| f64::from(all) / f64::from(trump.deals));
        grid.row(cells![
            suit.label(),
            trump.deals,
            format!("{odd:.2}"),
            percent(honours)
        ]);
    }
    Page::new().heading("Trumps").grid(grid)
}
