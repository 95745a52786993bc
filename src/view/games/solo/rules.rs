//! Solo's table of calls, in words.

use crate::games::Likeness;
use crate::games::solo::{Call, DROPPED, Doubles, PLAYERS, Rules};
use crate::view::games::{BlankSheet, RulesView};
use crate::words::{count, joined, one_of};

impl RulesView for Rules {
    fn gist(&self) -> String {
        if is_belgian(self) {
            return "Belgian whist (wiezen): Solo with other calls and prices".into();
        }
        "Solo Whist, for four or five who each play for themselves".into()
    }

    fn brief(&self, likeness: &Likeness) -> String {
        let (game, usual) = match likeness.preset {
            "wiezen" => ("Belgian whist", "usual"),
            _ => ("Solo Whist", "traditional"),
        };
        if likeness.changes.is_empty() {
            return format!("{game}, at the {usual} prices");
        }
        let changes =
            likeness
                .changes
                .iter()
                .map(|(key, value)| match (key.as_str(), value.as_str()) {
                    ("pass_doubles", _) => "double after a pass".into(),
                    (call, DROPPED) => format!("no {call}"),
                    (call, parts) if parts.contains(':') => format!("our own {call}"),
                    (key, price) => format!("{key}={price}"),
                });
        format!("{game}, at house prices: {}", joined(changes, ", "))
    }

    fn as_offer(&self, likeness: &Likeness) -> String {
        if likeness.changes.is_empty() {
            self.gist()
        } else {
            self.brief(likeness)
        }
    }

    fn own_title(&self) -> Option<&'static str> {
        is_belgian(self).then_some("Belgian whist")
    }

    fn in_words(&self) -> Vec<(&str, String)> {
        let play = "Four play, each for themselves, and every deal is paid for on its own. With \
                    five at the table the dealer sits out, and neither pays nor is paid.";
        let mut paying = String::from(
            "A lone caller wins the price from each of the others, or pays it to each. Two who call \
             together each win or pay it once. After a misdeal, or if all pass, nothing is paid and \
             the deal passes.",
        );
        if self.pass_doubles {
            paying += " The next deal that is played after a pass counts double, once.";
        }
        let revokes = "Each moves three tricks to the other side, except in a misere, and the side \
                       that revoked loses. A defender who revokes pays for all the defenders. If \
                       both sides revoke, nothing is paid.";
        let mut words = vec![("Play", play.into())];
        words.extend(
            self.calls()
                .iter()
                .map(|call| (call.name.as_str(), in_words(self, call))),
        );
        words.extend([("Paying", paying), ("Revokes", revokes.into())]);
        words
    }

    fn more_settings(&self) -> Vec<(String, String)> {
        let price = |call: &Call| {
            (
                format!("{} = {}", call.name.key(), call.price),
                format!("the price of {} (1 to 250, or none to drop it)", call.name),
            )
        };
        self.calls().iter().map(price).collect()
    }

    fn blank_sheet(&self) -> BlankSheet {
        BlankSheet {
            fields: &["Date", "Stake"],
            columns: [
                &["Deal", "Caller", "Call", "Tricks"][..],
                &[""; PLAYERS + 1],
            ]
            .concat(),
            rows: BlankSheet::numbered(1..=24),
        }
    }
}

fn is_belgian(rules: &Rules) -> bool {
    rules.changes_from(&Rules::wiezen()).len() < rules.changes_from(&Rules::default()).len()
}

fn in_words(rules: &Rules, call: &Call) -> String {
    let [over, short, further] = rules.amounts(call);
    let mut words = format!(
        "To take {}: {}",
        call.aim(),
        count(call.price.get(), "point")
    );
    if over > 0 && call.needs() < 13 {
        words += &format!(", and {over} for each trick over");
    }
    if further > 0 {
        words += &format!(". One short costs {short}, and each further {further} more");
    } else if call.has_own_cost() {
        words += &format!(". Lost, it costs {short}");
    }
    words += match call.doubles {
        Doubles::Nothing => ".",
        Doubles::Overtricks => ". Taking all 13 doubles the overtricks.",
        Doubles::All => ". Taking all 13 doubles it.",
    };
    if call.several {
        words += " Several may call it, and each is settled apart.";
    }
    if let [_, ..] = &call.also.0[..] {
        words += &format!(" Also {}.", one_of(call.also.0.iter().take(2)));
    }
    words
}
