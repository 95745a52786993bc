//! How a tally is shown: its sheet, its rules and its table of a season.

use super::standings::{self, Figure};
use super::{BlankSheet, Brief, RulesView, SeasonView, SheetView, uncounted};
use crate::games::Wins;
use crate::games::common::pays::{Pays, Standing};
use crate::games::tally::{Entry, Paying, Rules, Season, Tally};
use crate::games::{Likeness, Scoring, Sheet};
use crate::table::Name;
use crate::view::layout::page::cells;
use crate::view::review::stats;
use crate::view::{Column, Grid, Page, PlayerRank, Score, Scoreboard};
use crate::words::{capitalised, count, joined, signed};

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

    /// " · to 100", or nothing.
    fn aim(&self) -> String {
        joined(
            self.rules.target().map(|target| format!(" · to {target}")),
            "",
        )
    }

    fn lead(&self, sheet: &Sheet) -> String {
        let lead = standings::top(
            sheet,
            &self.standings_of(sheet),
            ["leads", "lead"],
            self.figure(),
        );
        lead.unwrap_or("nobody has scored yet".into()) + &self.aim()
    }
}

impl SheetView for Tally {
    fn explanations(&self, sheet: &Sheet) -> Vec<String> {
        let explain = |entry: &Entry| {
            let scored = sheet
                .scorers()
                .into_iter()
                .filter(|seats| entry.of(seats[0]) != 0);
            let each = scored.map(|seats| {
                format!(
                    "{} {}",
                    joined(sheet.named(&seats), " & "),
                    signed(entry.of(seats[0]))
                )
            });
            if entry.points.is_empty() {
                "Nobody scored.".into()
            } else {
                joined(each, ", ") + "."
            }
        };
        self.judged()
            .map(|entry| entry.map_or_else(|why| uncounted(&why), explain))
            .collect()
    }

    /// Running totals, unless there are too many players for each to have a column.
    fn entries(&self, sheet: &Sheet) -> Page {
        let columned = if sheet.is_crowd() {
            Vec::new()
        } else {
            sheet.scorers()
        };
        let mut columns = vec![Column::figure("#")];
        columns.extend(
            columned
                .iter()
                .map(|seats| Column::figure(joined(sheet.named(seats), " & "))),
        );
        columns.push(if sheet.is_crowd() {
            Column::text("Points")
        } else {
            Column::note("On that deal")
        });
        let (mut grid, mut totals) = (Grid::new(columns), vec![0; columned.len()]);
        for ((number, entry), explanation) in (1..).zip(self.judged()).zip(self.explanations(sheet))
        {
            let mut row = Vec::new();
            for (seat, total) in totals.iter_mut().enumerate() {
                *total += entry.as_ref().map_or(0, |entry| entry.of(seat));
                row.push(if entry.is_ok() {
                    self.figure()(*total)
                } else {
                    "–".into()
                });
            }
            row.push(explanation);
            grid.numbered(number, row);
        }
        let page = Page::new().grid(grid);
        if sheet.is_crowd() && sheet.is_open() {
            return page.then(standings::table(
                sheet,
                &self.standings_of(sheet),
                self.figure(),
            ));
        }
        if self.entries.is_empty() || sheet.is_crowd() {
            return page;
        }
        page.quiet("The figures are the totals so far.")
    }

    fn position(&self, sheet: &Sheet) -> Page {
        Page::new().strong(if sheet.is_crowd() {
            format!(
                "{} · {}",
                count(self.entries.len(), "entry"),
                self.lead(sheet)
            )
        } else {
            standings::in_a_line(sheet, &self.standings_of(sheet), self.figure()) + &self.aim()
        })
    }

    fn scoreboard(&self, sheet: &Sheet) -> Scoreboard {
        let mut board = Scoreboard {
            scores: Vec::new(),
            notes: vec![self.lead(sheet)],
        };
        if !sheet.is_crowd() {
            for (who, standing) in standings::scorers(sheet, &self.standings_of(sheet)) {
                board.scores.push(Score {
                    who,
                    figure: self.figure()(standing.score),
                    aside: if standing.has_left { "left" } else { "" }.into(),
                    rank: standings::rank(standing),
                });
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
        let verbs = match self.rules.wins {
            Wins::Highest => ["is top", "are top"],
            Wins::Lowest => ["wins", "win"],
        };
        let Some(top) = standings::top(sheet, &totals, verbs, self.figure()) else {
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
        self.rules.pays == Paying::Points && self.rules.wins == Wins::Highest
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
        if self.rules.partners {
            let figure = if self.rules.pays == Paying::Points {
                -6
            } else {
                2
            };
            let meaning = format!(
                "{one} and {} scored 6 each; `ns` and `ew` will do too",
                present[2]
            );
            return vec![(
                format!("{} 6 {} {figure}", one.typed(), other.typed()),
                meaning,
            )];
        }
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
        let target = joined(self.target().map(|target| format!(" to {target}")), "");
        let partners = if self.partners {
            ", in partnerships"
        } else {
            ""
        };
        let wins = if self.wins == Wins::Lowest {
            ", lowest wins"
        } else {
            ""
        };
        format!("a tally of points{target}{partners}{wins}, {paid}")
    }

    fn as_offer(&self, likeness: &Likeness) -> String {
        capitalised(&if likeness.changes.is_empty() {
            self.gist()
        } else {
            self.brief(likeness)
        })
    }

    fn in_summary(&self, _: &Likeness) -> String {
        capitalised(&self.gist())
            + if self.partners {
                ", in partnerships"
            } else {
                ""
            }
    }

    fn in_words(&self) -> Vec<(&'static str, String)> {
        let who = if self.partners {
            "Two partnerships play any game. The table works out each deal's points, and a figure for \
             one partner is both partners'."
        } else {
            "Two to 200 play any game. The table works out each deal's points, and anyone who is left \
             out has none."
        };
        let play = match self.target() {
            Some(target) => {
                format!("{who} It ends after the deal with which any total reaches {target}.")
            }
            None => format!("{who} It runs until it is ended."),
        };
        let best = if self.wins == Wins::Lowest {
            "lowest"
        } else {
            "highest"
        };
        let paying = match self.pays {
            Paying::Points => {
                "The points themselves are paid, so each deal's must sum to zero. With up to four \
                 players, name only the winners or only the losers, and the rest share the \
                 opposite."
            }
            Paying::ByTotals(pays) => pays.in_words(),
        };
        vec![
            ("Play", play),
            (
                "Winning",
                format!(
                    "The {best} total is top, and equals share. Someone who has left cannot be."
                ),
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
