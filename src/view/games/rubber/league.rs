//! Statistics that tell luck from play.

use super::{player, records};
use crate::games::rubber::league::{League, Player};
use crate::table::Name;
use crate::view::Rank;
use crate::view::games::{Panels, SeasonView};
use crate::view::page::cells;
use crate::view::stats::{self, percent};
use crate::view::{Column, Grid, Page};
use crate::words::{count, joined, signed};

/// A report that is not in full has so many partnerships.
const BEST_PAIRS: usize = 10;

impl SeasonView for League {
    fn ranking(&self) -> Vec<Rank<'_>> {
        stats::ranking(self.table(), |Player { record, .. }| {
            (signed(record.points), count(record.rubbers, "rubber"))
        })
    }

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
            .then(partnerships(self, usize::MAX))
            .then(luck(self))
            .then(trumps(self))
    }

    fn panels(&self, in_full: bool) -> Panels {
        if self.rubbers == 0 {
            return Panels::default();
        }
        let pairs = partnerships(self, if in_full { usize::MAX } else { BEST_PAIRS });
        Panels {
            leading: standings(self),
            closing: vec![pairs, luck(self), trumps(self)],
        }
    }
}

fn standings(league: &League) -> Page {
    let [who, rubbers, won, share, points, each] = records::columns("Player");
    let share = share.footnote("Where a range takes in 50%, chance alone could explain the share.");
    let form = Column::label("Form")
        .spare(2)
        .footnote("Form is the last five, latest on the right.");
    let mut grid = Grid::new([who, rubbers, won, share, points, each, form]);
    for (name, player) in league.table() {
        grid.row(
            records::row(name, &player.record)
                .into_iter()
                .chain([player.form_in_letters()]),
        );
    }
    let title = format!("League table, over {}", count(league.rubbers, "rubber"));
    let page = Page::new().heading(title).grid(grid);
    if league.unfinished == 0 {
        return page;
    }
    page.quiet(format!(
        "{} ended early, neither won nor lost.",
        count(league.unfinished, "rubber")
    ))
}

fn partnerships(league: &League, most: usize) -> Page {
    let all = league.partnerships();
    let title = if all.len() > most {
        format!("The best {most} partnerships")
    } else {
        "Partnerships".into()
    };
    let pairs = all
        .into_iter()
        .take(most)
        .map(|(pair, record)| (joined(pair, " & "), record));
    Page::new()
        .heading(title)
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
