//! How Knock-Out Whist is shown: its sheet, its rules and its table of a season.

use super::{BlankSheet, Brief, RulesView, SeasonView, SheetView, next_dealer, uncounted};
use crate::games::knockout::{Entry, FIRST_HAND, Knockout, Position, Round, Rules, Season};
use crate::games::{Likeness, Scoring, Sheet};
use crate::table::Name;
use crate::view::layout::page::cells;
use crate::view::review::stats;
use crate::view::{Column, Grid, Page, PlayerRank, Score, Scoreboard};
use crate::words::{all_of, count, doing, joined, signed};

/// A sentence for each group of seats that has anybody in it, with its verb for one or for several.
fn told_of(sheet: &Sheet, groups: &[(&[usize], &str, &str)]) -> Vec<String> {
    let groups = groups.iter().filter(|(seats, ..)| !seats.is_empty());
    groups
        .map(|(seats, one, several)| doing(sheet.named(*seats), one, several))
        .collect()
}

/// Who went out, got the dog's life or came back.
fn fates(sheet: &Sheet, round: &Round) -> Vec<String> {
    told_of(
        sheet,
        &[
            (
                &round.back_in,
                "took a trick as a dog, and is back in.",
                "took a trick as dogs, and are back in.",
            ),
            (
                &round.new_dogs,
                "took none, and gets the dog's life.",
                "took none, and get the dog's life.",
            ),
            (
                &round.out,
                "took none, and is out.",
                "took none, and are out.",
            ),
        ],
    )
}

fn explain(sheet: &Sheet, entry: &Entry, round: &Round) -> String {
    let took_some = sheet
        .players
        .iter()
        .zip(&entry.tricks)
        .filter(|(_, tricks)| **tricks > 0);
    let took = took_some.map(|(player, tricks)| format!("{player} took {tricks}"));
    let mut sentences = vec![format!("{} {}.", entry.trump.symbol(), joined(took, ", "))];
    sentences.extend(fates(sheet, round));
    sentences.join(" ")
}

/// Who deals how many, and how trumps are decided.
fn next_deal(sheet: &Sheet, position: &Position) -> [String; 2] {
    let trumps = match sheet.named(&position.choosers)[..] {
        [] => "turn a card for trumps".into(),
        [chooser] => format!("{chooser} chooses trumps"),
        ref equals => format!("{} cut to choose trumps", all_of(equals)),
    };
    let cards = count(position.cards, "card");
    [format!("{} {cards} each", next_dealer(sheet)), trumps]
}

impl SheetView for Knockout {
    fn explanations(&self, sheet: &Sheet) -> Vec<String> {
        let deals = self.entries.iter().zip(self.rounds(sheet.seating()));
        let explanations = deals.map(|(entry, round)| match round {
            Ok(round) => explain(sheet, entry, &round),
            Err(why) => uncounted(&why),
        });
        explanations.collect()
    }

    fn entries(&self, sheet: &Sheet) -> Page {
        let players = sheet
            .players
            .iter()
            .map(|player| Column::figure(player.as_str()));
        let heading = [
            Column::figure("#"),
            Column::text("Dealer").spare(2),
            Column::label("Trumps,\ncards").spare(1),
        ];
        let mut grid = Grid::new(
            heading
                .into_iter()
                .chain(players)
                .chain([Column::note("What came of it")]),
        );
        for (index, (entry, round)) in self
            .entries
            .iter()
            .zip(self.rounds(sheet.seating()))
            .enumerate()
        {
            let is_out = |seat: usize| {
                round
                    .as_ref()
                    .is_ok_and(|round| round.before.hand(seat) == 0)
            };
            let (dealer, cards, note) = match &round {
                Ok(round) => (
                    sheet.players[round.before.dealer].to_string(),
                    round.before.cards.to_string(),
                    fates(sheet, round).join(" "),
                ),
                Err(why) => (String::new(), String::new(), uncounted(why)),
            };
            let mut row = Vec::from(cells![dealer, format!("{} {cards}", entry.trump.symbol())]);
            for (seat, tricks) in entry.tricks.iter().enumerate() {
                row.push(if is_out(seat) {
                    "–".into()
                } else {
                    tricks.to_string()
                });
            }
            row.push(note);
            grid.numbered(index + 1, row);
        }
        Page::new().grid(grid)
    }

    fn position(&self, sheet: &Sheet) -> Page {
        let position = self.position(sheet.seating());

        let out: Vec<usize> = (0..sheet.players.len())
            .filter(|seat| position.hand(*seat) == 0)
            .collect();
        let notes = told_of(
            sheet,
            &[
                (
                    &position.dogs,
                    "has the dog's life, and gets one card",
                    "have the dog's life, and get one card each",
                ),
                (&out, "is out", "are out"),
            ],
        );
        Page::new()
            .strong(next_deal(sheet, &position).join(" · "))
            .notes(&notes)
    }

