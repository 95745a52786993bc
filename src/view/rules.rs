//! Rules in plain words, worded from their settings.

use serde_json::{Value, json};

use super::games::drive::trumps;
use super::{Grid, Page};
use crate::games::drive::{Half, Movement};
use crate::games::rubber::{GameValue, Penalty};
use crate::games::solo::Call;
use crate::games::{Rules, drive, knockout, rubber, settings, solo};
use crate::words::{capitalised, count, joined, one_of, spelt};

/// "short rules: game of 5, honours, revoke penalty by choice".
pub fn brief(rules: &Rules) -> String {
    let name = rules.name();
    match rules {
        Rules::Rubber(_) => {
            let (preset, changes) = name.split_once(' ').unwrap_or((&name, ""));
            let unsaid = changes.split(' ').filter(|change| {
                !["", "game", "honours", "revoke"].contains(&change.split('=').next().unwrap_or_default())
            });
            joined([format!("{preset} rules: {}", gist(rules))].into_iter().chain(unsaid.map(String::from)), ", ")
        }
        Rules::Solo(_) if name.contains(' ') => {
            format!("Solo Whist, at house prices:{}", name.trim_start_matches("solo"))
        }
        Rules::Solo(_) => "Solo Whist, at the traditional prices".into(),
        Rules::Knockout(rules) => {
            format!("Knock-Out Whist{}", if rules.dogs_life { ", with the dog's life" } else { "" })
        }
        Rules::Drive(_) => gist(rules),
    }
}

/// What tells one preset from another.
pub fn gist(rules: &Rules) -> String {
    match rules {
        Rules::Rubber(rules) => {
            let revoke = rules
                .agreed_penalty()
                .map_or_else(String::new, |penalty| format!(", revokes {penalty} {}", rules.revoke_size));
            let games = if rules.games_to_win.get() == 1 { "one game" } else { "game" };
            format!("{games} of {}, {}{revoke}", rules.game(), if rules.honours { "honours" } else { "no honours" })
        }
        Rules::Drive(rules) => {
            let movement = match rules.movement {
                Movement::Rotation => "changing partners",
                Movement::Couples => "in couples",
                Movement::Cards => "with paper cards",
            };
            format!("a drive of {} deals, {movement}", rules.deals())
        }
        Rules::Solo(_) => "Solo Whist, for four who each play for themselves".into(),
        Rules::Knockout(_) => "Knock-Out Whist, for two to seven".into(),
    }
}

pub fn presets(presets: &[(&str, Rules)]) -> Page {
    Page::new()
        .heading("Rules to choose with --rules")
        .grid(Grid::list(presets.iter().map(|(name, rules)| (*name, gist(rules)))))
        .gap()
        .quiet(
            "`whist rules short` tells one in full. Change a setting with --set KEY=VALUE, or keep house rules in a \
             TOML file.",
        )
}

pub fn page(rules: &Rules) -> Page {
    let values = rules.values();
    let settings = rules.settings().iter().map(|setting| {
        let value = values.get(setting.key).map(settings::typed).unwrap_or_default();
        (format!("{} = {value}", setting.key), format!("{} ({})", setting.meaning, setting.values))
    });
    Page::new()
        .heading(capitalised(&brief(rules)))
        .grid(Grid::list(in_words(rules)))
        .heading("Settings")
        .grid(Grid::list(settings))
}

pub fn json(rules: &Rules) -> Value {
    let words = in_words(rules).into_iter().map(|(topic, text)| json!({"topic": topic, "text": text}));
    json!({"name": rules.name(), "game": rules.kind(), "rules": rules, "words": Value::from_iter(words)})
}

/// Each topic, and what the rules say of it.
pub fn in_words(rules: &Rules) -> Vec<(&'static str, String)> {
    match rules {
        Rules::Rubber(rules) => of_rubber(rules),
        Rules::Drive(rules) => of_drive(rules),
        Rules::Solo(rules) => of_solo(rules),
        Rules::Knockout(rules) => of_knockout(*rules),
    }
}

