//! How the sheet of a drive is shown.

use maud::Markup;

use super::changes::{self, DriveSheet};
use super::results::explain;
use super::seating::{moves, seating, trump_sign, trumps};
use super::standings::{self, StandingsTable, prizes, prizes_among, winners};
use super::{notices, paper};
use crate::games::drive::{Award, Drive, Entry, Half, Movement, Part, Results, write_result};
use crate::games::{ListedGame, Sheet, Status};
use crate::view::games::{Brief, SheetView, uncounted};
use crate::view::layout::page::cells;
use crate::view::{Column, Grid, Page, Scoreboard};
use crate::words::{all_of, count, joined, some_of};

/// The current round or card, and the results still awaited. Up to `most` tables are named.
fn progress(results: &Results, sheet: &Sheet, most: usize) -> Vec<String> {
    let drive = results.drive;
    if let Some((player, half)) = results.next_card() {
        return vec![
            format!(
                "Next: {}'s total for the {half}",
                drive.seat_name(player, &sheet.players)
            ),
            format!("{} to come", results.missing_cards(half).len()),
        ];
    }
    let Some(round) = results.current_round() else {
        let held_up = drive.round_held_up();
        return Vec::from_iter(held_up.map(|round| {
            format!(
                "Round {round} waits until it is agreed who won round {}",
                round - 1
            )
        }));
    };
    let mut parts = vec![
        format!("Round {round} of {}", drive.rules.deals()),
        trumps(drive.rules.trump(round)),
    ];
    if results.has_begun(round) {
        let missing = results.missing_tables(round);
        let with_north = |table: &usize| {
            let north = drive.rounds()[round - 1].tables[table - 1][0];
            format!("{table} ({})", sheet.players[north])
        };
        parts.push(match missing[..] {
            [only] => format!("waiting for table {}", with_north(&only)),
            [_, _] | [_, _, _] => format!(
                "waiting for tables {}",
                all_of(missing.iter().map(with_north))
            ),
            _ => {
                let named = missing.iter().take(1).map(with_north);
                let rest = missing.iter().skip(1).map(ToString::to_string);
                format!("waiting for tables {}", some_of(named.chain(rest), most))
            }
        });
    }
    parts
}

/// The round that is seated, and has no result yet.
fn round_to_begin(results: &Results) -> Option<usize> {
    results
        .current_round()
        .filter(|round| !results.has_begun(*round))
}

impl SheetView for Drive {
    fn explanations(&self, sheet: &Sheet) -> Vec<String> {
        let outcome = sheet.outcome();
        let told = |(index, entry)| match outcome.misfit(index) {
            Some(why) => uncounted(why),
            None => explain(self, entry, &sheet.players),
        };
        self.entries.iter().enumerate().map(told).collect()
    }

    fn entries(&self, sheet: &Sheet) -> Page {
        let mut grid = Grid::new([
            Column::figure("#"),
            Column::label("").spare(1),
            Column::text("Result"),
        ]);
        for (index, explanation) in self.explanations(sheet).iter().enumerate() {
            let trump = self.entries[index]
                .round()
                .map(|round| trump_sign(self.rules.trump(round)));
            grid.numbered(index + 1, cells![trump.unwrap_or_default(), explanation]);
        }
        let entries = Page::new().grid(grid);
        if sheet.status != Status::Open {
            return entries;
        }
        entries.then(StandingsTable::new(&self.results(&sheet.players), sheet).whole())
    }

    fn position(&self, sheet: &Sheet) -> Page {
        let results = self.results(&sheet.players);
        let progress = progress(&results, sheet, 6);
        if progress.is_empty() {
            return Page::new();
        }
        let mut page = Page::new()
            .strong(progress.join(" · "))
            .lines(notices::disagreements(&results, sheet));
        if let Some((player, _)) = results.next_card()
            && self.schedule.late.contains(&player)
        {
            let (name, typed) = (&sheet.players[player], sheet.players[player].typed());
            page = page.quiet(format!(
                "{name} came late. `{typed} 60 in 10` is a whole card of 60 tricks in 10 deals."
            ));
        }
        match round_to_begin(&results) {
            Some(round) => page.then(seating(self, &sheet.players, round)),
            None => page,
        }
    }

    fn scoreboard(&self, sheet: &Sheet) -> Scoreboard {
        let results = self.results(&sheet.players);
        let mut notes = progress(&results, sheet, 20);
        if round_to_begin(&results).is_some() {
            notes.push("waiting for every table".into());
        }
        if let Some((_, half)) = results.next_card() {
            let awaited = results.missing_cards(half);
            notes = vec![
                format!("The {half}"),
                format!("waiting for {}", some_of(sheet.named(&awaited), 5)),
            ];
        }
        Scoreboard {
            scores: Vec::new(),
            notes,
        }
    }

    fn displays(&self, sheet: &Sheet) -> Vec<Page> {
        let results = self.results(&sheet.players);
        let standings = StandingsTable::new(&results, sheet).whole();
        if !sheet.is_open() {
            return vec![standings, prizes(&results, sheet)];
        }
        let seating = results.current_round().map(|round| {
            Page::new()
                .lines(notices::reseated(&results, sheet))
                .then(seating(self, &sheet.players, round))
        });
        seating.into_iter().chain([standings]).collect()
    }

    fn leaders(&self, sheet: &Sheet, all: bool) -> Option<Page> {
        let results = self.results(&sheet.players);
        let table = StandingsTable::new(&results, sheet);
        let standings = match sheet.status {
            Status::Void => return None,
            _ if table.standings.is_empty() => Page::new().line("No result is in yet."),
            _ if all => table.whole(),
            _ => table.leaders(),
        };
        let title = standings::title(&results, sheet);
        let position = sheet.is_open().then(|| progress(&results, sheet, 6));
        Some(
            Page::new()
                .heading(title)
                .then(standings)
                .notes(&position.unwrap_or_default()),
        )
    }