    fn scoreboard(&self, sheet: &Sheet) -> Scoreboard {
        let position = self.position(sheet.seating());
        let deals = self.scores(sheet.seating()).deals;
        let score = |(seat, player)| {
            let tricks: i64 = deals.iter().map(|(_, tricks)| tricks[seat]).sum();
            let fate = match position.hand(seat) {
                0 => "out",
                _ if position.dogs.contains(&seat) => "dog's life",
                _ if tricks == 1 => "trick",
                _ => "tricks",
            };
            // Whoever took a trick in a later deal outlasted the rest.
            let lasted = deals
                .iter()
                .rposition(|(_, tricks)| tricks[seat] > 0)
                .map_or(0, |last| last as i64 + 1);
            let lasted = lasted + i64::from(position.hand(seat) > 0) * deals.len() as i64;
            Score::of(player, tricks, fate, (lasted, tricks))
        };
        Scoreboard {
            scores: sheet.players.iter().enumerate().map(score).collect(),
            notes: next_deal(sheet, &position).into(),
        }
    }

    fn result(&self, sheet: &Sheet) -> Page {
        let Some(winner) = self.position(sheet.seating()).winner() else {
            return Page::new().strong("The game was ended early, and counts for nothing.");
        };
        let winner = &sheet.players[winner];
        Page::new().news(match sheet.stake {
            Some(_) => format!("{winner} wins, and gains a point from each of the others."),
            None => format!("{winner} wins."),
        })
    }

    fn is_won_on_winnings(&self) -> bool {
        false
    }

    fn in_brief(&self, sheet: &Sheet) -> Brief {
        Brief::of_each_alone(sheet, "won")
    }

    fn examples(&self, sheet: &Sheet) -> Vec<(String, String)> {
        let (one, other) = (&sheet.players[0], &sheet.players[1]);
        vec![(
            format!("h {} 4 {} 3", one.typed(), other.typed()),
            format!("hearts were trumps; {one} took 4, {other} 3, and anyone else none"),
        )]
    }

    fn scored_in(&self) -> &'static str {
        "tricks"
    }
}

impl RulesView for Rules {
    fn gist(&self) -> String {
        "Knock-Out Whist, for two to seven".into()
    }

    fn brief(&self, _: &Likeness) -> String {
        let dogs_life = if self.dogs_life {
            ", with the dog's life"
        } else {
            ""
        };
        format!("Knock-Out Whist{dogs_life}")
    }

    fn in_words(&self) -> Vec<(&'static str, String)> {
        let play = "Two to seven play. The first deal is of seven cards each, and each later one \
                    of a card fewer. The deal passes to the left among those still in.";
        let trumps = "The first are turned. After that, whoever took most tricks chooses, and \
                      equals cut.";
        let dogs_life = "On the first deal in which anyone takes no trick, unless it is the \
                         seventh, they get the dog's life instead: one card in the next deal. With \
                         a trick they are back in.";
        let winning = "The last player left wins, and gains a point from each of the others.";
        let mut words = vec![
            ("Play", play.into()),
            ("Trumps", trumps.into()),
            ("Out", "A player who takes no trick is out.".into()),
        ];
        if self.dogs_life {
            words.push(("Dog's life", dogs_life.into()));
        }
        words.push(("Winning", winning.into()));
        words
    }

    /// A blank sheet with rows for three games.
    fn blank_sheet(&self) -> BlankSheet {
        let most = usize::from(FIRST_HAND);
        BlankSheet {
            fields: &["Date", "Stake"],
            columns: [vec!["Deal", "Dealer", "Trumps"], vec![""; most]].concat(),
            rows: BlankSheet::numbered((1..=most).cycle().take(3 * most)),
        }
    }
}

impl SeasonView for Season {
    fn ranking(&self) -> Vec<PlayerRank<'_>> {
        stats::ranking(self.table(), |record| {
            (
                signed(record.points),
                count(record.games.decided(), "game"),
                cells![
                    signed(record.points),
                    record.games.decided(),
                    record.games.won
                ],
            )
        })
    }

    fn page(&self, subject: Option<&Name>) -> Page {
        let columns = [
            Column::figure("Games"),
            Column::figure("Won"),
            stats::share_column(),
            Column::figure("Tricks").spare(2),
            Column::figure("Points"),
        ];
        stats::by_player(
            Knockout::DESCRIPTION.title,
            columns,
            self.table(),
            subject,
            |record| {
                let games = record.games;
                cells![
                    games.decided(),
                    games.won,
                    stats::share(games),
                    record.tricks,
                    signed(record.points)
                ]
            },
        )
    }
}
