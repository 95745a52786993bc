//! The `whist rules` command.

use clap::Args;

use crate::app::Result;
use crate::cli::options::RulesOptions;
use crate::cli::output::Output;
use crate::games;
use crate::view::{self, Page, json};

/// List the presets, or tell one set of rules in plain words
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist rules",
    "whist rules long --set game_value=halves",
    "whist rules house.toml",
))]
pub struct Rules {
    /// A preset, or a TOML file: `base = "short"`, then settings
    #[arg(value_name = "NAME|FILE")]
    name: Option<String>,

    /// Change one setting; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<String>,
}

impl Rules {
    /// `in_use` is the rules of the prompt's sheet, which are shown if no others are named.
    pub fn run(&self, in_use: Option<games::Rules>, output: Output) -> Result<()> {
        let choice = RulesOptions {
            rules: self.name.clone(),
            settings: self.settings.clone(),
        }
        .read()?;
        if choice.is_said() || in_use.is_some() {
            let rules = choice.on(in_use.unwrap_or_default())?;
            return Ok(output.reply(
                || json::rules::Rules::of(&rules),
                || view::sheet::rules::page(&rules),
            )?);
        }
        let presets = games::Rules::presets();
        let page = Page::new()
            .heading("Rules to choose with --rules")
            .grid(view::sheet::rules::presets(&presets))
            .gap()
            .quiet(
                "`whist rules short` tells one in full. Change a setting with --set KEY=VALUE, or \
             keep house rules in a TOML file.",
            );
        Ok(output.reply(|| json::rules::Presets::of(&presets), || page)?)
    }
}
