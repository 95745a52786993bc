use serde_json::{Value, json};

use super::{View, uncounted};
use crate::games::drive::{Drive, Entry, Half, Movement, Results, Total, Trumps, partnerships};
use crate::games::{Game, Sheet, Status};
use crate::table::{BySide, Name, Side, Suit};
use crate::view::page::cells;
use crate::view::{Column, Grid, Page};
use crate::words::{all_of, count, doing};

pub fn trumps(trump: Option<Suit>) -> String {
    trump.map_or_else(|| "no trumps".into(), Suit::label)
}

/// Who sits where in a round, or at some of its tables.
pub fn seating(drive: &Drive, sheet: &Sheet, round: usize, tables: &[usize]) -> Page {
    let rows = tables.iter().filter_map(|table| {
        let sides = partnerships(drive.table(round, *table).ok()?, &sheet.players);
        Some(cells![table, sides[Side::NorthSouth], sides[Side::EastWest]])
    });
    let out = drive
        .round(round)
        .ok()
        .filter(|round| !round.out.is_empty())
        .map(|round| doing(sheet.named(&round.out), "sits out.", "sit out."));
    Page::new()
        .grid(
            Grid::new([Column::figure("Table"), Column::text("North & South"), Column::text("East & West")]).rows(rows),
        )
        .lines(out)
}

pub fn standings(results: &Results, sheet: &Sheet) -> Page {
    let standings = results.standings();
    if standings.iter().all(|standing| standing.played == 0) {
        return Page::new();
    }
    let (most, whole) = (
        standings.iter().map(|s| s.played).max(),
        standings.iter().all(|s| s.total.is_whole() && s.halves.iter().all(|half| half.is_whole())),
    );
    let figure = |total: Total| format!("{:.*}", if whole { 0 } else { 2 }, total.rounded());
    let second_begun = standings.iter().any(|standing| standing.halves[1].rounded() > 0.0);
    let rows = standings.iter().map(|s| {
        let shared = if standings.iter().filter(|other| other.place == s.place).count() > 1 { "=" } else { "" };
        let halves = s.halves.map(|half| if second_begun { figure(half) } else { String::new() });
        cells![format!("{shared}{}", s.place), sheet.players[s.player], halves[0], halves[1], s.played, figure(s.total)]
    });
    let halves = ["First\nhalf", "Second\nhalf"].map(|title| Column::figure(title).spare(1));
    let columns = [Column::figure("Place"), Column::text("Player")]
        .into_iter()
        .chain(halves)
        .chain([Column::figure("Deals").spare(2), Column::figure("Tricks")]);
    let page = Page::new().grid(Grid::new(columns).rows(rows));
    if results.tables.is_empty() || standings.iter().all(|standing| Some(standing.played) == most) {
        return page;
    }
    page.quiet("A round that someone missed counts at their own average.")
}

pub fn prizes(results: &Results, sheet: &Sheet) -> Page {
    results.prizes().iter().fold(Page::new(), |page, prize| {
        page.news(format!("{}: {}, with {}", prize.award.to_string(), all_of(sheet.named(&prize.winners)), prize.total))
    })
}

/// A warning for each half whose cards do not add up.
fn warnings(results: &Results) -> Vec<String> {
    let warn = |half: Half| {
        let (entered, due) = results.room_total(half).filter(|(entered, due)| entered != due)?;
        let way = if entered > due { "too many" } else { "too few" };
        Some(format!(
            "Warning: the cards for the {half} make {entered} and should make {due}, which is {} {way}.",
            entered.abs_diff(due)
        ))
    };
    Half::BOTH.into_iter().filter_map(warn).collect()
}

impl Drive {
    fn explain(&self, entry: &Entry, players: &[Name]) -> String {
        match *entry {
            Entry::Card { player, half, tricks } => format!("{}, {half}: {tricks}.", players[player]),
            Entry::Deal { round, table, ns_tricks, ref revokes } => {
                let sides = self.table(round, table).map(|seats| partnerships(seats, players)).unwrap_or_default();
                let tricks = self.rules.after_revokes(ns_tricks, revokes);
                let score = BySide::from_fn(|side| format!("{} {}", sides[side], tricks.seen_by(side))).joined(", ");
                let penalty = |offender: &Side| {
                    format!(
                        " {} revoked, which cost them {}.",
                        sides[*offender],
                        count(self.rules.revoke_size, "trick")
                    )
                };
                format!("Round {round}, table {table}: {score}.{}", revokes.iter().map(penalty).collect::<String>())
            }
        }
    }
}

impl View for Drive {
    fn explanations(&self, sheet: &Sheet) -> Vec<String> {
        let outcome = sheet.outcome();
        self.entries
            .iter()
            .enumerate()
            .map(|(index, entry)| outcome.misfit(index).map_or_else(|| self.explain(entry, &sheet.players), uncounted))
            .collect()
    }

    fn entries(&self, sheet: &Sheet) -> Page {
        let rows =
            self.entries.iter().zip(self.explanations(sheet)).enumerate().map(|(index, (entry, explanation))| {
                let trump = if let Entry::Deal { round, .. } = entry {
                    self.rules.trump(*round).map_or_else(|| "nt".into(), |suit| suit.symbol().to_string())
                } else {
                    String::new()
                };
                cells![index + 1, trump, explanation]
            });
        let entries = Page::new()
            .grid(Grid::new([Column::figure("#"), Column::label("").spare(1), Column::text("Result")]).rows(rows));
        let results = self.results(&sheet.players);
        if sheet.status == Status::Open {
            entries.then(standings(&results, sheet)).lines(warnings(&results))
        } else {
            entries
        }
    }