fn of_rubber(rules: &rubber::Rules) -> Vec<(&'static str, String)> {
    let (game, short) = (rules.game(), spelt(rules.one_short()));
    let honours = if rules.honours {
        format!(
            "The ace, king, queen and knave of trumps. A side that held all four scores 4, and three score 2, if \
             claimed. A side that began the deal at {short} scores none."
        )
    } else {
        "They do not score.".into()
    };
    let penalty = match rules.agreed_penalty() {
        Some(agreed) => rules.penalty_in_words(agreed),
        None => format!("choose to {}", one_of(Penalty::ALL.map(|each| rules.penalty_in_words(each)))),
    };
    let revoker = if rules.revoker_can_win {
        "A side that revoked may still win the game on that deal, unless both did.".into()
    } else {
        format!("A side that revoked cannot win the game on that deal, and stops at {short}.")
    };
    let order = if rules.honours {
        "Revoke penalties count first, then tricks, then honours."
    } else {
        "Revoke penalties count before tricks."
    };
    let value = match rules.game_value {
        GameValue::Graded => "A game is a treble, worth 3, if the losers have nothing; a double, worth 2, if they \
                              have 1 or 2; and otherwise a single, worth 1."
            .into(),
        GameValue::Halves => format!(
            "A game is a double, worth 2, if the losers have less than {}, and otherwise a single, worth 1.",
            game.div_ceil(2)
        ),
        GameValue::Margin => format!("A game is worth {game} less the losers' score."),
        GameValue::Flat => "Every game is worth 1.".into(),
    };
    let bonus = Some(rules.rubber_bonus.get())
        .filter(|bonus| *bonus > 0)
        .map(|bonus| format!(", and adds {bonus}"))
        .unwrap_or_default();
    let games = count(rules.games_to_win, "game");
    vec![
        (
            "Play",
            "Four play, in two partnerships. The dealer's last card sets trumps. The deal passes to the left, after a \
             misdeal too."
                .into(),
        ),
        ("Tricks", "A side's first six tricks, the book, score nothing. Each trick after them scores 1.".into()),
        ("Honours", honours),
        ("Revokes", format!("For each failure to follow suit, the wronged side {penalty}. {revoker}")),
        (
            "Game",
            format!(
                "The first side to {game} points wins the game, and the next starts from nothing. {order} Once a side \
                 has game, nothing more scores."
            ),
        ),
        ("Worth", value),
        (
            "Rubber",
            format!(
                "The first side to win {games} wins the rubber{bonus}. Each side adds up its games' worth, and each \
                 player gains or loses the difference: at most {}.",
                rules.possible_nets().end()
            ),
        ),
    ]
}

fn of_drive(rules: &drive::Rules) -> Vec<(&'static str, String)> {
    let movement = match rules.movement {
        Movement::Rotation => "Everyone changes partner each round, by a schedule drawn at the start.",
        Movement::Couples => "Partners stay together, and meet every other couple before they meet one again.",
        Movement::Cards => {
            "The room moves by its own custom and keeps paper cards. Each player hands in a total for each half."
        }
    };
    let mut words = vec![
        (
            "Play",
            format!(
                "There are {} rounds, of one deal at every table. The first half has {}.",
                rules.deals(),
                Half::First.rounds(rules).len()
            ),
        ),
        ("Trumps", format!("In turn: {}.", joined(rules.trumps.in_order().iter().map(|trump| trumps(*trump)), ", "))),
        ("Moving", movement.into()),
        ("Scoring", "Each player scores every trick that their side takes. There are no honours.".into()),
        (
            "Revokes",
            format!(
                "For each, {} from the offenders to the other side.",
                count(rules.revoke_size, "trick") + if rules.revoke_size.get() == 1 { " passes" } else { " pass" }
            ),
        ),
        ("Prizes", "Top score, best first half, best second half, and the booby for the lowest. Equals share.".into()),
    ];
    if rules.movement != Movement::Cards {
        words.insert(
            3,
            (
                "Sitting out",
                "Those left over sit out in turn. A round that someone misses counts at their own average.".into(),
            ),
        );
    }
    words
}

fn of_solo(rules: &solo::Rules) -> Vec<(&'static str, String)> {
    let calls =
        Call::ALL.map(|call| (call.word(), format!("To take {}: {}.", call.aim(), count(rules.price(call), "point"))));
    let paying = [
        (
            "Paying",
            "A lone caller wins the price from each of the others, or pays it to each. In a prop each partner wins or \
             pays it once. If all pass, nothing is paid."
                .into(),
        ),
        (
            "Tricks",
            format!(
                "In a prop, solo or abundance each overtrick or undertrick adds {}. A prop that takes all 13 doubles \
                 its overtricks.",
                rules.trick
            ),
        ),
        (
            "Revokes",
            "Each moves three tricks to the other side, except in a misere, and the side that revoked loses. A \
             defender who revokes pays for all the defenders. If both sides revoke, nothing is paid."
                .into(),
        ),
    ];
    [("Play", "Four play, each for themselves, and every deal is paid for on its own.".into())]
        .into_iter()
        .chain(calls)
        .chain(paying)
        .collect()
}

fn of_knockout(rules: knockout::Rules) -> Vec<(&'static str, String)> {
    let dog = "On the first deal in which anyone takes no trick, unless it is the seventh, they get the dog's life \
               instead: one card in the next deal. With a trick they are back in.";
    let words = [
        Some((
            "Play",
            "Two to seven play. The first deal is of seven cards each, and each later one of a card fewer. The deal \
             passes to the left among those still in.",
        )),
        Some(("Trumps", "The first are turned. After that, whoever took most tricks chooses, and equals cut.")),
        Some(("Out", "A player who takes no trick is out.")),
        rules.dogs_life.then_some(("Dog's life", dog)),
        Some(("Winning", "The last player left wins, and gains a point from each of the others.")),
    ];
    words.into_iter().flatten().map(|(topic, text)| (topic, text.into())).collect()
}
