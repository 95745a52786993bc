//! How the sheet of Contract Whist is shown.

use super::explain;
use crate::games::common::pays::leaders;
use crate::games::contract::{Contract, Counts, Entry, Hand, Line, Position};
use crate::games::{ListedGame, Scoring, Sheet};
use crate::refusal::Result;
use crate::view::games::{Brief, SheetView, standings, uncounted};
use crate::view::{Column, DealCell, DealGrid, DealRow, Grid, Page, Score, Scoreboard};
use crate::words::{all_of, capitalised, count, doing, joined};

fn plain(score: i64) -> String {
    score.to_string()
}

impl Contract {
    fn bids_in_hand(&self, position: &Position) -> Option<&Counts> {
        Some(&self.entries[position.in_hand?].deal()?.bids)
    }

    /// The cards, the trumps and the dealer, and then who bids first or how the bids stand.
    /// `by_number` is for a reader who corrects an entry by typing its number.
    fn deal_in_hand(&self, sheet: &Sheet, position: &Position, by_number: bool) -> Vec<String> {
        let Some(hand) = position.hand(&self.rules) else {
            return Vec::new();
        };
        let deal = position
            .in_hand
            .and_then(|index| self.entries[index].deal());
        let trump = deal.map_or(hand.trump, |deal| explain::trump(deal, &hand));
        // Adjustments are numbered on the sheet too, and a correction goes by those numbers.
        let number = 1 + position.in_hand.unwrap_or(self.entries.len());
        let on_sheet =
            (by_number && number != hand.number).then(|| format!(" (#{number} on the sheet)"));
        let mut parts = vec![
            format!(
                "deal {} of {}{}",
                hand.number,
                position.hands.len(),
                joined(on_sheet, "")
            ),
            count(hand.cards, "card"),
        ];
        parts.extend(trump.map(|trump| trump.label()));
        parts.push(format!("{} deals", sheet.players[hand.dealer]));
        parts.push(match deal {
            Some(deal) => explain::balance(&deal.bids, &hand),
            None => format!("{} bids first", sheet.players[hand.bidders[0]]),
        });
        parts
    }

    fn deal_cell(entry: &Entry, line: &Line, seat: usize) -> DealCell {
        let (total, scored) = (line.totals[seat].to_string(), line.scored.get(&seat));
        let (figure, aside) = match entry {
            Entry::Adjust { player, points } if *player == seat => (total, format!("{points:+}")),
            Entry::Adjust { .. } => Default::default(),
            Entry::Deal(deal) => match (deal.bids.get(&seat), scored) {
                (Some(bid), Some(scored)) => (total, format!("{bid}/{}", scored.took)),
                (Some(bid), None) => (String::new(), format!("bid {bid}")),
                (None, _) => (String::new(), "–".into()),
            },
        };
        DealCell {
            figure,
            aside,
            is_made: scored.map(|scored| scored.is_made()),
        }
    }

    /// A player's cell on the sheet: "2/3 15".
    fn cell(entry: &Entry, line: &Line, seat: usize, between: &str) -> String {
        match Self::deal_cell(entry, line, seat) {
            DealCell { figure, aside, .. } if figure.is_empty() => aside,
            DealCell { figure, aside, .. } => format!("{aside}{between}{figure:>2}"),
        }
    }
}

impl SheetView for Contract {
    fn explanations(&self, sheet: &Sheet) -> Vec<String> {
        let explain = |(entry, line)| match line {
            Ok(line) => explain::entry(entry, &line, &sheet.players),
            Err(why) => uncounted(&why),
        };
        self.entries
            .iter()
            .zip(self.lines(sheet.seating()))
            .map(explain)
            .collect()
    }