    fn position(&self, sheet: &Sheet) -> Page {
        let results = self.results(&sheet.players);
        if let Some((player, half)) = results.next_card() {
            return Page::new().strong(format!(
                "Next: {}'s total for the {half} · {} to come",
                sheet.players[player],
                results.missing_cards(half).len()
            ));
        }
        let Some(round) = results.current_round() else { return Page::new() };
        let missing = results.missing_tables(round);
        let title = format!("Round {round} of {} · {}", self.rules.deals(), trumps(self.rules.trump(round)));
        if missing.len() == results.tables[round - 1].len() {
            return Page::new().strong(title).then(seating(self, sheet, round, &missing));
        }
        let north = |table: &usize| {
            self.table(round, *table).map(|seats| format!("{table} ({})", sheet.players[seats[0]])).unwrap_or_default()
        };
        Page::new().strong(format!(
            "{title} · waiting for {} {}",
            if missing.len() == 1 { "table" } else { "tables" },
            all_of(missing.iter().map(north))
        ))
    }

    fn result(&self, sheet: &Sheet) -> Page {
        let results = self.results(&sheet.players);
        let title = if results.is_complete() { "Final standings" } else { "The drive was ended early. Standings" };
        Page::new()
            .heading(title)
            .then(standings(&results, sheet))
            .lines(warnings(&results))
            .then(prizes(&results, sheet))
    }

    fn news(&self, before: &Sheet, sheet: &Sheet) -> Page {
        let results = self.results(&sheet.players);
        let was_interval =
            matches!(&before.game, Game::Drive(old) if old.results(&before.players).has_all_of(Half::First));
        if was_interval || !results.has_all_of(Half::First) || results.is_complete() {
            return Page::new();
        }
        Page::new().heading("Standings at the interval").then(standings(&results, sheet)).lines(warnings(&results))
    }

    fn moved(&self, before: &Sheet, sheet: &Sheet) -> Vec<String> {
        let Game::Drive(old) = &before.game else { return Vec::new() };
        let redrawn = self
            .rounds()
            .iter()
            .zip(old.rounds())
            .position(|(new, old)| new != old)
            .map(|index| format!("the rounds from {} on are drawn again", index + 1));
        let (was, is) = (old.results(&before.players), self.results(&sheet.players));
        let top = |results: &Results, sheet: &Sheet| {
            results.prizes().first().map(|top| format!("{} with {}", all_of(sheet.named(&top.winners)), top.total))
        };
        let top = top(&is, sheet)
            .filter(|now| sheet.status.counts() && Some(now) != top(&was, before).as_ref())
            .map(|now| format!("the top score is now {now}"));
        let squared = (!warnings(&was).is_empty() && warnings(&is).is_empty())
            .then(|| "the warning about the cards is lifted".into());
        let still = warnings(&is)
            .into_iter()
            .filter(|_| sheet.status == Status::Open)
            .map(|warning| warning.to_lowercase().trim_end_matches('.').into());
        redrawn.into_iter().chain(top).chain(squared).chain(still).collect()
    }

    fn json(&self, sheet: &Sheet) -> (Value, Vec<Value>) {
        let results = self.results(&sheet.players);
        let standings = results.standings().into_iter().map(|s| {
            let [first, second] = s.halves.map(Total::rounded);
            json!({
                "player": sheet.players[s.player],
                "tricks": s.total.rounded(),
                "place": s.place,
                "first_half": first,
                "second_half": second,
                "deals": s.played,
            })
        });
        let rounds = self.rounds().iter().zip(1..).map(|(round, number)| {
            let tables: Vec<_> = round.tables.iter().map(|seats| sheet.named(seats)).collect();
            json!({
                "round": number,
                "trumps": Trumps::letter(self.rules.trump(number)),
                "tables": tables,
                "out": sheet.named(&round.out),
            })
        });
        let prizes = results.prizes().into_iter().filter(|_| sheet.status.counts());
        let prizes = prizes.map(|prize| {
            json!({
                "prize": prize.award.to_string().to_lowercase().replace(' ', "_"),
                "players": sheet.named(&prize.winners),
                "tricks": prize.total.rounded(),
            })
        });
        let fields = json!({
            "standings": Value::from_iter(standings),
            "rounds": Value::from_iter(rounds),
            "prizes": Value::from_iter(prizes),
            "warnings": warnings(&results),
        });
        (fields, Vec::new())
    }

    fn short_form(&self, sheet: &Sheet, index: usize) -> String {
        let full = sheet.entry_text(index);
        match self.entries[index] {
            Entry::Deal { .. } => {
                full.split_once("table ").map_or_else(|| full.clone(), |(_, rest)| format!("t{rest}"))
            }
            Entry::Card { tricks, .. } => tricks.to_string(),
        }
    }

    fn examples(&self, sheet: &Sheet) -> Vec<(String, String)> {
        let (player, typed) = (&sheet.players[0], sheet.players[0].typed());
        match self.rules.movement {
            Movement::Cards => vec![
                ("80".into(), "the total of the player who is next".into()),
                ("80 75".into(), "both halves of that player's card".into()),
                (format!("{typed} half 1 80"), "anyone's total for either half".into()),
            ],
            _ => vec![
                ("t1 ns 8".into(), "at table 1, North and South took 8".into()),
                (format!("{typed} 5"), format!("{player} and partner took 5")),
                ("t1 ns 8 revoke ew".into(), "with a revoke by East or West".into()),
                ("round 2 table 1 ew 9".into(), "a result for another round".into()),
            ],
        }
    }
}
