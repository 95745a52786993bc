//! Between sheets: the same seats, the next partnerships, a cut, or other players.

use uuid::Uuid;

use super::Sitting;
use super::talk::{Asked, Stop};
use crate::cli::commands::cut::{Drawn, turnover};
use crate::games::{Change, Kind, Sheet};
use crate::refusal::{Code, Result};
use crate::table::cut::{Pack, Purpose, Rank, Seats, cut_in, next_partnerships};
use crate::table::{BySide, Name};
use crate::view::{self, Page};
use crate::words::{all_of, doing};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Next {
    Same,
    Partners,
    Cut,
    Other,
    Stop,
}

impl Next {
    fn from_word(word: &str) -> Option<Self> {
        match word.to_lowercase().as_str() {
            "same" | "again" => Some(Self::Same),
            "next" => Some(Self::Partners),
            "cut" => Some(Self::Cut),
            "other" => Some(Self::Other),
            _ => None,
        }
    }
}

impl Sitting<'_> {
    pub(super) fn offer_next(&mut self) -> Result<()> {
        let page = match &self.sheet {
            Some(last) if last.kind() == Kind::Rubber => {
                let changing = (!last.waiting.is_empty()).then(|| turnover(self.context.book()?, last)).transpose()?;
                Page::new()
                    .strong("Another rubber? Press Enter to choose, or type `quit`.")
                    .lines(changing.as_ref().map(view::cut::turnover))
                    .quiet("Or type `same` seats, `next` partnerships, `cut`, or `other` players.")
            }
            _ => Page::new().strong("Another game? Press Enter to choose, or type `quit`."),
        };
        self.blank_line()?;
        self.say(&page)
    }

    /// Opens the next sheet. Tells whether `line` is an entry that is still to be recorded on it.
    pub(super) fn go_on(&mut self, line: &str) -> Asked<bool> {
        let said = Next::from_word(line);
        let names_players = said.is_none()
            && (line.contains('&') || line.matches(',').count() >= 3)
            && !line.contains(|c: char| c.is_ascii_digit());
        if names_players {
            let sheet = self.table.with_players(line).sheet(self.context, true)?;
            return self.open_next(&sheet).map(|()| false);
        }
        let is_entry = said.is_none() && !line.is_empty();
        let same = match &self.sheet {
            Some(last) => last.again(Uuid::new_v4(), self.table.date(self.context.today())?, last.game.rules()),
            None if self.talk.can_ask() => return self.open_other().map(|()| false),
            None => self.table.sheet(self.context, true),
        };
        if is_entry {
            // A stray line must not leave an empty sheet behind, nor start a drive all over again.
            let last = self.sheet.as_ref().filter(|last| last.kind() == Kind::Drive);
            let tried =
                last.map_or(same.as_ref().map_err(Clone::clone), Ok)?.changed(&Change::Record(line.into()), true);
            if let Some(refusal) = tried.err().filter(|refusal| refusal.question().is_none() || !self.talk.can_ask()) {
                return Err(refusal.into());
            }
        }
        let next = match said {
            Some(next) => next,
            None if self.talk.can_ask() => self.ask_next()?,
            None => Next::Same,
        };
        let mut sheet = match next {
            Next::Stop => return Err(Stop::Quit),
            Next::Other => return self.open_other().map(|()| false),
            _ => same?,
        };
        match (next, self.sheet.clone()) {
            (Next::Same, _) => {}
            _ if sheet.kind() != Kind::Rubber => {
                return Err(Code::BadEntry
                    .refuse("Only a rubber has partners to change or cut for.", "Type `same` or `other`.")
                    .into());
            }
            (Next::Cut, Some(last)) => {
                let turnover = turnover(self.context.book()?, &last)?;
                let seats = self.cut(|pack| turnover.cut(pack))?;
                if !last.waiting.is_empty() {
                    let (out, back) =
                        (doing(&seats.waiting, "goes out", "go out"), doing(&last.waiting, "comes in", "come in"));
                    self.say(&Page::new().line(format!("{out}, and {back}.")))?;
                }
                seat(&mut sheet, seats);
            }
            (Next::Cut, None) => self.cut_afresh(&mut sheet)?,
            _ => {
                let dealer = sheet.players[sheet.dealer].clone();
                sheet.players = next_partnerships(&sheet.players);
                sheet.set_dealer(&dealer)?;
            }
        }
        self.open_next(&sheet)?;
        // `ns` may have meant other people when the line was typed.
        if is_entry && next != Next::Same {
            self.say(&Page::new().line("The seats have changed, so type that deal again."))?;
        }
        Ok(is_entry && next == Next::Same)
    }

    fn ask_next(&mut self) -> Asked<Next> {
        let Some(last) = &self.sheet else { return Ok(Next::Other) };
        let mut offers = vec![(Next::Same, format!("The same seats: {}", last.company()))];
        if last.kind() == Kind::Rubber {
            offers.push((
                Next::Partners,
                format!(
                    "The next partnerships: {}",
                    BySide::partnerships(&next_partnerships(&last.players)).joined(" v ")
                ),
            ));
            match last.waiting.len() {
                0 => offers.push((Next::Cut, "Cut for partners".into())),
                _ => offers.insert(0, (Next::Cut, format!("Cut, with {} coming in", all_of(&last.waiting)))),
            }
        }
        offers
            .extend([(Next::Other, "Other players, or another game".into()), (Next::Stop, "Stop for tonight".into())]);
        let labels: Vec<&String> = offers.iter().map(|(_, label)| label).collect();
        Ok(offers[self.talk.choose("What next?", &labels, 0)?].0)
    }

    fn open_other(&mut self) -> Asked<()> {
        if !self.talk.can_ask() {
            return Err(Code::BadEntry
                .refuse("There is nobody to ask who is playing.", "Name them in the line, as in `new Ann Bob Cal Dee`.")
                .into());
        }
        let sheet = self.set_up(&self.table.with_players(""))?;
        self.open_next(&sheet)
    }

    /// A sheet that was left open on purpose does not stand in the way. One opened meanwhile does.
    fn open_next(&mut self, sheet: &Sheet) -> Asked<()> {
        let shown = self.sheet.clone();
        self.catch_up("", false)?;
        if self.sheet != shown {
            return Err(Stop::Back);
        }
        self.open(sheet, true)
    }

    /// Seats a new table by cutting.
    pub(super) fn cut_afresh(&mut self, sheet: &mut Sheet) -> Asked<()> {
        let everyone: Vec<Name> = sheet.everyone().cloned().collect();
        seat(sheet, self.cut(|pack| cut_in(&everyone, pack))?);
        Ok(())
    }

    fn cut(&mut self, cut: impl FnOnce(&mut AtTable) -> Asked<Seats>) -> Asked<Seats> {
        let real = self.talk.can_ask()
            && self.talk.choose("Which cards?", &["Draw for us", "We cut the pack, and type our cards"], 0)? == 1;
        let seats = cut(&mut AtTable { sitting: self, real })?;
        self.say(&view::cut::seats(&seats))?;
        Ok(seats)
    }
}

fn seat(sheet: &mut Sheet, seats: Seats) {
    (sheet.players, sheet.waiting, sheet.dealer) = (seats.players, seats.waiting, 0);
}

/// The pack on the table, whose cards are asked for, or chance.
struct AtTable<'a, 'b> {
    sitting: &'a mut Sitting<'b>,
    real: bool,
}

impl Pack for AtTable<'_, '_> {
    type Error = Stop;

    fn cut(&mut self, players: &[Name], purpose: Purpose) -> Asked<Vec<Rank>> {
        if self.real {
            self.sitting.say(&Page::new().line(format!(
                "{}: {} cut. Ace is low.",
                view::cut::purpose(purpose),
                all_of(players)
            )))?;
            return players
                .iter()
                .map(|player| self.sitting.talk.ask(&format!("{player}'s card?"), "", Rank::parse))
                .collect();
        }
        let mut chance = Drawn::default();
        let cards = chance.cut(players, purpose).map_err(|_| Stop::Back)?;
        self.sitting.say(&Page::new().lines(chance.told))?;
        Ok(cards)
    }
}
