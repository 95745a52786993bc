//! Rules in plain words, worded from their settings.

use crate::games::Rules;
use crate::games::rules::settings::Preset;
use crate::view::{Grid, Page, games};
use crate::words::capitalised;

/// "short rules: game of 5, honours".
pub fn brief(rules: &Rules) -> String {
    games::of_rules(rules).brief(&rules.likeness())
}

/// Rules as one of the games to choose from.
pub fn offer(rules: &Rules) -> String {
    games::of_rules(rules).as_offer(&rules.likeness())
}

/// The game in a summary, whose other parts tell its settings.
pub fn in_summary(rules: &Rules) -> String {
    games::of_rules(rules).in_summary(&rules.likeness())
}

pub fn presets(presets: &[Preset<Rules>]) -> Grid {
    Grid::list(
        presets
            .iter()
            .map(|preset| (preset.name, games::of_rules(&preset.rules).gist())),
    )
}

pub fn page(rules: &Rules) -> Page {
    let settings = rules.settings().iter().map(|setting| {
        let value = rules.value(setting.key);
        (
            format!("{} = {value}", setting.key),
            format!("{} ({})", setting.meaning, setting.values),
        )
    });
    Page::new()
        .heading(capitalised(&brief(rules)))
        .grid(Grid::list(games::of_rules(rules).in_words()))
        .heading("Settings")
        .grid(Grid::list(
            games::of_rules(rules)
                .more_settings()
                .into_iter()
                .chain(settings),
        ))
}
