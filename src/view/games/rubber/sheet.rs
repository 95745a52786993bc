//! How the sheet of a rubber is shown.

use super::{explain, moved, position, rules};
use crate::games::rubber::{Entry, GameWon, Position, Rubber, Rules, Trumps};
use crate::games::{ListedGame, Sheet, Status};
use crate::table::{BySide, Side, Suit};
use crate::view::games::{Brief, SheetView, uncounted};
use crate::view::layout::page::cells;
use crate::view::{Column, DealGrid, Grid, Page, Scoreboard};
use crate::words::{count, joined, signed};

impl SheetView for Rubber {
    /// The grid has no room for how a deal scored, so what its tricks do not explain is marked.
    fn deal_grid(&self, sheet: &Sheet) -> DealGrid {
        let mut grid = DealGrid::of(&SheetView::entries(self, sheet));
        for row in &mut grid.rows {
            if let Some(Entry::Deal(deal)) = row.entry.map(|index| &self.entries()[index]) {
                row.marks.extend(deal.honours().map(|_| "honours"));
                row.marks.extend(deal.revokes().first().map(|_| "revoke"));
            }
        }
        grid
    }

    fn explanations(&self, sheet: &Sheet) -> Vec<String> {
        let sides = BySide::partnerships(&sheet.players);
        let explanations = self.lines().into_iter().map(|line| match line.scored {
            Ok(scored) => explain::entry(line.entry, &scored, &sides),
            Err(why) => uncounted(&why),
        });
        explanations.collect()
    }

    fn entries(&self, sheet: &Sheet) -> Page {
        let sides = BySide::partnerships(&sheet.players);
        let [ns, ew] = Side::BOTH.map(|side| Column::figure(sides[side].replace(" & ", " &\n")));
        let mut grid = Grid::new([
            Column::figure("#"),
            Column::text("Dealer").spare(1),
            Column::label(if self.rules().trumps == Trumps::Off {
                "Tricks"
            } else {
                "Trumps,\ntricks"
            }),
            ns,
            ew,
            Column::note("How it scored"),
        ]);
        let mut games = 0;
        for (line, number) in self.lines().iter().zip(1..) {
            let played = played(line.entry);
            let scored = match &line.scored {
                Ok(scored) => scored,
                Err(why) => {
                    grid.numbered(number, cells!["", played, "–", "–", uncounted(why)]);
                    continue;
                }
            };
            let [ns, ew] = match line.entry {
                Entry::Result { .. } => Default::default(),
                Entry::Deal(_) | Entry::Misdeal => {
                    Side::BOTH.map(|side| scored.after()[side].to_string())
                }
            };
            let (dealer, reasons) = (
                sheet.dealer_after(line.turn),
                explain::reasons(line.entry, scored, &sides),
            );
            grid.numbered(number, cells![dealer, played, ns, ew, reasons]);
            if let Some(game) = scored.game() {
                games += 1;
                let mut values = BySide::<String>::default();
                values[game.winner()] = bare_value(self.rules(), game);
                grid.total(cells![
                    "",
                    "",
                    format!("Game {games}"),
                    values[Side::NorthSouth],
                    values[Side::EastWest]
                ]);
            }
        }
        if self.position().winner().is_some() && games > 0 {
            let [ns, ew] = Side::BOTH.map(|side| worth(self, side).iter().sum::<u32>());
            grid.total(cells!["", "", "Rubber", ns, ew]);
        }
        Page::new().grid(grid)
    }

    fn position(&self, sheet: &Sheet) -> Page {
        position::page(self, sheet)
    }

    fn scoreboard(&self, sheet: &Sheet) -> Scoreboard {
        position::scoreboard(self, sheet)
    }

    fn result(&self, sheet: &Sheet) -> Page {
        let (position, sides) = (self.position(), BySide::partnerships(&sheet.players));
        let Some(winner) = position.winner() else {
            return Page::new().strong(
                "The rubber was ended early. It has no winner and no bonus, and its finished \
                 games count.",
            );
        };
        let (winners, net) = (&sides[winner], position.net(winner));
        let bumper = if self.rules().is_bumper(net) {
            " A bumper!"
        } else {
            ""
        };
        if position.games().is_empty() {
            return Page::new().news(format!("Rubber to {winners}, net {net}.{bumper}"));
        }
        let [won, lost] = [winner, winner.other()].map(|side| position.games_of(side).count());
        let [theirs, others] = [winner, winner.other()].map(|side| match &worth(self, side)[..] {
            [] => "0".into(),
            [one] => one.to_string(),
            several => format!(
                "{} = {}",
                joined(several, " + "),
                several.iter().sum::<u32>()
            ),
        });
        let bonus = if self.rules().rubber_bonus.get() > 0 {
            " with the rubber's bonus,"
        } else {
            ""
        };
        Page::new()
            .news(format!(
                "Rubber to {winners}, by {} to {lost}.{bumper}",
                count(won, "game")
            ))
            .line(format!(
                "They have {theirs}{bonus} against {others}: net {net}."
            ))
    }

    fn news(&self, before: &Sheet, sheet: &Sheet) -> Page {
        let mut page = Page::new();
        if let Some(due) = Self::within(&before.game).and_then(Self::trumps_due)
            && matches!(self.entries().last(), Some(Entry::Deal(deal)) if deal.trump() != Some(due))
        {
            page = page.line(format!("  By the order it was to be {}.", due.label()));
        }
        let sides = BySide::partnerships(&sheet.players);
        let last = self.lines().pop().and_then(|line| line.scored.ok());
        match last.and_then(|scored| explain::game(&scored, self.rules(), &sides)) {
            Some(game) => page.news(format!("Game {} to {game}.", self.position().games().len())),
            None => page,
        }
    }

