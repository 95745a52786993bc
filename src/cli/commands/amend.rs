use clap::Args;

use crate::app::{App, ChangeSheet, Result};
use crate::cli::options::{RulesOptions, note_names};
use crate::cli::output::Output;
use crate::games::{Amendment, Change, StakeChoice, Text};
use crate::refusal::{self, Code};
use crate::scorebook::Which;
use crate::table::{Lineup, Name, date};
use crate::view;

/// Correct a sheet's title, date, stake, rules, first dealer or players
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist amend --stake 5p",
    "whist amend 12 --players Ann,Bob,Cal,Eve --force",
    "whist amend --join Fay --leave Bob",
))]
pub struct Amend {
    /// The sheet; by default the one that `show` shows
    pub sheet: Option<u32>,

    /// What the sheet is called, or "" for nothing
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// The worth of one point, or none
    #[arg(long, value_name = "AMOUNT|none", allow_hyphen_values = true)]
    stake: Option<String>,

    /// The date of the evening
    #[arg(long, value_name = "DATE")]
    date: Option<String>,

    #[command(flatten)]
    rules: RulesOptions,

    /// Who dealt first
    #[arg(long, value_name = "NAME")]
    dealer: Option<String>,

    /// Who really sat in the seats, clockwise
    #[arg(long, value_name = "A,B,C,D")]
    players: Option<String>,

    /// Someone who has come late, to take a seat or to cut in to the rubbers; may be repeated
    #[arg(long, value_name = "NAME")]
    join: Vec<String>,

    /// A substitute, who plays on the absent player's account; OLD=OLD when they are back
    #[arg(long, value_name = "NEW=OLD")]
    sub: Vec<String>,

    /// Someone who is leaving early, or going home between rubbers; may be repeated
    #[arg(long, value_name = "NAME")]
    leave: Vec<String>,

    /// With those at a drive: this round has been dealt, so leave it as it is
    #[arg(long, value_name = "N")]
    pub after_round: Option<usize>,

    /// Go ahead though it changes which entries count, or a closed sheet's result
    #[arg(long)]
    pub force: bool,
}

impl Amend {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let sheet = app.sheet(self.sheet.map_or(Which::Shown, Which::Number))?;
        let change = Change::amend(self.read(app)?);
        let request = ChangeSheet {
            sheet: Which::Number(sheet.number),
            change,
            last_seen: None,
            consent: self.force,
        };
        let revision = app.change(&request)?;
        Ok(output.reply_with(&revision.after, || view::revision::done(&revision))?)
    }

    pub fn read(&self, app: &mut App) -> Result<Amendment> {
        // With a comma at the end, a name with a space in it is one name.
        let listed =
            |names: &[String]| Lineup::parse(&[names.join(",") + ","]).map(Lineup::in_couples);
        let seated = self
            .players
            .as_ref()
            .map(|players| Lineup::parse(&[players]));
        let substitutes = self.sub.iter().map(|pair| substitution(pair));
        let amendment = Amendment {
            title: self.title.as_deref().map(Text::unless_blank).transpose()?,
            substitutes: substitutes.collect::<refusal::Result<_>>()?,
            date: self
                .date
                .as_deref()
                .map(|text| date::day(text, app.tonight()))
                .transpose()?,
            stake: StakeChoice::parse(self.stake.as_deref())?,
            rules: self.rules.read()?,
            players: seated.transpose()?.map(|lineup| lineup.players),
            dealer: self.dealer.as_deref().map(Name::stored).transpose()?,
            after_round: self.after_round.unwrap_or(0),
            join: listed(&self.join)?,
            leave: listed(&self.leave)?,
        };
        note_names(app, amendment.players.as_deref().unwrap_or_default())?;
        note_names(app, &amendment.join)?;
        Ok(amendment)
    }
}

fn substitution(pair: &str) -> refusal::Result<(Name, Name)> {
    let (substitute, absent) = pair.split_once('=').ok_or_else(|| {
        Code::BadName.refuse(
            "It does not say who plays for whom.",
            "Write it like `--sub Eve=Ann`, which at the prompt is `sub eve for ann`.",
        )
    })?;
    // At the prompt a name is typed as an entry has it, with no capital.
    let substitute = Name::new(&crate::words::capitalised(substitute.trim()))?;
    substitute.check_visible()?;
    Ok((substitute, Name::stored(absent)?))
}
