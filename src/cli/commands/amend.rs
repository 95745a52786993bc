use clap::Args;

use crate::app::{App, ChangeSheet, Result};
use crate::cli::options::{RulesOptions, note_names};
use crate::cli::output::Output;
use crate::cli::people;
use crate::games::{Amendment, Arrangement, Change, StakeChoice};
use crate::refusal;
use crate::scorebook::Which;
use crate::table::{Lineup, Name, Text, date};
use crate::view;

/// Correct a sheet's title, date, stake, rules, first dealer or players
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist amend --stake 5p",
    "whist amend 12 --players Ann,Bob,Cal,Eve --force",
    "whist amend --join Fay --leave Bob",
    "whist amend --chair Fay=Bob --after-round 6",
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

    /// At a drive, a latecomer takes a leaver's chair, and nobody else moves; may be repeated
    #[arg(long, value_name = "NEW=OLD")]
    chair: Vec<String>,

    /// At a drive, two change chairs in the rounds not yet begun; may be repeated
    #[arg(long, value_name = "A,B")]
    swap: Vec<String>,

    /// At a drive, put these, or "the rest", in a class with prizes of its own; NAME= gives it up
    #[arg(long = "class", value_name = "NAME=A,B,C")]
    classes: Vec<String>,

    /// At a drive, break a tie by putting these equals in this order; may be repeated
    #[arg(long, value_name = "A,B")]
    tie: Vec<String>,

    /// At a drive, people change after this round, which stays as it is with those before it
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
        let listed = |names: &[String]| Lineup::parse(&[names.join(",") + ","]);
        let (joining, leaving) = (listed(&self.join)?, listed(&self.leave)?);
        let seated = self
            .players
            .as_ref()
            .map(|players| Lineup::parse(&[players])?.unshared());
        let substitutes = self.sub.iter().map(|pair| people::substitution(pair));
        let shares = joining.sharing.iter().cloned();
        let mut arrangements =
            Vec::from_iter(shares.map(|(holder, sharer)| Arrangement::Share { holder, sharer }));
        arrangements.extend(self.arrangements()?);
        let sharers_leaving =
            Vec::from_iter(leaving.sharing.iter().map(|(_, sharer)| sharer.clone()));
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
            players: seated.transpose()?,
            dealer: self.dealer.as_deref().map(Name::stored).transpose()?,
            after_round: self.after_round,
            join: joining.in_couples(),
            leave: [leaving.in_couples(), sharers_leaving].concat(),
            arrangements,
        };
        note_names(app, amendment.players.as_deref().unwrap_or_default())?;
        note_names(app, &amendment.join)?;
        let newcomers = amendment
            .arrangements
            .iter()
            .flat_map(Arrangement::newcomers);
        note_names(app, &Vec::from_iter(newcomers.cloned()))?;
        Ok(amendment)
    }

    /// Chairs come first, so that the rest can name whoever takes one.
    fn arrangements(&self) -> refusal::Result<Vec<Arrangement<Name>>> {
        let chairs = self.chair.iter().map(|text| people::chair(text));
        let swaps = self.swap.iter().map(|text| people::swap(text));
        let classes = self.classes.iter().map(|text| people::class(text));
        let ties = self.tie.iter().map(|text| people::tie(text));
        chairs.chain(swaps).chain(classes).chain(ties).collect()
    }
}
