//! The `whist group` command.

use clap::Args;

use crate::app::{App, Result};
use crate::cli::output::Output;
use crate::cli::shell::quoted;
use crate::view::{Page, groups, json};

/// List the groups, choose one, start one or rename one
///
/// A group is a scorebook with a name, and has its own players, history, debts, backups and links.
/// The scorebook that you have now is the first.
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist group",
    "whist group --rename \"Friday school\"",
    "whist group Family --new",
    "whist group friday",
))]
pub struct Group {
    /// The group to make current
    pub name: Option<String>,

    /// Start it
    #[arg(long, requires = "name")]
    new: bool,

    /// Give the current group this name
    #[arg(long, value_name = "NEW", conflicts_with = "name")]
    rename: Option<String>,
}

impl Group {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let was_unnamed = app.is_unnamed();
        if let Some(number) = self.chosen(app)? {
            app.make_current(number)?;
        }
        if let Some(name) = &self.rename {
            app.rename_group(name)?;
        }
        let listed = app.groups()?;
        let hint = match &listed[..] {
            [_] => Some("`whist group NAME --new` starts another.".into()),
            [first, ..] if was_unnamed => first.name.as_ref().map(|name| {
                format!(
                    "To name the first: whist --group {} group --rename NAME",
                    quoted(name.as_str())
                )
            }),
            _ => None,
        };
        let page = || groups::list(&listed).then(Page::new().lines(hint));
        Ok(output.reply(|| json::groups::Groups::of(&listed), page)?)
    }

    /// The number of the group named, if any. With `--new`, the group is started first.
    pub fn chosen(&self, app: &mut App) -> Result<Option<u32>> {
        let number = self.name.as_ref().map(|name| match self.new {
            true => app.start_group(name, None),
            false => app.find_group(name).map(|group| group.number),
        });
        number.transpose()
    }
}
