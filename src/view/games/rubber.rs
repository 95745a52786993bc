use serde_json::{Value, json};

use super::{View, explain, next_dealer, uncounted};
use crate::games::rubber::{Entry, GameWon, Rubber};
use crate::games::{Game, Sheet};
use crate::table::{BySide, Side};
use crate::view::page::cells;
use crate::view::{Column, Grid, Page};
use crate::words::{all_of, count, doing, joined};

impl View for Rubber {
    fn explanations(&self, sheet: &Sheet) -> Vec<String> {
        let sides = BySide::partnerships(&sheet.players);
        self.lines()
            .iter()
            .map(|line| {
                line.scored.as_ref().map_or_else(uncounted, |scored| explain::entry(line.entry, scored, &sides))
            })
            .collect()
    }

    fn entries(&self, sheet: &Sheet) -> Page {
        let sides = BySide::partnerships(&sheet.players);
        let [ns, ew] = Side::BOTH.map(|side| Column::figure(sides[side].replace(" & ", " &\n")));
        let mut grid = Grid::new([
            Column::figure("#"),
            Column::text("Dealer").spare(1),
            Column::label("Trumps,\ntricks"),
            ns,
            ew,
            Column::note("How it scored"),
        ]);
        let mut games = 0;
        for (line, number) in self.lines().iter().zip(1..) {
            let played = match line.entry {
                Entry::Deal(deal) => {
                    format!("{} {}", deal.trump().symbol(), BySide::from_fn(|side| deal.tricks(side)).joined("–"))
                }
                Entry::Misdeal => "misdeal".into(),
                Entry::Result { .. } => "result".into(),
            };
            let scored = match &line.scored {
                Ok(scored) => scored,
                Err(why) => {
                    grid.row(cells![number, "", played, "–", "–", uncounted(why)]);
                    continue;
                }
            };
            let [ns, ew] = Side::BOTH.map(|side| {
                if matches!(line.entry, Entry::Result { .. }) {
                    String::new()
                } else {
                    scored.after()[side].to_string()
                }
            });
            let dealer = sheet.dealer_after(line.turn);
            grid.row(cells![number, dealer, played, ns, ew, explain::reasons(line.entry, scored, &sides)]);
            if let Some(game) = scored.game() {
                games += 1;
                let value = self.rules().name_of_value(game.value());
                let [ns, ew] =
                    Side::BOTH.map(|side| if side == game.winner() { value.trim_start_matches("a ") } else { "" });
                grid.total(cells!["", "", format!("Game {games}"), ns, ew]);
            }
        }
        let position = self.position();
        if position.winner().is_some() && games > 0 {
            let [ns, ew] = Side::BOTH.map(|side| worth(self, side).iter().sum::<u32>());
            grid.total(cells!["", "", "Rubber", ns, ew]);
        }
        Page::new().grid(grid)
    }

    fn position(&self, sheet: &Sheet) -> Page {
        let (position, rules, sides) = (self.position(), self.rules(), BySide::partnerships(&sheet.players));
        let game = format!("game {}, to {}", position.games().len() + 1, rules.game());
        let page = Page::new().strong([explain::score(position.score(), &sides), game, next_dealer(sheet)].join(" · "));
        let games = Side::BOTH.into_iter().filter(|side| position.games_of(*side).next().is_some()).map(|side| {
            let values =
                position.games_of(side).map(|game| rules.name_of_value(game.value()).replace("worth", "a game worth"));
            format!("{} have {}", sides[side], all_of(values))
        });
        let barred: Vec<Side> =
            Side::BOTH.into_iter().filter(|side| rules.bars_honours_at(position.score()[*side])).collect();
        let barred = match barred[..] {
            [] => None,
            [side] => Some(format!("{} cannot score honours", sides[side])),
            _ => Some("neither side can score honours".into()),
        };
        let waiting = (!sheet.waiting.is_empty()).then(|| doing(&sheet.waiting, "is waiting", "are waiting"));
        page.lines(Some(joined(games.chain(barred).chain(waiting), " · ")).filter(|notes| !notes.is_empty()))
    }

    fn result(&self, sheet: &Sheet) -> Page {
        let (position, sides) = (self.position(), BySide::partnerships(&sheet.players));
        let Some(winner) = position.winner() else {
            return Page::new()
                .strong("The rubber was ended early. It has no winner and no bonus, and its finished games count.");
        };
        let (net, games) = (position.net(winner), |side: Side| position.games_of(side).count());
        let bumper = if self.rules().is_bumper(net) { " A bumper!" } else { "" };
        if position.games().is_empty() {
            return Page::new().news(format!("Rubber to {}, net {net}.{bumper}", sides[winner]));
        }
        let sum = |side: Side| match &worth(self, side)[..] {
            [] => "0".into(),
            [one] => one.to_string(),
            several => format!("{} = {}", joined(several, " + "), several.iter().sum::<u32>()),
        };
        let bonus =
            Some(self.rules().rubber_bonus.get()).filter(|bonus| *bonus > 0).map(|_| " with the rubber's bonus,");
        Page::new()
            .news(format!(
                "Rubber to {}, by {} to {}.{bumper}",
                sides[winner],
                count(games(winner), "game"),
                games(winner.other())
            ))
            .line(format!(
                "They have {}{} against {}: net {net}.",
                sum(winner),
                bonus.unwrap_or_default(),
                sum(winner.other())
            ))
    }

