//! How a tally is shown: its sheet, its rules and its table of a season.

use super::standings::{self, Figure};
use super::{BlankSheet, Brief, RulesView, SeasonView, SheetView, uncounted};
use crate::games::common::pays::{Pays, Standing};
use crate::games::tally::{Entry, Paying, Rules, Season, Tally};
use crate::games::{Likeness, Scoring, Sheet};
use crate::table::Name;
use crate::view::layout::page::cells;
use crate::view::review::stats;
use crate::view::{Column, Grid, Page, PlayerRank, Score, Scoreboard};
use crate::words::{count, joined, signed};

impl Tally {
    /// How scores are written. Points paid as they stand are won or lost, so they have signs.
    fn figure(&self) -> Figure {
        match self.rules.pays {
            Paying::Points => signed,
            Paying::ByTotals(_) => |score| score.to_string(),
        }
    }

    fn standings_of(&self, sheet: &Sheet) -> Vec<Standing> {
        self.standings(sheet.players.len())
    }

    fn explain(&self, entry: &Entry, players: &[Name]) -> String {
        if let Err(why) = self.check(entry) {
            return uncounted(&why);
        }
        if entry.points.is_empty() {
            return "Nobody scored.".into();
        }
        let each = entry
            .points
            .iter()
            .map(|(seat, points)| format!("{} {}", players[*seat], signed(*points)));
        joined(each, ", ") + "."
    }

    fn lead(&self, sheet: &Sheet) -> String {
        let lead = standings::top(
            sheet,
            &self.standings_of(sheet),
            ["leads", "lead"],
            self.figure(),
        );
        lead.unwrap_or("nobody has scored yet".into())
    }
}

impl SheetView for Tally {
    fn explanations(&self, sheet: &Sheet) -> Vec<String> {
        self.entries
            .iter()
            .map(|entry| self.explain(entry, &sheet.players))
            .collect()
    }

    /// Running totals, unless there are too many players for each to have a column.
    fn entries(&self, sheet: &Sheet) -> Page {
        let columned = if sheet.is_crowd() {
            &[]
        } else {
            &sheet.players[..]
        };
        let mut columns = vec![Column::figure("#")];
        columns.extend(
            columned
                .iter()
                .map(|player| Column::figure(player.as_str())),
        );
        columns.push(if sheet.is_crowd() {
            Column::text("Points")
        } else {
            Column::note("On that deal")
        });
        let (mut grid, mut totals) = (Grid::new(columns), vec![0; columned.len()]);
        for (index, entry) in self.entries.iter().enumerate() {
            let counts = self.check(entry).is_ok();
            let mut row = Vec::new();
            for (seat, total) in totals.iter_mut().enumerate() {
                *total += if counts { entry.of(seat) } else { 0 };
                row.push(if counts {
                    self.figure()(*total)
                } else {
                    "–".into()
                });
            }
            row.push(self.explain(entry, &sheet.players));
            grid.numbered(index + 1, row);
        }
        let page = Page::new().grid(grid);
        if sheet.is_crowd() && sheet.is_open() {
            return page.then(standings::table(
                sheet,
                &self.standings_of(sheet),
                self.figure(),
            ));
        }
        page
    }

    fn position(&self, sheet: &Sheet) -> Page {
        Page::new().strong(if sheet.is_crowd() {
            format!(
                "{} · {}",
                count(self.entries.len(), "entry"),
                self.lead(sheet)
            )
        } else {
            standings::in_a_line(sheet, &self.standings_of(sheet), self.figure())
        })
    }

    fn scoreboard(&self, sheet: &Sheet) -> Scoreboard {
        let mut board = Scoreboard {
            scores: Vec::new(),
            notes: vec![self.lead(sheet)],
        };
        if !sheet.is_crowd() {
            for (player, standing) in sheet.players.iter().zip(self.standings_of(sheet)) {
                let aside = if standing.has_left { "left" } else { "" };
                board.scores.push(Score::of(
                    player,
                    self.figure()(standing.score),
                    aside,
                    standings::rank(standing),
                ));
            }
        }
        board
    }

