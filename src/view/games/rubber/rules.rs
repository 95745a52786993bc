//! A rubber's rules in words, and its blank sheet.

use crate::games::Likeness;
use crate::games::rubber::{GameValue, Penalty, Rules, Trump, Trumps};
use crate::view::games::{BlankSheet, RulesView};
use crate::words::{capitalised, count, joined, one_of, spelt};

/// The settings that `gist` already mentions.
const IN_GIST: [&str; 4] = ["game", "honours", "revoke", "trumps"];

impl RulesView for Rules {
    fn gist(&self) -> String {
        let honours = if self.honours {
            "honours"
        } else {
            "no honours"
        };
        let mut gist = format!("{}, {honours}", length(self));
        if let Some(penalty) = self.agreed_penalty() {
            gist += &format!(", revokes {penalty} {}", self.revoke_size);
        }
        match self.trumps {
            Trumps::Turned => gist,
            Trumps::Off => gist + ", trumps not recorded",
            Trumps::InOrder(order) => {
                format!(
                    "{gist}, trumps {}",
                    joined(order.each().map(Trump::symbol), " ")
                )
            }
        }
    }

    fn brief(&self, likeness: &Likeness) -> String {
        let mut brief = format!("{} rules: {}", spoken_name(self, likeness), self.gist());
        for (key, value) in &likeness.changes {
            if !IN_GIST.contains(&key.as_str()) {
                brief += &format!(", {key}={value}");
            }
        }
        brief
    }

    fn as_offer(&self, likeness: &Likeness) -> String {
        format!(
            "{} whist: {}",
            capitalised(spoken_name(self, likeness)),
            self.gist()
        )
    }

    fn in_summary(&self, likeness: &Likeness) -> String {
        let (name, points) = (capitalised(spoken_name(self, likeness)), self.game());
        match self.games_to_win.get() {
            1 => format!("{name} whist, one game of {points} points"),
            games => {
                format!("{name} whist, {points} points to a game and {games} games to the rubber")
            }
        }
    }

    fn in_words(&self) -> Vec<(&'static str, String)> {
        let trumps = trumps(self.trumps);
        let play = format!(
            "Four play, in two partnerships. {trumps} The deal passes to the left, after a \
             misdeal too."
        );
        let tricks = "A side's first six tricks, the book, score nothing. Each trick after them \
                      scores 1.";
        vec![
            ("Play", play),
            ("Tricks", tricks.into()),
            ("Honours", honours(self)),
            ("Revokes", revokes(self)),
            ("Game", game(self)),
            ("Worth", worth(self)),
            ("Rubber", rubber(self)),
        ]
    }

    fn blank_sheet(&self) -> BlankSheet {
        let mut columns = vec!["Deal", "Dealer", "Trumps", "Tricks\nN–S", "Tricks\nE–W"];
        if self.honours {
            columns.push("Honours");
        }
        columns.extend(["Revokes", "Score\nN–S", "Score\nE–W", "Game"]);
        BlankSheet {
            fields: &["Date", "Stake", "North & South", "East & West"],
            columns,
            rows: BlankSheet::numbered(1..=24),
        }
    }
}

/// The name to call the rules by. A preset's name implies the length of its game, so it is not used
/// with another length.
fn spoken_name(rules: &Rules, likeness: &Likeness) -> &'static str {
    match rules.game() {
        9 | 10 => "long",
        _ if likeness.changes.iter().any(|(key, _)| key == "game") => "house",
        _ => likeness.preset,
    }
}

/// "game of 5".
fn length(rules: &Rules) -> String {
    let games = if rules.games_to_win.get() == 1 {
        "one game"
    } else {
        "game"
    };
    format!("{games} of {}", rules.game())
}

fn trumps(trumps: Trumps) -> String {
    match trumps {
        Trumps::Turned => "The dealer's last card sets trumps.".into(),
        Trumps::Off => "Trumps are not written down.".into(),
        Trumps::InOrder(order) => format!(
            "Trumps go in order through the evening, and a misdeal does not move them: {}. \
             There are no honours at no trumps.",
            joined(order.each().map(Trump::name), ", ")
        ),
    }
}

pub fn honours(rules: &Rules) -> String {
    if !rules.honours {
        return "They do not score.".into();
    }
    format!(
        "The ace, king, queen and knave of trumps. A side that held all four scores 4, and three \
         score 2, if claimed. A side that began the deal at {} scores none.",
        spelt(rules.lockout_score())
    )
}

fn revokes(rules: &Rules) -> String {
    let penalty = match rules.agreed_penalty() {
        Some(agreed) => rules.penalty_in_words(agreed),
        None => format!(
            "choose to {}",
            one_of(Penalty::ALL.map(|each| rules.penalty_in_words(each)))
        ),
    };
    let revoker = if rules.revoker_can_win {
        "A side that revoked may still win the game on that deal, unless both did.".into()
    } else {
        let short = spelt(rules.one_short());
        format!("A side that revoked cannot win the game on that deal, and stops at {short}.")
    };
    format!("For each failure to follow suit, the wronged side {penalty}. {revoker}")
}

fn game(rules: &Rules) -> String {
    let order = if rules.honours {
        "Revoke penalties count first, then tricks, then honours."
    } else {
        "Revoke penalties count before tricks."
    };
    format!(
        "The first side to {} points wins the game, and the next starts from nothing. {order} \
         Once a side has game, nothing more scores.",
        rules.game()
    )
}

pub fn worth(rules: &Rules) -> String {
    match rules.game_value {
        GameValue::Graded => "A game is a treble, worth 3, if the losers have nothing; a double, \
                              worth 2, if they have 1 or 2; and otherwise a single, worth 1."
            .into(),
        GameValue::Halves => format!(
            "A game is a double, worth 2, if the losers have less than {}, and otherwise a \
             single, worth 1.",
            rules.game().div_ceil(2)
        ),
        GameValue::Margin => format!("A game is worth {} less the losers' score.", rules.game()),
        GameValue::Flat => "Every game is worth 1.".into(),
    }
}

fn rubber(rules: &Rules) -> String {
    let bonus = match rules.rubber_bonus.get() {
        0 => String::new(),
        bonus => format!(", and adds {bonus}"),
    };
    format!(
        "The first side to win {} wins the rubber{bonus}. Each side adds up its games' worth, and \
         each player gains or loses the difference: at most {}.",
        count(rules.games_to_win, "game"),
        rules.possible_nets().end()
    )
}
