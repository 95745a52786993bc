//! The `whist cut` command.

use clap::Args;

use crate::app::{self, App, CutAgain, CutReport, Result};
use crate::cli::output::Output;
use crate::cli::shell::{self, program};
use crate::refusal::Code;
use crate::table::cut::{Purpose, Rank, Seats};
use crate::table::{Lineup, Name};
use crate::view::{self, Page, json};
use crate::words::{all_of, joined};

/// Cut for partners and the deal, among four, five or six
///
/// Give the card that each player drew, and after commas any that they drew on cutting again. With
/// no cards, they are drawn for you. With no players, the table of the last rubber cuts for the
/// next. Nothing is stored.
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist cut Ann=K Bob=3 Cal=A Dee=9",
    "whist cut Ann=5,Q Bob=5,2 Cal=A Dee=9",
    "whist cut Ann Bob Cal Dee Eve",
))]
pub struct Cut {
    /// Each player, with or without their card
    #[arg(value_name = "PLAYER[=CARD]")]
    players: Vec<String>,
}

impl Cut {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let known = app.known_names()?;
        let report = app.cut(self.read(&known)?)?;
        let page = || {
            let cuts = Page::new().lines(report.cuts.iter().map(view::sheet::cut::made));
            cuts.then(match &report.seats {
                Ok(seats) => seated(seats),
                Err(again) => self.cut_again(&report, again),
            })
        };
        Ok(output.reply(|| json::cut::Cut::of(&report), page)?)
    }

    fn read(&self, known: &[Name]) -> Result<app::Cut> {
        if !self.players.iter().any(|word| word.contains('=')) {
            let readings = Lineup::readings(&Lineup::text_of_arguments(&self.players), known)?;
            let readings = Lineup::worth_asking(readings, |lineup| lineup.players.len() >= 4);
            return Ok(app::Cut {
                players: Lineup::only(readings)?.unshared()?,
                cards: None,
            });
        }
        let (mut players, mut cards) = (Vec::new(), Vec::new());
        for word in &self.players {
            let Some((name, drawn)) = word.split_once('=') else {
                let cause = "Some players have a card and some have none.";
                return Err(Code::Incomplete
                    .refuse(cause, "Give everyone's card, or nobody's.")
                    .into());
            };
            players.push(Name::new(name)?);
            cards.push(
                drawn
                    .split([',', '/'])
                    .map(Rank::parse)
                    .collect::<Result<_, _>>()?,
            );
        }
        Ok(app::Cut {
            players,
            cards: Some(cards),
        })
    }

    /// Shows the command again, with `,CARD` after each player who must draw another card.
    fn cut_again(&self, report: &CutReport, again: &CutAgain) -> Page {
        let words = self
            .players
            .iter()
            .zip(&report.players)
            .map(|(word, player)| {
                let more = if again.players.contains(player) {
                    ",CARD"
                } else {
                    ""
                };
                shell::word(&format!("{word}{more}"))
            });
        let what = if again.purpose == Purpose::Tie {
            "tied, and cut again"
        } else {
            "play first, and cut afresh for partners"
        };
        Page::new()
            .strong(format!("{} {what}.", all_of(&again.players)))
            .line(format!(
                "Add their new cards: {} cut {}",
                program(),
                joined(words, " ")
            ))
    }
}

fn seated(seats: &Seats) -> Page {
    let everyone = joined(seats.players.iter().chain(&seats.waiting), ", ");
    view::sheet::cut::seats(seats).quiet(format!("To begin: {} play \"{everyone}\"", program()))
}
