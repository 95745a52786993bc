use clap::Args;

use crate::cli::context::Context;
use crate::cli::options::RulesOptions;
use crate::games::{self};
use crate::refusal::Result;
use crate::scorebook::Which;
use crate::view;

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
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let options = RulesOptions { rules: self.name.clone(), settings: self.settings.clone() };
        // At the prompt, the rules that people want are those of their own sheet.
        let at_table =
            context.prompt.flatten().map(|number| context.book()?.sheet(Which::Number(number))).transpose()?;
        if options.is_given() || at_table.is_some() {
            let rules = options.on(at_table.map(|sheet| sheet.game.rules()).unwrap_or_default())?;
            return context.reply(|| view::json::rules::Rules::of(&rules), || view::rules::page(&rules));
        }
        let presets = games::Rules::presets();
        let page = view::Page::new().heading("Rules to choose with --rules").grid(view::rules::presets(&presets)).gap().quiet(
            "`whist rules short` tells one in full. Change a setting with --set KEY=VALUE, or keep house rules in a \
             TOML file.",
        );
        context.reply(|| view::json::rules::Presets::of(&presets), || page)
    }
}
