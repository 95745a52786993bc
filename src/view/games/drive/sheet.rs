use maud::{Markup, html};

use super::paper;
use super::tables::{prizes, seating, standings, trumps};
use crate::games::drive::{
    Drive, Entry, Half, Miscount, Movement, Results, partnerships, write_result,
};
use crate::games::{Listed, Sheet, Status};
use crate::table::{BySide, Name, Side};
use crate::view::games::{self, Brief, SheetView, uncounted};
use crate::view::page::cells;
use crate::view::{Column, Grid, Page, Scoreboard};
use crate::words::{all_of, count};

/// The standings, with a warning for each half whose cards do not add up.
fn checked_standings(results: &Results, sheet: &Sheet) -> Page {
    standings(results, sheet).lines(results.miscounts().into_iter().map(Miscount::warning))
}

/// "Ann and Bob", and their total.
fn top(results: &Results, sheet: &Sheet) -> Option<(String, String)> {
    let top = results.prizes().into_iter().next()?;
    Some((all_of(sheet.named(&top.winners)), top.total.to_string()))
}

fn has_not_begun(results: &Results, round: usize) -> bool {
    results.missing_tables(round).len() == results.tables[round - 1].len()
}

impl Drive {
    /// The round or card in hand, and what is awaited of it.
    fn progress(&self, results: &Results, sheet: &Sheet) -> Option<Vec<String>> {
        if let Some((player, half)) = results.next_card() {
            return Some(vec![
                format!("Next: {}'s total for the {half}", sheet.players[player]),
                format!("{} to come", results.missing_cards(half).len()),
            ]);
        }
        let round = results.current_round()?;
        let mut parts = vec![
            format!("Round {round} of {}", self.rules.deals()),
            trumps(self.rules.trump(round)),
        ];
        if !has_not_begun(results, round) {
            let missing = results.missing_tables(round);
            let north = |table: &usize| {
                self.table(round, *table)
                    .map(|seats| format!("{table} ({})", sheet.players[seats[0]]))
                    .unwrap_or_default()
            };
            let tables = if missing.len() == 1 {
                "table"
            } else {
                "tables"
            };
            parts.push(format!(
                "waiting for {tables} {}",
                all_of(missing.iter().map(north))
            ));
        }
        Some(parts)
    }
    fn explain(&self, entry: &Entry, players: &[Name]) -> String {
        match *entry {
            Entry::Card {
                player,
                half,
                tricks,
            } => format!("{}, {half}: {tricks}.", players[player]),
            Entry::Deal {
                round,
                table,
                ns_tricks,
                ref revokes,
            } => {
                let sides = self
                    .table(round, table)
                    .map(|seats| partnerships(seats, players))
                    .unwrap_or_default();
                let tricks = self.rules.after_revokes(ns_tricks, revokes);
                let score =
                    BySide::from_fn(|side| format!("{} {}", sides[side], tricks.seen_by(side)))
                        .joined(", ");
                let penalty = |offender: &Side| {
                    format!(
                        " {} revoked, which cost them {}.",
                        sides[*offender],
                        count(self.rules.revoke_size, "trick")
                    )
                };
                format!(
                    "Round {round}, table {table}: {score}.{}",
                    revokes.iter().map(penalty).collect::<String>()
                )
            }
        }
    }
}

impl SheetView for Drive {
    fn explanations(&self, sheet: &Sheet) -> Vec<String> {
        let outcome = sheet.outcome();
        let explain = |(index, entry)| match outcome.misfit(index) {
            Some(why) => uncounted(why),
            None => self.explain(entry, &sheet.players),
        };
        self.entries.iter().enumerate().map(explain).collect()
    }

    fn entries(&self, sheet: &Sheet) -> Page {
        let mut grid = Grid::new([
            Column::figure("#"),
            Column::label("").spare(1),
            Column::text("Result"),
        ]);
        for (index, explanation) in self.explanations(sheet).iter().enumerate() {
            let trump = match self.entries[index] {
                Entry::Deal { round, .. } => self
                    .rules
                    .trump(round)
                    .map_or("nt".into(), |suit| suit.symbol().to_string()),
                Entry::Card { .. } => String::new(),
            };
            grid.numbered(index + 1, cells![trump, explanation]);
        }
        let entries = Page::new().grid(grid);
        if sheet.status != Status::Open {
            return entries;
        }
        entries.then(checked_standings(&self.results(&sheet.players), sheet))
    }

    fn position(&self, sheet: &Sheet) -> Page {
        let results = self.results(&sheet.players);
        let Some(progress) = self.progress(&results, sheet) else {
            return Page::new();
        };
        let page = Page::new().strong(progress.join(" · "));
        match results.current_round() {
            Some(round) if has_not_begun(&results, round) => page.then(seating(self, sheet, round)),
            _ => page,
        }
    }