    fn entries(&self, sheet: &Sheet) -> Page {
        let mut columns = vec![
            Column::figure("#"),
            Column::label("Cards"),
            Column::text("Dealer").spare(1),
        ];
        columns.extend(
            sheet
                .players
                .iter()
                .map(|player| Column::figure(player.as_str())),
        );
        // An entry that does not count has nothing else in its row.
        let all_count = sheet.outcome().misfits.is_empty();
        let how = Column::note("How it scored");
        columns.push(if all_count { how.detail() } else { how });
        let between = if sheet.players.len() > 5 { "\n" } else { " " };
        let mut grid = Grid::new(columns);
        for (index, (entry, line)) in self
            .entries
            .iter()
            .zip(self.lines(sheet.seating()))
            .enumerate()
        {
            let mut row = vec![String::new(); 2 + sheet.players.len()];
            match &line {
                Ok(line) => {
                    if let (Some(deal), Some(hand)) = (entry.deal(), &line.hand) {
                        let trump =
                            explain::trump(deal, hand).map(|trump| format!(" {}", trump.symbol()));
                        row[0] = format!("{}{}", hand.cards, trump.unwrap_or_default());
                        row[1] = sheet.players[hand.dealer].to_string();
                    }
                    for (seat, cell) in row[2..].iter_mut().enumerate() {
                        *cell = Self::cell(entry, line, seat, between);
                    }
                    row.push(explain::reasons(entry, line, &sheet.players));
                }
                Err(why) => row.push(uncounted(why)),
            }
            grid.numbered(index + 1, row);
        }
        if self.entries.is_empty() {
            return Page::new();
        }
        Page::new()
            .grid(grid)
            .quiet("Each player has their bid/tricks, and their total so far.")
    }

    fn deal_grid(&self, sheet: &Sheet) -> DealGrid {
        let row = |(index, (entry, line)): (usize, (&Entry, Result<Line>))| {
            let hand = line.as_ref().ok().and_then(|line| line.hand.as_ref());
            let (number, about) = match (entry.deal(), hand) {
                (Some(deal), Some(hand)) => {
                    let trump = explain::trump(deal, hand).map(|trump| trump.symbol());
                    (
                        hand.number.to_string(),
                        format!("{}{}", hand.cards, joined(trump, "")),
                    )
                }
                (Some(_), None) => ("?".into(), String::new()),
                (None, _) => ("±".into(), String::new()),
            };
            let cell = |seat| match &line {
                Ok(line) => Self::deal_cell(entry, line, seat),
                Err(_) => DealCell::default(),
            };
            DealRow {
                marks: Vec::new(),
                entry: Some(index),
                number,
                about,
                cells: (0..sheet.players.len()).map(cell).collect(),
            }
        };
        let lines = self.entries.iter().zip(self.lines(sheet.seating()));
        DealGrid {
            rows: lines.enumerate().map(row).collect(),
            legend: "Each total is over its bid/tricks. A tick is a bid that was made.".into(),
        }
    }

    fn entry_name(&self, _: &Sheet, index: usize) -> String {
        if let Some(Entry::Adjust { .. }) = self.entries.get(index) {
            return "the adjustment".into();
        }
        let before = self.entries.iter().take(index).filter_map(Entry::deal);
        format!("deal {}", before.count() + 1)
    }

    fn position(&self, sheet: &Sheet) -> Page {
        let position = self.position(sheet.seating());
        let page = Page::new()
            .strong(standings::in_a_line(sheet, &position.standings, plain))
            .line(capitalised(
                &self.deal_in_hand(sheet, &position, true).join(" · "),
            ));
        let (Some(bids), Some(Hand { bidders, .. })) =
            (self.bids_in_hand(&position), position.hand(&self.rules))
        else {
            return page;
        };
        let each = bidders
            .iter()
            .map(|seat| format!("{} {}", sheet.players[*seat], bids[seat]));
        page.line(format!(
            "Bids: {}. The tricks are next; name only those who missed.",
            joined(each, ", ")
        ))
    }

    fn scoreboard(&self, sheet: &Sheet) -> Scoreboard {
        let position = self.position(sheet.seating());
        let bids = self.bids_in_hand(&position);
        let score = |(seat, player)| {
            let aside = match bids.and_then(|bids| bids.get(&seat)) {
                Some(bid) => format!("bid {bid}"),
                None if position.standings[seat].has_left => "left".into(),
                None => String::new(),
            };
            let standing = position.standings[seat];
            Score::of(player, standing.score, &aside, standings::rank(standing))
        };
        Scoreboard {
            scores: sheet.players.iter().enumerate().map(score).collect(),
            notes: self.deal_in_hand(sheet, &position, false),
        }
    }

