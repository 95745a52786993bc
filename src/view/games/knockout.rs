use serde_json::{Value, json};

use super::{View, next_dealer, uncounted};
use crate::games::Sheet;
use crate::games::knockout::{Entry, Knockout, Round};
use crate::view::page::cells;
use crate::view::sheet::by_player;
use crate::view::{Column, Grid, Page};
use crate::words::{all_of, count, doing, joined};

/// Who went out, got the dog's life or came back.
fn fates(sheet: &Sheet, round: &Round) -> Vec<String> {
    let fates = [
        (&round.back_in, "took a trick as a dog, and is back in.", "took a trick as dogs, and are back in."),
        (&round.new_dogs, "took none, and gets the dog's life.", "took none, and get the dog's life."),
        (&round.out, "took none, and is out.", "took none, and are out."),
    ];
    fates
        .into_iter()
        .filter(|(who, ..)| !who.is_empty())
        .map(|(who, one, several)| doing(sheet.named(who), one, several))
        .collect()
}

impl View for Knockout {
    fn explanations(&self, sheet: &Sheet) -> Vec<String> {
        let explain = |entry: &Entry, round: &Round| {
            let took = sheet
                .players
                .iter()
                .zip(&entry.tricks)
                .filter(|(_, tricks)| **tricks > 0)
                .map(|(player, tricks)| format!("{player} took {tricks}"));
            joined(
                [format!("{} {}.", entry.trump.symbol(), joined(took, ", "))].into_iter().chain(fates(sheet, round)),
                " ",
            )
        };
        self.entries
            .iter()
            .zip(self.rounds(sheet.seating()))
            .map(|(entry, round)| round.as_ref().map_or_else(uncounted, |round| explain(entry, round)))
            .collect()
    }

    fn entries(&self, sheet: &Sheet) -> Page {
        let players = sheet.players.iter().map(|player| Column::figure(player.as_str()));
        let heading = [Column::figure("#"), Column::text("Dealer").spare(2), Column::label("Trumps,\ncards").spare(1)];
        let mut grid = Grid::new(heading.into_iter().chain(players).chain([Column::note("What came of it")]));
        for (index, (entry, round)) in self.entries.iter().zip(self.rounds(sheet.seating())).enumerate() {
            let is_out = |seat: usize| round.as_ref().is_ok_and(|round| round.before.hand(seat) == 0);
            let tricks = entry
                .tricks
                .iter()
                .enumerate()
                .map(|(seat, tricks)| if is_out(seat) { "–".into() } else { tricks.to_string() });
            let (dealer, cards, note) = match &round {
                Ok(round) => (
                    sheet.players[round.before.dealer].to_string(),
                    round.before.cards.to_string(),
                    fates(sheet, round).join(" "),
                ),
                Err(why) => (String::new(), String::new(), uncounted(why)),
            };
            grid.row(
                cells![index + 1, dealer, format!("{} {cards}", entry.trump.symbol())]
                    .into_iter()
                    .chain(tricks)
                    .chain([note]),
            );
        }
        Page::new().grid(grid)
    }

    fn position(&self, sheet: &Sheet) -> Page {
        let position = self.position(sheet.seating());
        let trumps = match sheet.named(&position.choosers)[..] {
            [] => "turn a card for trumps".into(),
            [chooser] => format!("{chooser} chooses trumps"),
            ref equals => format!("{} cut to choose trumps", all_of(equals)),
        };
        let out: Vec<usize> = (0..sheet.players.len()).filter(|seat| position.hand(*seat) == 0).collect();
        let notes = [
            (&position.dogs, "has the dog's life, and gets one card", "have the dog's life, and get one card each"),
            (&out, "is out", "are out"),
        ];
        let notes = joined(
            notes
                .into_iter()
                .filter(|(who, ..)| !who.is_empty())
                .map(|(who, one, several)| doing(sheet.named(who), one, several)),
            " · ",
        );
        let deal = format!("{} {} each · {trumps}", next_dealer(sheet), count(position.cards, "card"));
        Page::new().strong(deal).lines(Some(notes).filter(|notes| !notes.is_empty()))
    }

    fn result(&self, sheet: &Sheet) -> Page {
        match self.position(sheet.seating()).winner() {
            Some(winner) => {
                Page::new().news(format!("{} wins, and gains a point from each of the others.", sheet.players[winner]))
            }
            None => Page::new().strong("The game was ended early, and counts for nothing."),
        }
    }

    fn json(&self, sheet: &Sheet) -> (Value, Vec<Value>) {
        let position = self.position(sheet.seating());
        let entries = self.entries.iter().zip(self.rounds(sheet.seating())).map(|(entry, round)| {
            let dealer = round.ok().map(|round| &sheet.players[round.before.dealer]);
            json!({
                "dealer": dealer,
                "trump": entry.trump,
                "tricks": by_player(sheet.players.iter().zip(&entry.tricks)),
            })
        });
        let fields = json!({
            "in": sheet.named(&position.still_in),
            "dogs": sheet.named(&position.dogs),
            "winner": position.winner().map(|winner| &sheet.players[winner]),
            "cards": position.winner().is_none().then_some(position.cards),
            "choosers": position.winner().map_or_else(|| sheet.named(&position.choosers), |_| Vec::new()),
        });
        (fields, entries.collect())
    }

    fn examples(&self, sheet: &Sheet) -> Vec<(String, String)> {
        let (one, other) = (&sheet.players[0], &sheet.players[1]);
        vec![(
            format!("h {} 4 {} 3", one.typed(), other.typed()),
            format!("hearts were trumps; {one} took 4, {other} 3, and anyone else none"),
        )]
    }
}
