//! A drive's rules in words, and its blank sheet and cards.

use maud::{Markup, html};

use super::cards::Card;
use super::seating::{QUEUE, moving, trumps};
use crate::games::drive::{Half, Movement, Rules};
use crate::table::Text;
use crate::view::games::{BlankSheet, RulesView};
use crate::words::{count, joined, spelt};

impl RulesView for Rules {
    fn gist(&self) -> String {
        let movement = match self.movement {
            Movement::Rotation => "changing partners",
            Movement::Couples => "in couples",
            Movement::Progressive => "progressive",
            Movement::ProgressiveCouples => "progressive in couples",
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
        let sitting_out = if self.movement.is_progressive() {
            QUEUE
        } else {
            "Those left over sit out in turn."
        };
        let scoring = "Each player scores every trick that their side takes. There are no honours.";
        let pass = if self.revoke_size.get() == 1 {
            "passes"
        } else {
            "pass"
        };
        let tricks = count(self.revoke_size, "trick");
        let revokes = format!("For each, {tricks} {pass} from the offenders to the other side.");
        let top = match self.places.get() {
            1 => "Top score".into(),
            places => format!("The top {} scores", spelt(places)),
        };
        let prizes = format!(
            "{top}, best first half, best second half, and the booby for the lowest. Equals \
             share. A prize needs three quarters of the rounds that it covers."
        );

        let mut words = vec![
            ("Play", play),
            ("Trumps", format!("In turn: {order}.")),
            ("Moving", moving(self.movement).into()),
        ];
        if self.movement != Movement::Cards {
            let credit = "A round that someone misses counts at their own average.";
            words.push(("Sitting out", format!("{sitting_out} {credit}")));
        }
        words.extend([
            ("Scoring", scoring.into()),
            ("Revokes", revokes),
            ("Prizes", prizes),
        ]);
        words
    }

    /// A blank sheet for the organiser, who gathers the players' cards.
    fn blank_sheet(&self) -> BlankSheet {
        BlankSheet {
            fields: &["Drive", "Date"],
            columns: vec![
                "No.",
                "Player",
                "Class",
                "First half",
                "Second half",
                "Total",
                "Place",
            ],
            rows: BlankSheet::numbered(1..=24),
        }
    }

    fn blank_cards(&self, note: Option<&Text>) -> Markup {
        html! { div.wide.tiles.cards { @for _ in 0..4 { (Card::blank(self, note).markup()) } } }
    }
}
