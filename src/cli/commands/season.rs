//! The `whist season` command.

use clap::Args;

use crate::app::{App, NameSeason, Result};
use crate::cli::options::ChampionshipOptions;
use crate::cli::output::Output;
use crate::cli::shell::offering;
use crate::games::common::season::Championship;
use crate::refusal::Code;
use crate::table::Text;
use crate::view::{self, Page, json};

/// Name a range of dates, or list the seasons with their champions
///
/// `--season NAME` then goes wherever `--since` does.
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist season Winter --since October --until March",
    "whist season \"Drives 2026\" --since 2026 --until 2026 --best 10 --least 6",
    "whist season",
))]
pub struct Season {
    /// What it is called
    name: Vec<String>,

    /// Its first day, month or year
    #[arg(long, value_name = "DATE")]
    since: Option<String>,

    /// Its last
    #[arg(long, value_name = "DATE")]
    until: Option<String>,

    #[command(flatten)]
    championship: ChampionshipOptions,

    /// Forget the name; its sheets stay
    #[arg(long, conflicts_with_all = ["since", "until", "best", "least"])]
    remove: bool,
}

impl Season {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let (name, championship) = (self.name.join(" "), self.championship.read());
        let has_terms =
            self.since.is_some() || self.until.is_some() || championship != Championship::default();
        let season = match (name.is_empty(), has_terms, self.remove) {
            (true, false, false) => return list(app, output),
            (true, _, _) => {
                let advice =
                    offering("Give its name first, as in `whist season Winter --since October`.");
                return Err(Code::Usage
                    .refuse("It does not say which season.", advice)
                    .into());
            }
            (false, _, true) => app.remove_season(&name)?,
            (false, false, false) => app.season_named(&name)?,
            (false, true, false) => {
                let range = app.range(self.since.as_deref(), self.until.as_deref())?;
                let name = Text::new(&name)?;
                app.name_season(NameSeason {
                    name,
                    since: range.since,
                    until: range.until,
                    championship,
                })?
            }
        };
        let result = app.season_result(season)?;
        let page = || {
            if self.remove {
                Page::new().line(format!(
                    "The season {} is removed. Its sheets stay.",
                    result.season.name
                ))
            } else {
                view::review::seasons::one(&result)
            }
        };
        Ok(output.reply(|| json::seasons::Season::of(&result), page)?)
    }
}

fn list(app: &mut App, output: Output) -> Result<()> {
    let seasons = app.named_seasons()?.into_iter();
    let results = seasons
        .map(|season| app.season_result(season))
        .collect::<Result<Vec<_>>>()?;
    let page = || match &results[..] {
        [] => Page::new().line(offering(
            "No season has a name yet. \
             Give one like `whist season Winter --since October --until March`.",
        )),
        results => view::review::seasons::list(results),
    };
    Ok(output.reply(|| json::seasons::Seasons::of(&results), page)?)
}
