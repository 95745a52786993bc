use clap::Args;

use crate::cli::context::Context;
use crate::cli::options::RulesOptions;
use crate::games::Rules;
use crate::games::rubber::{self, Entry, Points, Scored};
use crate::refusal::{Code, Result};
use crate::table::{BySide, Name};
use crate::view::games::rubber::explain;
use crate::view::{Page, json};
use crate::words::excerpt;

/// Score and explain one deal of rubber whist, with no scorebook
///
/// Leave a revoke's penalty out to see what each choice would lead to.
#[derive(Args, Clone)]
#[command(after_help = examples!("whist score --at 4-1 s ew 7 hon ns 4", "whist score --at 2-0 h ew 9 revoke ew"))]
pub struct Score {
    /// The entry, with ns and ew for the sides
    #[arg(required = true, allow_negative_numbers = true)]
    entry: Vec<String>,

    /// The score before the deal
    #[arg(long, value_name = "NS-EW", default_value = "0-0", allow_hyphen_values = true)]
    at: String,

    #[command(flatten)]
    rules: RulesOptions,
}

impl Score {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let Rules::Rubber(rules) = self.rules.on(Rules::default())? else {
            return Err(Code::BadRules.refuse(
                "`score` referees only rubber whist.",
                "For the other games, open a sheet with `whist new --rules`.",
            ));
        };
        let before = self.before()?;
        rules.check_score(before)?;
        let entry = rubber::read(&self.entry.join(" "), &rules, before, &Name::compass(), None)?;
        let scored = match &entry {
            Entry::Deal(deal) => rubber::score(&rules, before, deal)?,
            Entry::Misdeal => Scored::nothing(before),
            Entry::Result { .. } => {
                return Err(
                    Code::BadEntry.refuse("A rubber's result is not a deal to score.", "Give a deal, like `h ns 8`.")
                );
            }
        };
        let sides = BySide::partnerships(&[]);
        let explanation = explain::entry(&entry, &scored, &sides);
        context.reply(
            || json::score::Refereed::of(&entry, &scored),
            || {
                let page = Page::new().line(&explanation).strong(explain::score(scored.after(), &sides));
                explain::game(&scored, &rules, &sides)
                    .into_iter()
                    .fold(page, |page, game| page.news(format!("Game to {game}.")))
            },
        )
    }

    fn before(&self) -> Result<Points> {
        let score = self
            .at
            .split_once(['-', '–', ':'])
            .and_then(|(ns, ew)| Some(Points::new(ns.trim().parse().ok()?, ew.trim().parse().ok()?)));
        score.ok_or_else(|| {
            Code::BadEntry.refuse(
                format!("`{}` is not a score.", excerpt(&self.at)),
                "Give North-South's and then East-West's, as in `--at 4-1`.",
            )
        })
    }
}
