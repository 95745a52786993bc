//! The rules in words.

use crate::games::Likeness;
use crate::games::common::trumps::Trumps;
use crate::games::contract::{Hands, Made, Missed, Rules, STREAK, Zero};
use crate::view::games::{BlankSheet, RulesView};
use crate::words::{all_of, count, joined, spelt};

/// The number of players that a blank sheet of the Romanian hands is made for.
const USUAL_PLAYERS: usize = 4;

impl Rules {
    fn title(&self) -> &'static str {
        if self.hands == Hands::Romanian {
            "Romanian Whist"
        } else {
            "Contract Whist"
        }
    }

    fn hands_in_words(&self) -> String {
        match &self.hands {
            Hands::Romanian => "Each player deals one card each. Then come deals of 2 up to 7, a \
                                deal of 8 by each player, deals of 7 down to 2, and a deal of one \
                                by each again."
                .into(),
            Hands::Listed(_, cards) => format!(
                "{}, of these cards each: {}.",
                count(cards.len(), "deal"),
                joined(cards, ", ")
            ),
        }
    }

    fn trumps_in_words(&self) -> String {
        match &self.trumps {
            Trumps::Turned => "A card is turned for trumps, which are written down.".into(),
            Trumps::Off => "They are not written down.".into(),
            Trumps::InOrder(order) => format!(
                "They go in order: {}.",
                all_of(order.each().map(|trump| trump.name()))
            ),
        }
    }

    fn made_in_words(&self) -> String {
        let bonus = self.bonus.get();
        let added = match self.made {
            Made::Bid => "the bid",
            Made::Square => "the square of the bid",
            Made::Triangle => "the triangle of the bid (1, 3, 6, 10 and so on)",
        };
        let none = match self.zero {
            Zero::Bonus => bonus.to_string(),
            Zero::Half => (bonus / 2).to_string(),
            Zero::Cards => format!("{} and the cards dealt", bonus / 2),
        };
        format!(
            "Taking exactly the bid scores {bonus} and {}{added}. A made bid of none scores \
                {none}.",
            times(self.rate.get())
        )
    }

    fn missed_in_words(&self) -> String {
        let lost = |what: &str| {
            format!(
                "It loses {}{what}the tricks over or under.",
                times(self.penalty.get())
            )
        };
        match self.missed {
            Missed::Tricks => format!("It scores {}the tricks taken.", times(self.rate.get())),
            Missed::Nothing => "It scores nothing.".into(),
            Missed::Off => lost(""),
            Missed::Square => lost("the square of "),
            Missed::Triangle => lost("the triangle (1, 3, 6, 10 and so on) of "),
        }
    }
}

fn times(factor: u8) -> String {
    if factor == 1 {
        String::new()
    } else {
        format!("{factor} times ")
    }
}

impl RulesView for Rules {
    fn gist(&self) -> String {
        match self.hands {
            Hands::Romanian => "Romanian Whist: exact bids, and a miss costs points".into(),
            Hands::Listed(..) => "Contract Whist, Nomination or Oh Hell: exact bids".into(),
        }
    }

    fn brief(&self, likeness: &Likeness) -> String {
        let hands = match &self.hands {
            Hands::Listed(text, _) => Some(format!("hands of {text}")),
            Hands::Romanian => None,
        };
        let changes = likeness.changes.iter().filter(|(key, _)| key != "hands");
        let parts = [self.title().into()]
            .into_iter()
            .chain(hands)
            .chain(changes.map(|(key, value)| format!("{key}={value}")));
        joined(parts, ", ")
    }

    fn as_offer(&self, likeness: &Likeness) -> String {
        if likeness.changes.is_empty() {
            self.gist()
        } else {
            self.brief(likeness)
        }
    }

    fn in_summary(&self, _: &Likeness) -> String {
        format!("{}, with {} for a made bid", self.title(), self.bonus)
    }

    fn in_words(&self) -> Vec<(&'static str, String)> {
        let hook = if self.hook {
            " The dealer bids last, and may not make the bids add up to the cards."
        } else {
            ""
        };
        let mut words = vec![
            (
                "Play",
                "Two to seven play, each alone, and the deal passes to the left. A misdeal is \
                 dealt again, and is not written down."
                    .into(),
            ),
            ("Hands", self.hands_in_words()),
            ("Trumps", self.trumps_in_words()),
            (
                "Bidding",
                format!(
                    "From the dealer's left, each bids the exact tricks that they will take.{hook}"
                ),
            ),
            ("A made bid", self.made_in_words()),
            ("A missed bid", self.missed_in_words()),
        ];
        if self.streak.get() > 0 {
            let (run, points) = (spelt(STREAK as u8), self.streak);
            words.push((
                "Streaks",
                format!(
                    "Every {run} bids made running win {points}, and every {run} missed lose it. \
                     A deal of one card ends a run, and is in none."
                ),
            ));
        }
        words.push((
            "Winning",
            "The highest total after the last hand wins, and equals share. \
            Someone who has left cannot win."
                .into(),
        ));
        words.push(("Paying", self.pays.in_words().into()));
        words
    }

    fn blank_sheet(&self) -> BlankSheet {
        let hands = self.hands.cards(USUAL_PLAYERS);
        let players = match self.hands {
            Hands::Romanian => USUAL_PLAYERS,
            Hands::Listed(..) => (2..=7)
                .rfind(|players| self.hands.suit(*players))
                .unwrap_or(2),
        };
        let row = |(played, cards): (usize, &u8)| {
            let trump = self.trumps.due(played).map(|trump| trump.symbol());
            vec![
                (played + 1).to_string(),
                cards.to_string(),
                trump.unwrap_or_default(),
            ]
        };
        BlankSheet {
            fields: &["Date", "Stake"],
            columns: [vec!["Deal", "Cards", "Trumps"], vec![""; players]].concat(),
            rows: hands.iter().enumerate().map(row).collect(),
        }
    }
}