    fn result(&self, sheet: &Sheet) -> Page {
        let position = self.position(sheet.seating());
        let Some(top) =
            standings::top(sheet, &position.standings, ["wins", "share the win"], plain)
        else {
            return Page::new().strong("The game was ended before a deal had been played.");
        };
        let mut page = Page::new().news(format!("{top}."));
        if !position.is_over() {
            page = page.line(format!(
                "It was ended after {} of {}, and is decided as it stood.",
                position.played,
                count(position.hands.len(), "deal")
            ));
        }
        page.then(standings::table(sheet, &position.standings, plain))
    }

    fn moved(&self, before: &Sheet, sheet: &Sheet) -> Vec<String> {
        let Some(old) = Self::within(&before.game) else {
            return Vec::new();
        };
        let (was, is) = (
            old.position(before.seating()),
            self.position(sheet.seating()),
        );
        let mut moved = Vec::new();
        for ((player, old), new) in sheet.players.iter().zip(&was.standings).zip(&is.standings) {
            if old.score != new.score {
                moved.push(format!("{player} has {}, not {}", new.score, old.score));
            }
        }
        let winners = leaders(&is.standings);
        if sheet.status.counts() && !winners.is_empty() && winners != leaders(&was.standings) {
            moved.push(doing(
                sheet.named(&winners),
                "now wins",
                "now share the win",
            ));
        }
        if old.schedule != self.schedule {
            let when = if is.in_hand.is_some() {
                "after this deal"
            } else {
                "now"
            };
            moved.push(format!(
                "round the table {when} are {}",
                all_of(sheet.named(&self.chairs(sheet.seating())))
            ));
        }
        for newcomer in sheet.players.iter().skip(before.players.len()) {
            moved.push(format!("{newcomer} starts at 0, which you can adjust"));
        }
        moved
    }

    fn in_message(&self, sheet: &Sheet) -> Page {
        standings::message(sheet, &self.position(sheet.seating()).standings, plain)
    }

    fn in_brief(&self, sheet: &Sheet) -> Brief {
        standings::brief(sheet, &self.position(sheet.seating()).standings, plain)
    }

    /// The entry's tricks, or its bids if it has no tricks yet, from the dealer's left.
    fn short_form(&self, sheet: &Sheet, index: usize) -> String {
        let line = self.lines(sheet.seating()).swap_remove(index).ok();
        let (Some(deal), Some(hand)) =
            (self.entries[index].deal(), line.and_then(|line| line.hand))
        else {
            return sheet.entry_text(index);
        };
        let listed = |counts: &Counts| joined(hand.bidders.iter().map(|seat| counts[seat]), " ");
        match &deal.tricks {
            Some(tricks) => format!("took {}", listed(tricks)),
            None => format!(
                "{}bid {}",
                joined(deal.trump.map(|trump| format!("{trump} ")), ""),
                listed(&deal.bids)
            ),
        }
    }

    fn in_names(&self, sheet: &Sheet, index: usize) -> String {
        sheet.entry_text(index)
    }

    fn examples(&self, sheet: &Sheet) -> Vec<(String, String)> {
        let (one, other) = (&sheet.players[0], &sheet.players[1]);
        vec![
            (
                self.example(sheet.seating()),
                "the bids, or after them the tricks, from the dealer's left".into(),
            ),
            (
                format!("bid {} 1 {} 0", one.typed(), other.typed()),
                "bids by name; any that are left out are asked for".into(),
            ),
            (
                format!("took {} 1", other.typed()),
                format!("{other} took 1, and everyone else made their bid"),
            ),
            (
                format!("adjust {} -5", one.typed()),
                "anything else that the table agrees, such as a revoke".into(),
            ),
        ]
    }

    fn is_won_on_winnings(&self) -> bool {
        false
    }

    fn scored_in(&self) -> &'static str {
        "scores"
    }
}
