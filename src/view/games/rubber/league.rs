//! Statistics that tell luck from play.

use super::{player, records};
use crate::games::rubber::league::{League, Player};
use crate::table::Name;
use crate::view::games::{Panels, SeasonView};
use crate::view::layout::page::cells;
use crate::view::review::stats::{self, percent};
use crate::view::{Column, Extent, Grid, Page, PlayerRank};
use crate::words::{count, joined, signed};

/// The number of partnerships in a report that is not in full.
const BEST_PAIRS: usize = 10;
/// The number of partnerships in the short table, so that a league of six fits a 24-line terminal.
const VERY_BEST_PAIRS: usize = 3;

impl SeasonView for League {
    fn ranking(&self) -> Vec<PlayerRank<'_>> {
        stats::ranking(self.table(), |Player { record, .. }| {
            (
                signed(record.points),
                count(record.rubbers, "rubber"),
                cells![signed(record.points), record.rubbers, record.share.won],
            )
        })
    }

    fn highlights(&self, subject: &Name) -> Vec<(&'static str, String)> {
        let best = self
            .partners_of(subject)
            .into_iter()
            .next()
            .map(|(partner, record)| {
                format!(
                    "{partner}: {} in {}",
                    signed(record.points),
                    count(record.rubbers, "rubber")
                )
            });
        let form = self
            .player(subject)
            .filter(|player| !player.form.is_empty())
            .map(|player| {
                let each = player
                    .form
                    .iter()
                    .map(|won| if *won { "won" } else { "lost" });
                joined(each, ", ")
            });
        let facts = [("Best partner", best), ("Form, the latest last", form)];
        facts
            .into_iter()
            .filter_map(|(title, fact)| Some((title, fact?)))
            .collect()
    }

    fn record(&self, subject: &Name, in_full: bool) -> Page {
        let record = |player| player::record(subject, player, self, in_full);
        self.player(subject).map(record).unwrap_or_default()
    }

    fn page(&self, subject: Option<&Name>) -> Page {
        self.page_within(
            subject,
            Extent {
                in_full: true,
                most: usize::MAX,
            },
        )
    }

    fn page_within(&self, subject: Option<&Name>, Extent { in_full, most }: Extent) -> Page {
        if self.rubbers == 0 {
            return Page::new();
        }
        if let Some(name) = subject
            && let Some(record) = self.player(name)
        {
            return player::page(name, record, self, in_full);
        }
        if !in_full {
            let best = partnerships(self, VERY_BEST_PAIRS);
            return standings(self, most)
                .heading("Best partnerships")
                .grid(Grid {
                    left_out: 0,
                    ..best
                });
        }
        standings(self, most)
            .heading("Partnerships")
            .grid(partnerships(self, most))
            .then(luck(self, most))
            .then(trumps(self))
    }

    fn panels(&self, in_full: bool) -> Panels {
        if self.rubbers == 0 {
            return Panels::default();
        }
        let pairs = partnerships(self, if in_full { usize::MAX } else { BEST_PAIRS });
        let title = match pairs.left_out {
            0 => "Partnerships".into(),
            _ => format!("The best {BEST_PAIRS} partnerships"),
        };
        let pairs = Page::new().heading(title).grid(pairs);
        Panels {
            leading: standings(self, usize::MAX),
            closing: vec![pairs, luck(self, usize::MAX), trumps(self)],
        }
    }
}

fn standings(league: &League, most: usize) -> Page {
    let [who, rubbers, won, lost, unfinished, share, points, each] = records::columns("Player");
    let share = share.footnote(
        "The share is of those won or lost. Where its range takes in 50%, chance could explain it.",
    );
    let form = Column::label("Last five").spare(3);
    let mut grid = Grid::new([
        who, rubbers, won, lost, unfinished, share, points, each, form,
    ]);
    let table = league.table();
    for (name, player) in table.iter().take(most) {
        grid.row(
            records::row(name, &player.record)
                .into_iter()
                .chain([player.form_in_letters()]),
        );
    }
    let title = format!("League table, over {}", count(league.rubbers, "rubber"));
    Page::new().heading(title).grid(grid.out_of(table.len()))
}

fn partnerships(league: &League, most: usize) -> Grid {
    let all = league.partnerships();
    let pairs = all
        .iter()
        .take(most)
        .map(|(pair, record)| (joined(*pair, " & "), *record));
    records::grid("Partners", pairs).out_of(all.len())
}

/// Honours, which the cards decide, beside tricks.
fn luck(league: &League, most: usize) -> Page {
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
    let mut table = league.table();
    table.retain(|(_, player)| player.deals.played > 0);
    for (name, Player { deals, .. }) in table.iter().take(most) {
        let tricks = deals.tricks_a_deal().unwrap_or_default();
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
    Page::new()
        .heading("Luck and play")
        .grid(grid.out_of(table.len()))
        .quiet(note)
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