    fn news(&self, _: &Sheet, sheet: &Sheet) -> Page {
        let last = self.lines().pop().and_then(|line| line.scored.ok());
        let game = last.and_then(|scored| explain::game(&scored, self.rules(), &BySide::partnerships(&sheet.players)));
        game.map_or_else(Page::new, |game| {
            Page::new().news(format!("Game {} to {game}.", self.position().games().len()))
        })
    }

    fn moved(&self, before: &Sheet, sheet: &Sheet) -> Vec<String> {
        let Game::Rubber(old) = &before.game else { return Vec::new() };
        let sides = BySide::partnerships(&sheet.players);
        let name = |rubber: &Rubber, game: GameWon| rubber.rules().name_of_value(game.value());
        let (had, has) = (game_ends(old), game_ends(self));
        let mut moved = Vec::new();
        for index in 0..had.len().max(has.len()) {
            let mut note = |what: String| moved.push(format!("game {} {what}", index + 1));
            match (had.get(index), has.get(index)) {
                (Some((old_deal, old_game)), Some((deal, game))) if old_game.winner() == game.winner() => {
                    let ends = (deal != old_deal).then(|| format!("now ends on deal {deal}"));
                    let value =
                        (game != old_game).then(|| format!("is {}, not {}", name(self, *game), name(old, *old_game)));
                    if ends.is_some() || value.is_some() {
                        note(all_of(ends.into_iter().chain(value)));
                    }
                }
                (_, Some((deal, game))) => {
                    note(format!("now goes to {} on deal {deal}, {}", sides[game.winner()], name(self, *game)))
                }
                (_, None) => note("is no longer won".into()),
            }
        }
        let (was, is) = (old.position(), self.position());
        moved.extend(match (was.winner(), is.winner()) {
            (Some(old), Some(new)) if old == new => (was.net(old) != is.net(new))
                .then(|| format!("the rubber is worth {}, not {}", is.net(new), was.net(old))),
            (_, Some(new)) => Some(format!("the rubber now goes to {}, and is worth {}", sides[new], is.net(new))),
            (Some(_), None) => Some("the rubber is no longer won".into()),
            (None, None) => (was.score() != is.score() && had.len() == has.len())
                .then(|| format!("the score is {}, not {}", is.score().joined("–"), was.score().joined("–"))),
        });
        moved
    }

    fn json(&self, sheet: &Sheet) -> (Value, Vec<Value>) {
        let position = self.position();
        let entries = self.lines().into_iter().map(|line| {
            let Ok(scored) = line.scored else { return json!({}) };
            let dealer = sheet.dealer_after(line.turn);
            json!({
                "dealer": dealer,
                "before": scored.before(),
                "after": scored.after(),
                "game": scored.game(),
                "steps": scored.steps(),
            })
        });
        (
            json!({
                "score": position.score(),
                "games": position.games(),
                "winner": position.winner(),
                "waiting": sheet.waiting,
            }),
            entries.collect(),
        )
    }

    fn short_form(&self, sheet: &Sheet, index: usize) -> String {
        let by_name = |word: &str| {
            ["ns", "ew"]
                .iter()
                .position(|side| *side == word)
                .map_or_else(|| word.into(), |seat| sheet.players[seat].typed())
        };
        joined(sheet.entry_text(index).split(' ').map(by_name), " ")
    }

    fn examples(&self, sheet: &Sheet) -> Vec<(String, String)> {
        let (sides, north, east) =
            (BySide::partnerships(&sheet.players), sheet.players[0].typed(), sheet.players[1].typed());
        let (us, them) = (&sides[Side::NorthSouth], &sides[Side::EastWest]);
        let honours = [
            (format!("s {east} 9 +3"), format!("spades; {them} took 9, and held three honours")),
            (format!("d {east} 7 hon {north} 4"), format!("diamonds; {them} took 7, but {us} held four honours")),
            (format!("hon {north} 3"), "honours that were forgotten, for the last deal".into()),
        ];
        let rest = [
            (
                format!("c {north} 8 revoke {east}"),
                format!("clubs; {us} took 8, and {east} revoked", east = sheet.players[1]),
            ),
            (format!("revoke {east}"), "a revoke found late, for the last deal".into()),
            ("misdeal".into(), "nothing scores, and the deal passes".into()),
        ];
        let first = (format!("h {north} 8"), format!("hearts were trumps, and {us} took 8 tricks"));
        [first].into_iter().chain(honours.into_iter().filter(|_| self.rules().honours)).chain(rest).collect()
    }
}

/// A side's rubber points: its games, and the bonus if it has won one.
fn worth(rubber: &Rubber, side: Side) -> Vec<u32> {
    let position = rubber.position();
    let bonus = Some(rubber.rules().rubber_bonus.get()).filter(|bonus| *bonus > 0 && position.winner() == Some(side));
    position.games_of(side).map(|game| game.value()).chain(bonus).map(u32::from).collect()
}

/// Each game, with the number of the deal that ended it.
fn game_ends(rubber: &Rubber) -> Vec<(usize, GameWon)> {
    rubber.lines().into_iter().zip(1..).filter_map(|(line, number)| Some((number, line.scored.ok()?.game()?))).collect()
}
