//! Cutting at the table, with the players' own cards or by chance.

use crate::app::CutMade;
use crate::cli::play::conversation::Conversation;
use crate::cli::play::stop::{Interruption, Result};
use crate::games::Sheet;
use crate::table::Name;
use crate::table::cut::{Pack, Purpose, Rank, Seats, cut_in};
use crate::view::{self, Page};
use crate::words::{all_of, doing};

impl Conversation<'_> {
    /// Cuts for the seats of a new table.
    pub fn cut_afresh(&mut self, sheet: &mut Sheet) -> Result<()> {
        let everyone: Vec<Name> = sheet.everyone().cloned().collect();
        sheet.seat(self.cut(|pack| cut_in(&everyone, pack))?);
        Ok(())
    }

    /// Seats the table of the `last` rubber, with those who waited coming in.
    pub fn cut_after(&mut self, last: &Sheet, sheet: &mut Sheet) -> Result<()> {
        let turnover = self.app.turnover(last)?;
        sheet.seat(self.cut(|pack| turnover.cut(pack))?);
        if last.waiting.is_empty() {
            return Ok(());
        }
        let mut told = doing(&last.waiting, "comes in", "come in");
        if !sheet.waiting.is_empty() {
            told = format!(
                "{}, and {told}",
                doing(&sheet.waiting, "goes out", "go out")
            );
        }
        self.say(&Page::new().line(format!("{told}.")))
    }

    fn cut(&mut self, cut: impl Fn(&mut AtTable) -> Result<Seats>) -> Result<Seats> {
        let answers = ["Draw for us", "We cut the pack, and type our cards"];
        loop {
            let real =
                self.dialogue.can_ask() && self.dialogue.choose("Which cards?", &answers, 0)? == 1;
            let seats = match cut(&mut AtTable {
                conversation: self,
                real,
            }) {
                Err(Interruption::Back) => continue,
                seats => seats?,
            };
            self.say(&view::sheet::cut::seats(&seats))?;
            return Ok(seats);
        }
    }
}

/// The source of a cut's cards: the players type them if `real`, or else they are drawn at random.
struct AtTable<'a, 'b> {
    conversation: &'a mut Conversation<'b>,
    real: bool,
}

impl Pack for AtTable<'_, '_> {
    type Error = Interruption;

    fn cut(&mut self, players: &[Name], purpose: Purpose) -> Result<Vec<Rank>> {
        if !self.real {
            let made = CutMade::by_chance(players, purpose);
            self.conversation
                .say(&Page::new().line(view::sheet::cut::made(&made)))?;
            return Ok(made.cards);
        }
        let (why, who) = (view::sheet::cut::purpose(purpose), all_of(players));
        self.conversation
            .say(&Page::new().line(format!("{why}: {who} cut. Ace is low.")))?;
        let mut cards = Vec::new();
        while let Some(player) = players.get(cards.len()) {
            match self
                .conversation
                .dialogue
                .ask(&format!("{player}'s card?"), "", Rank::parse)
            {
                Err(Interruption::Back) if !cards.is_empty() => cards.truncate(cards.len() - 1),
                card => cards.push(card?),
            }
        }
        Ok(cards)
    }
}
