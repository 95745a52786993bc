use crate::games::Likeness;
use crate::games::rubber::{GameValue, Penalty, Rules};
use crate::view::games::{BlankSheet, RulesView};
use crate::words::{count, one_of, spelt};

/// The settings that the gist tells.
const IN_GIST: [&str; 3] = ["game", "honours", "revoke"];

impl RulesView for Rules {
    fn gist(&self) -> String {
        let games = if self.games_to_win.get() == 1 {
            "one game"
        } else {
            "game"
        };
        let honours = if self.honours {
            "honours"
        } else {
            "no honours"
        };
        let mut gist = format!("{games} of {}, {honours}", self.game());
        if let Some(penalty) = self.agreed_penalty() {
            gist += &format!(", revokes {penalty} {}", self.revoke_size);
        }
        gist
    }

    fn brief(&self, likeness: &Likeness) -> String {
        let mut brief = format!("{} rules: {}", likeness.preset, self.gist());
        for (key, value) in &likeness.changes {
            if !IN_GIST.contains(&key.as_str()) {
                brief += &format!(", {key}={value}");
            }
        }
        brief
    }

    fn as_offer(&self, name: &str) -> String {
        format!("A rubber, {name}: {}", self.gist())
    }

    fn in_words(&self) -> Vec<(&'static str, String)> {
        let play = "Four play, in two partnerships. The dealer's last card sets trumps. The deal \
                    passes to the left, after a misdeal too.";
        let tricks = "A side's first six tricks, the book, score nothing. Each trick after them \
                      scores 1.";
        vec![
            ("Play", play.into()),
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

fn honours(rules: &Rules) -> String {
    if !rules.honours {
        return "They do not score.".into();
    }
    format!(
        "The ace, king, queen and knave of trumps. A side that held all four scores 4, and three \
         score 2, if claimed. A side that began the deal at {} scores none.",
        spelt(rules.one_short())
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

fn worth(rules: &Rules) -> String {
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