    fn moved(&self, before: &Sheet, sheet: &Sheet) -> Vec<String> {
        let Some(old) = Self::within(&before.game) else {
            return Vec::new();
        };
        moved::between(old, self, &BySide::partnerships(&sheet.players))
    }

    fn words_to_explain(&self) -> Vec<String> {
        let Some(scored) = self.lines().pop().and_then(|line| line.scored.ok()) else {
            return Vec::new();
        };
        let claims =
            matches!(self.entries().last(), Some(Entry::Deal(deal)) if deal.honours().is_some());
        let is_barred = |side: Side| self.rules().bars_honours_at(scored.after()[side]);
        let mut words = Vec::new();
        if claims || Side::BOTH.into_iter().any(is_barred) {
            words.extend(self.setting_explained("honours"));
        }
        if scored
            .game()
            .is_some_and(|game| self.rules().grade(game.value()).is_some())
        {
            words.push(rules::worth(self.rules()));
        }
        words
    }

    fn setting_explained(&self, key: &str) -> Option<String> {
        (key == "honours").then(|| format!("Honours: {}", rules::honours(self.rules())))
    }

    fn caution(&self, before: &Sheet, _: &Sheet) -> Option<&'static str> {
        moved::unmakes_a_game(Self::within(&before.game)?, self).then_some(
            "That unmakes a game which was played out. If it was a slip in typing, mend it. By Law \
             11, only a mistake that the table itself made in counting stands, once the next \
             game's first trump card is turned.",
        )
    }

    fn in_brief(&self, sheet: &Sheet) -> Brief {
        let (position, sides) = (self.position(), BySide::partnerships(&sheet.players));
        let ahead = side_ahead(&position);
        let is_void = sheet.status == Status::Void;
        let verb = if position.winner().is_some() && !is_void {
            "beat"
        } else {
            "v"
        };
        let [won, lost] = [ahead, ahead.other()].map(|side| {
            joined(
                position
                    .games_of(side)
                    .map(|game| bare_value(self.rules(), *game)),
                ", ",
            )
        });
        let what = match (won.is_empty(), lost.is_empty()) {
            (true, true) if position.winner().is_some() => "result only".into(),
            (_, true) => won,
            (true, false) => format!("none v {lost}"),
            (false, false) => format!("{won} v {lost}"),
        };
        Brief {
            who: format!("{} {verb} {}", sides[ahead], sides[ahead.other()]),
            what,
            net: if is_void {
                String::new()
            } else {
                signed(position.net(ahead).into())
            },
        }
    }

    fn short_form(&self, sheet: &Sheet, index: usize) -> String {
        sheet.with_sides_named(&sheet.entry_text(index))
    }

    fn examples(&self, sheet: &Sheet) -> Vec<(String, String)> {
        let sides = BySide::partnerships(&sheet.players);
        let (us, them) = (&sides[Side::NorthSouth], &sides[Side::EastWest]);
        let (north, east) = (sheet.players[0].typed(), sheet.players[1].typed());
        // The letter and the words for a suit, where entries need one.
        let [(h, hearts), (d, diamonds), (s, spades), (c, clubs)] = Suit::ALL.map(|suit| {
            if self.rules().trumps == Trumps::Turned {
                (format!("{suit} "), format!("{} were trumps; ", suit.name()))
            } else {
                Default::default()
            }
        });
        let mut examples = vec![(
            format!("{h}{north} 8"),
            format!("{hearts}{us} took 8 tricks"),
        )];
        if self.rules().honours {
            examples.extend([
                (
                    format!("{s}{east} 9 +3"),
                    format!("{spades}{them} took 9, and held three honours"),
                ),
                (
                    format!("{d}{east} 7 hon {north} 4"),
                    format!("{diamonds}{them} took 7, but {us} held four honours"),
                ),
                (
                    format!("hon {north} 3"),
                    "honours that were forgotten, for the last deal".into(),
                ),
            ]);
        }
        examples.extend([
            (
                format!("{c}{north} 8 revoke {east}"),
                format!("{clubs}{us} took 8, and {} revoked", sheet.players[1]),
            ),
            (
                format!("revoke {east}"),
                "a revoke found late, for the last deal".into(),
            ),
            (
                "misdeal".into(),
                "nothing scores, and the deal passes".into(),
            ),
        ]);
        examples
    }

    fn scored_in(&self) -> &'static str {
        "points, over all its games"
    }
}

/// "♥ 8–5".
fn played(entry: &Entry) -> String {
    match entry {
        Entry::Deal(deal) => {
            let tricks = BySide::from_fn(|side| deal.tricks(side));
            explain::trump_before(deal) + &tricks.joined("–")
        }
        Entry::Misdeal => "misdeal".into(),
        Entry::Result { .. } => "result".into(),
    }
}

/// "treble", or "worth 4".
fn bare_value(rules: &Rules, game: GameWon) -> String {
    match rules.grade(game.value()) {
        Some(grade) => grade.into(),
        None => rules.name_of_value(game.value()),
    }
}

/// The winning side, or else the side that is ahead. North-South if the sides are level.
fn side_ahead(position: &Position) -> Side {
    match position.winner() {
        Some(winner) => winner,
        None if position.net(Side::EastWest) > 0 => Side::EastWest,
        None => Side::NorthSouth,
    }
}

/// A side's rubber points: its games, and the bonus if it has won one.
fn worth(rubber: &Rubber, side: Side) -> Vec<u32> {
    let (position, bonus) = (rubber.position(), rubber.rules().rubber_bonus.get());
    let mut points: Vec<u32> = position
        .games_of(side)
        .map(|game| game.value().into())
        .collect();
    if bonus > 0 && position.winner() == Some(side) {
        points.push(bonus.into());
    }
    points
}
