use super::tables::trumps;
use crate::games::drive::{Half, Movement, Rules};
use crate::view::games::{BlankSheet, RulesView};
use crate::words::{count, joined};

impl RulesView for Rules {
    fn gist(&self) -> String {
        let movement = match self.movement {
            Movement::Rotation => "changing partners",
            Movement::Couples => "in couples",
            Movement::Cards => "with paper cards",
        };
        format!("a drive of {} deals, {movement}", self.deals())
    }

    fn in_words(&self) -> Vec<(&'static str, String)> {
        let play = format!(
            "There are {} rounds, of one deal at every table. The first half has {}.",
            self.deals(),
            Half::First.rounds(self).len()
        );
        let order = joined(
            self.trumps.in_order().iter().map(|trump| trumps(*trump)),
            ", ",
        );
        let moving = match self.movement {
            Movement::Rotation => {
                "Everyone changes partner each round, by a schedule drawn at the start."
            }
            Movement::Couples => {
                "Partners stay together, and meet every other couple before they meet one again."
            }
            Movement::Cards => {
                "The room moves by its own custom and keeps paper cards. Each player hands in a \
                 total for each half."
            }
        };
        let sitting_out = "Those left over sit out in turn. A round that someone misses counts at \
                           their own average.";
        let scoring = "Each player scores every trick that their side takes. There are no honours.";
        let pass = if self.revoke_size.get() == 1 {
            "passes"
        } else {
            "pass"
        };
        let tricks = count(self.revoke_size, "trick");
        let revokes = format!("For each, {tricks} {pass} from the offenders to the other side.");
        let prizes = "Top score, best first half, best second half, and the booby for the lowest. \
                      Equals share.";

        let mut words = vec![
            ("Play", play),
            ("Trumps", format!("In turn: {order}.")),
            ("Moving", moving.into()),
        ];
        if self.movement != Movement::Cards {
            words.push(("Sitting out", sitting_out.into()));
        }
        words.extend([
            ("Scoring", scoring.into()),
            ("Revokes", revokes),
            ("Prizes", prizes.into()),
        ]);
        words
    }

    fn blank_sheet(&self) -> BlankSheet {
        let rounds =
            (1..=self.deals()).map(|round| vec![round.to_string(), trumps(self.trump(round))]);
        BlankSheet {
            fields: &["Date", "Player"],
            columns: vec!["Deal", "Trumps", "Table", "Partner", "Tricks", "Total"],
            rows: rounds.collect(),
        }
    }
}