    fn displays(&self, sheet: &Sheet) -> Vec<Page> {
        vec![if sheet.is_crowd() {
            standings::table(sheet, &self.standings_of(sheet), self.figure())
        } else {
            SheetView::entries(self, sheet)
        }]
    }

    fn result(&self, sheet: &Sheet) -> Page {
        let totals = self.standings_of(sheet);
        let Some(top) = standings::top(sheet, &totals, ["is top", "are top"], self.figure()) else {
            return Page::new().strong("The tally was ended with nothing on it.");
        };
        let page = Page::new().news(format!("{top}."));
        match self.rules.pays {
            // The winnings, which follow, are the scores.
            Paying::Points => page,
            Paying::ByTotals(_) => page.then(standings::table(sheet, &totals, self.figure())),
        }
    }

    fn is_won_on_winnings(&self) -> bool {
        self.rules.pays == Paying::Points
    }

    fn in_message(&self, sheet: &Sheet) -> Page {
        standings::message(sheet, &self.standings_of(sheet), self.figure())
    }

    fn in_brief(&self, sheet: &Sheet) -> Brief {
        standings::brief(sheet, &self.standings_of(sheet), self.figure())
    }

    fn examples(&self, sheet: &Sheet) -> Vec<(String, String)> {
        let present = sheet.named(&self.present(sheet.players.len()));
        let (one, other) = (present[0], present[1]);
        let mut examples = vec![(
            format!("{} 6 {} -6", one.typed(), other.typed()),
            format!("{one} scored 6 and {other} lost 6, and anyone else has none"),
        )];
        if self.rules.pays == Paying::Points && present.len() <= 4 {
            examples.push((
                format!("{} +6", one.typed()),
                format!("{one} won 6, which the others share"),
            ));
        }
        examples
    }

    fn scored_in(&self) -> &'static str {
        "scores"
    }
}

impl RulesView for Rules {
    fn gist(&self) -> String {
        "a tally of points, for any other whist".into()
    }

    fn brief(&self, _: &Likeness) -> String {
        let paid = match self.pays {
            Paying::Points => "paid as they stand",
            Paying::ByTotals(Pays::Winner) => "with a point to the winner from each",
            Paying::ByTotals(Pays::Difference) => "paid by their differences",
            Paying::ByTotals(Pays::Nothing) => "with nothing to pay",
        };
        format!("a tally of points, {paid}")
    }

    fn in_words(&self) -> Vec<(&'static str, String)> {
        let play = "Two to 200 play any game. The table works out each deal's points, and anyone \
                    who is left out has none. It runs until it is ended.";
        let paying = match self.pays {
            Paying::Points => {
                "The points themselves are paid, so each deal's must sum to zero. With up to four \
                 players, name only the winners or only the losers, and the rest share the \
                 opposite."
            }
            Paying::ByTotals(pays) => pays.in_words(),
        };
        vec![
            ("Play", play.into()),
            (
                "Winning",
                "The highest total is top, and equals share. Someone who has left cannot be."
                    .into(),
            ),
            ("Paying", paying.into()),
        ]
    }

    fn blank_sheet(&self) -> BlankSheet {
        BlankSheet {
            fields: &["Date", "Game", "Stake"],
            columns: [vec!["Deal"], vec![""; 8]].concat(),
            rows: BlankSheet::numbered(1..=24),
        }
    }
}

impl SeasonView for Season {
    fn ranking(&self) -> Vec<PlayerRank<'_>> {
        stats::ranking(self.table(), |record| {
            let mut figure = signed(record.points);
            if record.score != record.points {
                figure += &format!(", scoring {}", record.score);
            }
            (
                figure,
                count(record.tallies, "tally"),
                cells![signed(record.points), record.tallies, record.won],
            )
        })
    }

    fn page(&self, subject: Option<&Name>) -> Page {
        let columns = ["Tallies", "Top", "Score", "Points"].map(Column::figure);
        stats::by_player(
            Tally::DESCRIPTION.title,
            columns,
            self.table(),
            subject,
            |record| {
                cells![
                    record.tallies,
                    record.won,
                    record.score,
                    signed(record.points)
                ]
            },
        )
    }
}