    fn scoreboard(&self, sheet: &Sheet) -> Scoreboard {
        let results = self.results(&sheet.players);
        let mut notes = self.progress(&results, sheet).unwrap_or_default();
        if results
            .current_round()
            .is_some_and(|round| has_not_begun(&results, round))
        {
            notes.push("waiting for every table".into());
        }
        Scoreboard {
            scores: Vec::new(),
            notes,
        }
    }

    fn displays(&self, sheet: &Sheet) -> Vec<Page> {
        let results = self.results(&sheet.players);
        if !sheet.is_open() {
            return vec![checked_standings(&results, sheet), prizes(&results, sheet)];
        }
        let seating = results
            .current_round()
            .map(|round| seating(self, sheet, round));
        seating
            .into_iter()
            .chain([checked_standings(&results, sheet)])
            .collect()
    }

    fn result(&self, sheet: &Sheet) -> Page {
        let results = self.results(&sheet.players);
        let title = if results.is_complete() {
            "Final standings"
        } else {
            "The drive was ended early. Standings"
        };
        Page::new()
            .heading(title)
            .then(checked_standings(&results, sheet))
            .then(prizes(&results, sheet))
    }

    fn news(&self, before: &Sheet, sheet: &Sheet) -> Page {
        let results = self.results(&sheet.players);
        let was_interval = Self::within(&before.game)
            .is_some_and(|old| old.results(&before.players).has_all_of(Half::First));
        if was_interval || !results.has_all_of(Half::First) || results.is_complete() {
            return Page::new();
        }
        Page::new()
            .heading("Standings at the interval")
            .then(checked_standings(&results, sheet))
    }

    fn moved(&self, before: &Sheet, sheet: &Sheet) -> Vec<String> {
        let Some(old) = Self::within(&before.game) else {
            return Vec::new();
        };
        let (was, is) = (old.results(&before.players), self.results(&sheet.players));
        let mut moved = Vec::new();
        if let Some(index) = self
            .rounds()
            .iter()
            .zip(old.rounds())
            .position(|(new, old)| new != old)
        {
            moved.push(format!("the rounds from {} on are drawn again", index + 1));
        }
        if sheet.status.counts()
            && top(&is, sheet) != top(&was, before)
            && let Some((winners, total)) = top(&is, sheet)
        {
            moved.push(format!("the top score is now {winners} with {total}"));
        }
        if !was.miscounts().is_empty() && is.miscounts().is_empty() {
            moved.push("the warning about the cards is lifted".into());
        }
        if sheet.status == Status::Open {
            moved.extend(
                is.miscounts()
                    .iter()
                    .map(|miscount| format!("warning: {miscount}")),
            );
        }
        moved
    }

    fn in_brief(&self, sheet: &Sheet) -> Brief {
        let what = match top(&self.results(&sheet.players), sheet) {
            Some((winners, total)) if sheet.status != Status::Void => {
                format!("{winners} top with {total}")
            }
            _ => String::new(),
        };
        Brief {
            who: format!("Drive, {}", sheet.company()),
            what,
            net: String::new(),
        }
    }

    fn short_form(&self, _: &Sheet, index: usize) -> String {
        match &self.entries[index] {
            Entry::Deal {
                table,
                ns_tricks,
                revokes,
                ..
            } => format!("t{table} {}", write_result(*ns_tricks, revokes)),
            Entry::Card { tricks, .. } => tricks.to_string(),
        }
    }

    fn in_names(&self, sheet: &Sheet, index: usize) -> String {
        let full = sheet.entry_text(index);
        let Entry::Deal { round, table, .. } = self.entries[index] else {
            return full;
        };
        match self.table(round, table) {
            Ok(seats) => {
                games::with_names(&full, [seats[0], seats[1]].map(|seat| &sheet.players[seat]))
            }
            Err(_) => full,
        }
    }

    fn own_report(&self, sheet: &Sheet) -> Option<(&'static str, Markup)> {
        Some((
            "Whist drive",
            html! { (paper::standings(self, sheet)) (self.handouts(sheet)) },
        ))
    }

    fn handouts(&self, sheet: &Sheet) -> Markup {
        paper::handouts(self, sheet)
    }

    fn examples(&self, sheet: &Sheet) -> Vec<(String, String)> {
        let (player, typed) = (&sheet.players[0], sheet.players[0].typed());
        match self.rules.movement {
            Movement::Cards => vec![
                ("80".into(), "the total of the player who is next".into()),
                ("80 75".into(), "both halves of that player's card".into()),
                (
                    format!("{typed} half 1 80"),
                    "anyone's total for either half".into(),
                ),
            ],
            Movement::Rotation | Movement::Couples => vec![
                (
                    "t1 ns 8".into(),
                    "at table 1, North and South took 8".into(),
                ),
                (format!("{typed} 5"), format!("{player} and partner took 5")),
                (
                    "t1 ns 8 revoke ew".into(),
                    "with a revoke by East or West".into(),
                ),
                (
                    "round 2 table 1 ew 9".into(),
                    "a result for another round".into(),
                ),
            ],
        }
    }
}