    fn result(&self, sheet: &Sheet) -> Page {
        let results = self.results(&sheet.players);
        Page::new()
            .heading(standings::title(&results, sheet))
            .then(StandingsTable::new(&results, sheet).whole())
            .then(prizes(&results, sheet))
            .lines(notices::disagreements(&results, sheet))
    }

    fn news(&self, before: &Sheet, sheet: &Sheet) -> Page {
        let (results, Some(old)) = (self.results(&sheet.players), Self::within(&before.game))
        else {
            return Page::new();
        };
        let mut page = Page::new();
        let is_interval = results.has_all_of(Half::First) && !results.is_complete();
        if is_interval && !old.results(&before.players).has_all_of(Half::First) {
            let mut best = results.prizes_so_far();
            best.retain(|prize| prize.award == Award::BestHalf(Half::First));
            page = page
                .heading("Standings at the interval")
                .then(StandingsTable::new(&results, sheet).leaders())
                .then(prizes_among(&results, sheet, &best));
        }
        if self.rounds().len() > old.rounds().len() {
            page = page.then(moves(self, &sheet.players, self.rounds().len()));
        }
        page
    }

    fn moved(&self, before: &Sheet, sheet: &Sheet) -> Vec<String> {
        let Some(old) = Self::within(&before.game) else {
            return Vec::new();
        };
        changes::moved(
            DriveSheet {
                drive: old,
                sheet: before,
            },
            DriveSheet { drive: self, sheet },
        )
    }

    fn caution(&self, before: &Sheet, sheet: &Sheet) -> Option<&'static str> {
        let old = DriveSheet {
            drive: Self::within(&before.game)?,
            sheet: before,
        };
        changes::results_moved(old, DriveSheet { drive: self, sheet })
            .map(|_| "Go ahead only if that is who really played them.")
    }

    fn in_message(&self, sheet: &Sheet) -> Page {
        if !sheet.status.counts() {
            return Page::new().line(format!("A drive of {}", sheet.company()));
        }
        let company = format!(
            "{} took part in the drive.",
            count(sheet.players.len(), "player")
        );
        let results = self.results(&sheet.players);
        let page = Page::new()
            .line(company)
            .gap()
            .then(prizes(&results, sheet));
        if results.prizes().is_empty() || !StandingsTable::new(&results, sheet).has_averages() {
            return page;
        }
        page.gap()
            .line("A round that someone missed counts at their own average.")
    }

    fn in_brief(&self, sheet: &Sheet) -> Brief {
        let results = self.results(&sheet.players);
        let mut tops = results.prizes();
        tops.retain(|prize| prize.award == Award::Place(1) && sheet.status != Status::Void);
        let top = |prize| {
            format!(
                "{} top with {}",
                winners(&results, sheet, prize),
                prize.total
            )
        };
        Brief {
            who: format!("Drive, {}", sheet.company()),
            what: joined(
                tops.iter()
                    .map(top)
                    .chain((!self.disputed().is_empty()).then(|| "provisional".into())),
                "; ",
            ),
            net: String::new(),
        }
    }

    fn short_form(&self, sheet: &Sheet, index: usize) -> String {
        match &self.entries[index] {
            Entry::Deal {
                table,
                ns_tricks,
                revokes,
                ..
            } => format!("t{table} {}", write_result(*ns_tricks, revokes)),
            Entry::Card {
                tricks,
                deals: None,
                ..
            } => tricks.to_string(),
            Entry::Card { .. } | Entry::Halves { .. } | Entry::Whole { .. } => {
                sheet.entry_text(index)
            }
        }
    }

    fn in_names(&self, sheet: &Sheet, index: usize) -> String {
        let full = sheet.entry_text(index);
        match self.people_of(&self.entries[index])[..] {
            [north, east, _, _] => {
                crate::games::with_names(&full, [north, east].map(|seat| &sheet.players[seat]))
            }
            _ => full,
        }
    }

    fn own_report(&self, sheet: &Sheet) -> Option<(String, Markup)> {
        let title = sheet
            .annotations
            .title
            .as_ref()
            .map_or("Whist drive".into(), ToString::to_string);
        Some((title, paper::report(self, sheet)))
    }

    fn handouts(&self, sheet: &Sheet) -> Markup {
        paper::handouts(self, sheet)
    }

    fn examples(&self, sheet: &Sheet) -> Vec<(String, String)> {
        let (player, typed) = (&sheet.players[0], sheet.players[0].typed());
        if self.rules.movement != Movement::Cards {
            return vec![
                (
                    "t1 ns 8".into(),
                    "at table 1, North and South took 8".into(),
                ),
                (
                    "8".into(),
                    "North and South took 8 at the first table awaited".into(),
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
            ];
        }
        let [first, second] = Half::BOTH.map(|half| 7 * Part::Half(half).deals(&self.rules));
        let fewer = Part::Half(Half::Second).deals(&self.rules);
        let sat_out = fewer.saturating_sub(1);
        vec![
            (
                format!("{typed} {first} {second}"),
                "both halves of anyone's card".into(),
            ),
            (
                format!("{typed} {}", first + second),
                "the whole card".into(),
            ),
            (format!("{typed} half 1 {first}"), "one half".into()),
            (
                format!("{typed} half 2 {} in {sat_out}", 7 * sat_out),
                "a half with one deal sat out".into(),
            ),
            (
                format!("{typed} {} in {fewer}", 6 * fewer),
                format!("a latecomer's tricks in {}", count(fewer, "deal")),
            ),
            (
                format!("{first}, {first} {second}"),
                "a half or both, for the player who is next".into(),
            ),
        ]
    }
}
