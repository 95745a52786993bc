//! Cutting for partners, for the deal and for a place at the table (Laws 13 to 20).

use std::cmp::Reverse;
use std::fmt;

use super::{Name, Suit, fold};
use crate::refusal::{Code, Refusal};
use crate::words::excerpt;

/// A card as it is cut: ace is low, and suits do not rank.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(usize);

const RANKS: [&[&str]; 13] = [
    &["A", "ace", "1"],
    &["2", "two", "deuce"],
    &["3", "three"],
    &["4", "four"],
    &["5", "five"],
    &["6", "six"],
    &["7", "seven"],
    &["8", "eight"],
    &["9", "nine"],
    &["10", "ten", "t"],
    &["J", "jack", "knave"],
    &["Q", "queen"],
    &["K", "king"],
];

impl Rank {
    /// From the ace up.
    pub fn each() -> impl Iterator<Item = Self> {
        (0..RANKS.len()).map(Self)
    }

    /// Reads `7`, `K`, `ace`, `10h` or `Q♠`.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let card = fold(text.trim());
        let named = |word: &str| {
            RANKS
                .iter()
                .position(|names| names.iter().any(|name| name.eq_ignore_ascii_case(word)))
        };
        let with_suit = || {
            card.char_indices().find_map(|(at, _)| {
                let (rank, suit) = card.split_at(at);
                Suit::from_word(suit).and(named(rank.trim_end().trim_end_matches(" of")))
            })
        };
        named(&card).or_else(with_suit).map(Self).ok_or_else(|| {
            Code::BadEntry.refuse(
                format!("`{}` is not a card.", excerpt(text)),
                "Give A, 2 to 10, J, Q or K. The suit does not matter.",
            )
        })
    }

    /// Cards drawn from one shuffled pack.
    pub fn draw(cards: usize, rng: &mut fastrand::Rng) -> Vec<Self> {
        let mut pack: Vec<Self> = (0..52).map(|card| Self(card % RANKS.len())).collect();
        rng.shuffle(&mut pack);
        pack.truncate(cards);
        pack
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(RANKS[self.0][0])
    }
}

/// What a cut is to decide.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    WhoPlays,
    WhoGoesOut,
    Partners,
    Tie,
}

/// Where the cards come from: a real pack, the command line, or chance.
pub trait Pack {
    type Error;

    /// One card for each of `players`, in their order.
    fn cut(&mut self, players: &[Name], purpose: Purpose) -> Result<Vec<Rank>, Self::Error>;
}

/// Four seated clockwise, of whom the first deals, and those who wait.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seats {
    pub players: Vec<Name>,
    pub waiting: Vec<Name>,
}

/// The first cut of four, five or six players.
pub fn cut_in<P: Pack>(players: &[Name], pack: &mut P) -> Result<Seats, P::Error> {
    let lowest_first = ranked(players, &[4], Purpose::WhoPlays, pack)?;
    let (playing, waiting) = players
        .iter()
        .cloned()
        .partition::<Vec<_>, _>(|player| lowest_first.iter().take(4).any(|low| low == player));
    for_partners(&playing, waiting, pack)
}

/// Who must give up a seat to those waiting: some for certain, and some who cut for the other
/// places.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Turnover {
    pub going: Vec<Name>,
    pub equals: Vec<Name>,
    pub coming: Vec<Name>,
    seated: Vec<Name>,
    /// How many must go out.
    places: usize,
}

impl Turnover {
    /// `runs` has each seated player with the number of rubbers that they have played in a row.
    pub fn new(runs: &[(Name, usize)], waiting: &[Name]) -> Self {
        // The seat of someone who has gone home is free already.
        let places = (runs.len() + waiting.len()).saturating_sub(4);
        let mut longest: Vec<usize> = runs.iter().map(|(_, run)| *run).collect();
        longest.sort_by_key(|run| Reverse(*run));
        let staying = longest.get(places).copied().unwrap_or(0);
        let with = |wanted: &dyn Fn(usize) -> bool| -> Vec<Name> {
            runs.iter()
                .filter(|(_, run)| wanted(*run))
                .map(|(name, _)| name.clone())
                .collect()
        };
        let going = with(&|run| run > staying);
        let equals = if going.len() < places {
            with(&|run| run == staying)
        } else {
            Vec::new()
        };
        Self {
            going,
            equals,
            coming: waiting.to_vec(),
            seated: with(&|_| true),
            places,
        }
    }

    /// Cuts for who goes out, if need be, and then for partners.
    pub fn cut<P: Pack>(&self, pack: &mut P) -> Result<Seats, P::Error> {
        let staying = (self.going.len() + self.equals.len()).saturating_sub(self.places);
        let lowest_first = ranked(&self.equals, &[staying], Purpose::WhoGoesOut, pack)?;
        let going: Vec<Name> = self
            .going
            .iter()
            .chain(lowest_first.iter().skip(staying))
            .cloned()
            .collect();
        let playing: Vec<Name> = self
            .seated
            .iter()
            .filter(|player| !going.contains(player))
            .chain(&self.coming)
            .cloned()
            .collect();
        for_partners(&playing, going, pack)
    }
}

/// The two lowest play the two highest, and the lowest deals.
fn for_partners<P: Pack>(
    four: &[Name],
    waiting: Vec<Name>,
    pack: &mut P,
) -> Result<Seats, P::Error> {
    let mut players = ranked(four, &[1, 2], Purpose::Partners, pack)?;
    if let [_, second, third, _] = &mut players[..] {
        std::mem::swap(second, third);
    }
    Ok(Seats { players, waiting })
}

/// The players from lowest to highest, as far as it matters: `divides` are the numbers of places
/// after which something is decided. Tied players cut again only if a divide falls among them.
fn ranked<P: Pack>(
    players: &[Name],
    divides: &[usize],
    purpose: Purpose,
    pack: &mut P,
) -> Result<Vec<Name>, P::Error> {
    if !divides
        .iter()
        .any(|divide| (1..players.len()).contains(divide))
    {
        return Ok(players.to_vec());
    }
    let mut cut: Vec<(Rank, &Name)> = pack
        .cut(players, purpose)?
        .into_iter()
        .zip(players)
        .collect();
    cut.sort_by_key(|(rank, _)| *rank);
    let mut order = Vec::new();
    for equals in cut.chunk_by(|a, b| a.0 == b.0) {
        let equals: Vec<Name> = equals.iter().map(|(_, name)| (*name).clone()).collect();
        let divides: Vec<usize> = divides
            .iter()
            .map(|divide| divide.saturating_sub(order.len()))
            .collect();
        order.extend(ranked(&equals, &divides, Purpose::Tie, pack)?);
    }
    Ok(order)
}

/// The next of the three ways in which four players can pair off. North keeps their seat.
pub fn next_partnerships(players: &[Name]) -> Vec<Name> {
    let mut players = players.to_vec();
    if let [_, others @ ..] = &mut players[..] {
        others.rotate_right(1);
    }
    players
}
