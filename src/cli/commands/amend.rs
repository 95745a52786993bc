use clap::Args;

use crate::cli::context::Context;
use crate::cli::options::{RulesOptions, known_as};
use crate::games::{Amendment, Change};
use crate::money::Stake;
use crate::refusal::Result;
use crate::scorebook::Which;
use crate::table::{Lineup, Name, date};
use crate::view;

/// Correct a sheet's date, stake, rules, first dealer or players
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist amend --stake 5p",
    "whist amend 12 --players Ann,Bob,Cal,Eve --force",
    "whist amend --join Fay --leave Bob",
))]
pub struct Amend {
    /// The sheet; by default the one that `show` shows
    pub sheet: Option<u32>,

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

    /// Someone who has come late to a drive, or will cut in to the rubbers; may be repeated
    #[arg(long, value_name = "NAME")]
    pub join: Vec<String>,

    /// Someone who is leaving a drive early, or is no longer waiting to cut in; may be repeated
    #[arg(long, value_name = "NAME")]
    pub leave: Vec<String>,

    /// With those at a drive: this round has been dealt, so leave it as it is
    #[arg(long, value_name = "N")]
    pub after_round: Option<usize>,

    /// Go ahead though it changes which entries count, or a closed sheet's result
    #[arg(long)]
    force: bool,
}

impl Amend {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let which = context.which(self.sheet, Which::Shown);
        let (sheet, roster) = (context.book()?.sheet(which)?, context.book()?.roster()?);
        let listed = |names: &[String]| Lineup::parse(&[names.join(",") + ","]).map(Lineup::in_couples);
        let amendment = Amendment {
            date: self.date.as_deref().map(|text| date::day(text, context.today())).transpose()?,
            stake: self.stake.as_deref().map(Stake::parse).transpose()?,
            rules: self.rules.is_given().then(|| self.rules.on(sheet.game.rules())).transpose()?,
            players: self
                .players
                .as_ref()
                .map(|players| known_as(context, &Lineup::parse(&[players])?.players))
                .transpose()?,
            dealer: self.dealer.as_deref().map(Name::stored).transpose()?.map(|dealer| roster.resolve(&dealer)),
            after_round: self.after_round.unwrap_or(0),
            join: known_as(context, &listed(&self.join)?)?,
            leave: listed(&self.leave)?.iter().map(|player| roster.resolve(player)).collect(),
        };
        let revision = context.change(Which::Number(sheet.number), &Change::Amend(amendment), self.force)?;
        context.reply_with(&revision.after, || view::revision::done(&revision))
    }
}
