use std::collections::{HashMap, VecDeque};

use clap::Args;
use serde_json::json;

use crate::cli::context::Context;
use crate::games::{Kind, Sheet, Status};
use crate::refusal::{Code, Result};
use crate::reports::Filter;
use crate::scorebook::{Scorebook, Which};
use crate::table::cut::{Pack, Purpose, Rank, Turnover, cut_in};
use crate::table::{Lineup, Name};
use crate::view::{self, Page};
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

/// Cards already drawn, or else chance. It stops at a cut for which there are none, and says whose it is.
#[derive(Default)]
pub struct Drawn {
    cards: Option<HashMap<Name, VecDeque<Rank>>>,
    /// Each cut that was made.
    pub told: Vec<String>,
}

impl Pack for Drawn {
    type Error = (Vec<Name>, Purpose);

    fn cut(&mut self, players: &[Name], purpose: Purpose) -> Result<Vec<Rank>, Self::Error> {
        let cards = match &mut self.cards {
            Some(cards) => players.iter().map(|player| cards.get_mut(player)?.pop_front()).collect(),
            None => Some(Rank::draw(players.len(), &mut fastrand::Rng::new())),
        };
        let cards: Vec<Rank> = cards.ok_or_else(|| (players.to_vec(), purpose))?;
        self.told.push(view::cut::made(players, &cards, purpose));
        Ok(cards)
    }
}

impl Cut {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let book = context.book()?;
        let (players, mut pack) = self.table(book)?;
        let seats = match players.len() {
            0 => {
                let last = book.find(Which::Latest)?.filter(|sheet| sheet.kind() == Kind::Rubber);
                let last = last.ok_or_else(|| {
                    Code::NotFound.refuse(
                        "There is no last rubber whose table could cut.",
                        "Name the players, as in `whist cut Ann Bob Cal Dee`.",
                    )
                })?;
                turnover(book, &last)?.cut(&mut pack)
            }
            4..=6 => cut_in(&players, &mut pack),
            _ => {
                return Err(Code::BadName.refuse(
                    format!("A cut is for four, five or six players, not {}.", players.len()),
                    "Name them all, as in `whist cut Ann Bob Cal Dee`.",
                ));
            }
        };
        let cuts = Page::new().lines(&pack.told);
        match seats {
            Ok(seats) => context.reply(
                || {
                    json!({
                        "players": seats.players,
                        "dealer": seats.players.first(),
                        "waiting": seats.waiting,
                        "cut_again": [],
                        "cuts": pack.told,
                    })
                },
                || {
                    cuts.then(view::cut::seats(&seats)).quiet(format!(
                        "To begin: whist play \"{}\"",
                        joined(seats.players.iter().chain(&seats.waiting), ", ")
                    ))
                },
            ),
            Err((again, purpose)) => {
                let typed =
                    self.players.iter().zip(&players).map(|(word, player)| {
                        if again.contains(player) { format!("{word},CARD") } else { word.clone() }
                    });
                let typed =
                    joined(typed.map(|word| if word.contains(' ') { format!("\"{word}\"") } else { word }), " ");
                let what = if purpose == Purpose::Tie {
                    "tied, and cut again"
                } else {
                    "play first, and cut afresh for partners"
                };
                context.reply(
                    || json!({"players": null, "dealer": null, "waiting": null, "cut_again": again, "cuts": pack.told}),
                    || {
                        cuts.strong(format!("{} {what}.", all_of(&again)))
                            .line(format!("Add their new cards: whist cut {typed}"))
                    },
                )
            }
        }
    }

    fn table(&self, book: &Scorebook) -> Result<(Vec<Name>, Drawn)> {
        let roster = book.roster()?;
        if !self.players.iter().any(|word| word.contains('=')) {
            let players: Vec<Name> =
                Lineup::parse(&self.players)?.players.iter().map(|player| roster.resolve(player)).collect();
            return Lineup::check_distinct(&players).map(|()| (players, Drawn::default()));
        }
        let hands = self.players.iter().map(|word| {
            let (name, cards) = word.split_once('=').ok_or_else(|| {
                Code::Incomplete
                    .refuse("Some players have a card and some have none.", "Give everyone's card, or nobody's.")
            })?;
            Ok((roster.resolve(&Name::new(name)?), cards.split([',', '/']).map(Rank::parse).collect::<Result<_>>()?))
        });
        let hands: Vec<(Name, VecDeque<Rank>)> = hands.collect::<Result<_>>()?;
        let players: Vec<Name> = hands.iter().map(|(player, _)| player.clone()).collect();
        Lineup::check_distinct(&players)
            .map(|()| (players, Drawn { cards: Some(hands.into_iter().collect()), told: Vec::new() }))
    }
}

/// Who goes out after a rubber, from how many of that evening's each has played in a row.
pub fn turnover(book: &Scorebook, last: &Sheet) -> Result<Turnover> {
    let mut rubbers = book.latest_sheets(&Filter { game: Some(Kind::Rubber), ..Filter::evening(last.date) }, 100)?;
    rubbers.retain(|rubber| rubber.number < last.number && rubber.status != Status::Void);
    let run = |player: &Name| 1 + rubbers.iter().take_while(|rubber| rubber.players.contains(player)).count();
    Ok(Turnover::new(&Vec::from_iter(last.players.iter().map(|player| (player.clone(), run(player)))), &last.waiting))
}
