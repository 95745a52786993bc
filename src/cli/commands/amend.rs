//! The `whist amend` command.

use clap::Args;

use crate::app::{App, ChangeSheet, Leaver, Result};
use crate::cli::options::{RulesOptions, note_names};
use crate::cli::output::Output;
use crate::cli::people;
use crate::cli::remedy::Place;
use crate::cli::shell::{is_plain, quoted};
use crate::games::{Amendment, Arrangement, Change, Sheet, StakeChoice};
use crate::refusal;
use crate::scorebook::Which;
use crate::table::{Lineup, Name, Text, date};
use crate::view::{self, Page};

/// Correct a sheet's title, date, stake, rules, first dealer or players
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist amend --stake 5p",
    "whist amend 12 --players Ann,Bob,Cal,Eve --force",
    "whist amend --join Fay --leave Bob",
    "whist amend --swap Ann,Cal",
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
    pub join: Vec<String>,

    /// The latecomer sits on this player's left, and not on the next dealer's right
    #[arg(long, value_name = "NAME", requires = "join")]
    left_of: Option<String>,

    /// A substitute, who plays on the absent player's account; OLD=OLD when they are back
    #[arg(long, value_name = "NEW=OLD")]
    sub: Vec<String>,

    /// Someone who is leaving early, or going home between rubbers; may be repeated
    #[arg(long, value_name = "NAME")]
    leave: Vec<String>,

    /// At a drive, a latecomer takes a leaver's chair, and nobody else moves; may be repeated
    #[arg(long, value_name = "NEW=OLD")]
    chair: Vec<String>,

    /// Two change chairs from the next deal or round, and keep their scores; may be repeated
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

    /// Go ahead though it changes which entries count, whose a score is, or a closed sheet's result
    #[arg(long)]
    pub force: bool,
}

impl Amend {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let sheet = app.sheet(self.sheet.map_or(Which::Shown, Which::Number))?;
        let amendment = self.read(app, &sheet)?;
        note_newcomers(app, &amendment)?;
        let change = Change::amend(amendment);
        let request = ChangeSheet::unseen(Which::Number(sheet.number), change, self.force);
        let revision = app.change(&request)?;
        let mut page = view::sheet::revision::done(&revision);
        for leaver in app.leavers(&revision)? {
            page = page
                .then(view::money::going_home(&leaver))
                .then(how_to_record(&leaver, Place::Shell));
        }
        Ok(output.reply_with(&revision.after, || page)?)
    }

    pub fn read(&self, app: &mut App, sheet: &Sheet) -> Result<Amendment> {
        let known = app.known_names()?;
        let listed = |names: &[String]| Lineup::with_commas(&names.join(","), &known);
        let (joining, leaving) = (listed(&self.join)?, listed(&self.leave)?);
        let seated = self.players.as_ref().map(|players| {
            let readings = Lineup::readings(players, &known)?;
            let fills_seats = |lineup: &Lineup| lineup.players.len() == sheet.players.len();
            Lineup::only(Lineup::worth_asking(readings, fills_seats))
        });
        let (seated, mut rules) = (seated.transpose()?, self.rules.read()?);
        if let Some(lineup) = &seated {
            let said = rules.on(sheet.game.rules())?;
            let with_sides = said.clone().for_lineup(lineup);
            rules.base = Some(with_sides)
                .filter(|rules| *rules != said)
                .or(rules.base);
        }
        let substitutes = self.sub.iter().map(|pair| people::substitution(pair));
        let mut arrangements = Vec::from_iter(Arrangement::shares(&joining));
        arrangements.extend(self.arrangements()?);
        let sharers_leaving =
            Vec::from_iter(leaving.sharing.iter().map(|(_, sharer)| sharer.clone()));
        Ok(Amendment {
            title: self.title.as_deref().map(Text::unless_blank).transpose()?,
            substitutes: substitutes.collect::<refusal::Result<_>>()?,
            date: self
                .date
                .as_deref()
                .map(|text| date::day(text, app.tonight()))
                .transpose()?,
            stake: StakeChoice::parse(self.stake.as_deref())?,
            rules,
            players: seated.map(Lineup::unshared).transpose()?,
            dealer: self.dealer.as_deref().map(Name::new).transpose()?,
            after_round: self.after_round,
            join: joining.in_couples(),
            left_of: self.left_of.as_deref().map(Name::new).transpose()?,
            leave: [leaving.in_couples(), sharers_leaving].concat(),
            arrangements,
        })
    }

    /// Chairs come first, so that a swap, class or tie can name whoever takes a chair.
    fn arrangements(&self) -> refusal::Result<Vec<Arrangement<Name>>> {
        let chairs = self.chair.iter().map(|text| people::chair(text));
        let swaps = self.swap.iter().map(|text| people::swap(text));
        let classes = self.classes.iter().map(|text| people::class(text));
        let ties = self.tie.iter().map(|text| people::tie(text));
        chairs.chain(swaps).chain(classes).chain(ties).collect()
    }
}

/// Prints notes on the newcomers' names. Substitutes are left out, as they do not become players.
pub fn note_newcomers(app: &mut App, amendment: &Amendment) -> Result<()> {
    let mut newcomers = amendment.newcomers();
    newcomers.retain(|name| amendment.substitutes.iter().all(|(new, _)| new != name));
    note_names(app, &newcomers)
}

pub fn how_to_record(Leaver { player, settled }: &Leaver, place: Place) -> Page {
    if settled.clearing.transfers.is_empty() {
        return Page::new();
    }
    // After `whist`, the prompt reads single quotes as a shell does.
    let place = if is_plain(player.as_str()) {
        place
    } else {
        Place::Shell
    };
    let options_end = if player.as_str().starts_with('-') {
        "-- "
    } else {
        ""
    };
    let (whist, player) = (place.program(), quoted(player.as_str()));
    Page::new().quiet(format!(
        "Once that is paid: {whist}settle --record {options_end}{player}"
    ))
}
