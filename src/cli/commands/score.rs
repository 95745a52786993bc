//! The `whist score` command.

use clap::Args;

use crate::app::{Result, score};
use crate::cli::options::RulesOptions;
use crate::cli::output::Output;
use crate::games::Rules;
use crate::games::rubber::Points;
use crate::refusal::Code;
use crate::view::games::rubber::explain;
use crate::view::json;
use crate::words::excerpt;

/// Score and explain one deal of rubber whist, with no scorebook
///
/// Leave a revoke's penalty out to see what each choice would lead to.
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist score --at 4-1 s ew 7 hon ns 4",
    "whist score --at 2-0 h ew 9 revoke ew",
))]
pub struct Score {
    /// The entry, with ns and ew for the sides
    #[arg(required = true, allow_negative_numbers = true)]
    entry: Vec<String>,

    /// The score before the deal
    #[arg(
        long,
        value_name = "NS-EW",
        default_value = "0-0",
        allow_hyphen_values = true
    )]
    at: String,

    #[command(flatten)]
    rules: RulesOptions,
}

impl Score {
    pub fn run(&self, output: Output) -> Result<()> {
        let Rules::Rubber(rules) = self.rules.read()?.on(Rules::default())? else {
            let advice = "For the other games, open a sheet with `whist new --rules`.";
            return Err(Code::BadRules
                .refuse("`score` referees only rubber whist.", advice)
                .into());
        };
        let Some(before) = self.before() else {
            let cause = format!("`{}` is not a score.", excerpt(&self.at));
            let advice = "Give North-South's and then East-West's, as in `--at 4-1`.";
            return Err(Code::BadEntry.refuse(cause, advice).into());
        };
        let (entry, scored) = score::referee(&rules, before, &self.entry.join(" "))?;
        Ok(output.reply(
            || json::score::Refereed::of(&entry, &scored),
            || explain::alone(&entry, &scored, &rules),
        )?)
    }

    fn before(&self) -> Option<Points> {
        let (ns, ew) = self.at.split_once(['-', '–', ':'])?;
        Some(Points::new(
            ns.trim().parse().ok()?,
            ew.trim().parse().ok()?,
        ))
    }
}
