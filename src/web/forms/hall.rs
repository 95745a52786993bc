//! What set-up asks only of a drive: its title, and who plays as a lady or a gent.

use maud::{Markup, html};

use super::{classes, fields};
use crate::app::{App, Result};
use crate::games::{Arrangement, Sheet};
use crate::table::{Lineup, Name};
use crate::web::request::Request;
use crate::words::{all_of, capitalised, count, doing, joined, some_of};

pub struct Hall {
    /// Those who have played in recent drives.
    pub regulars: Vec<Name>,
    /// Who played in the last, as they would be typed.
    pub last_time: String,
    /// The classes of the last drive that had any, or else ladies and gents.
    classes: Vec<String>,
    /// Whether the classes have prizes of their own: usually, and as it has been chosen.
    is_usually_parted: bool,
    is_parted: bool,
    /// Each player's class, as chosen or as remembered.
    people: Vec<(Name, Option<String>)>,
}

impl Hall {
    pub fn of(app: &mut App, request: &Request, lineup: &Lineup) -> Result<Self> {
        let drives = app.recent_drives()?;
        let mut regulars = Vec::from_iter(drives.iter().flat_map(|drive| drive.players.clone()));
        regulars.sort();
        regulars.dedup();
        let mut known = drives
            .iter()
            .map(Sheet::classes)
            .filter(|classes| !classes.is_empty());
        let classes = match known.next() {
            Some(classes) if classes.len() > 1 => {
                Vec::from_iter(classes.iter().map(|(name, _)| name.to_string()))
            }
            _ => classes::LADIES_AND_GENTS.map(String::from).into(),
        };
        let class_of = |player: &Name| {
            let remembered = drives
                .iter()
                .filter_map(|drive| Some(classes::of(drive, player)?.as_str()));
            let mut said = request
                .filled(&classes::field_of(player))
                .into_iter()
                .chain(remembered);
            said.find(|said| classes.iter().any(|class| class == said))
                .map(String::from)
        };
        let is_usually_parted = drives.first().is_none_or(|last| !last.classes().is_empty());
        Ok(Self {
            last_time: joined(drives.first().iter().flat_map(|last| &last.players), ", "),
            is_parted: request
                .chosen("parted")
                .map_or(is_usually_parted, |parted| parted == "yes"),
            people: lineup
                .players
                .iter()
                .map(|player| (player.clone(), class_of(player)))
                .collect(),
            regulars,
            classes,
            is_usually_parted,
        })
    }

    pub fn controls(&self, request: &Request) -> Markup {
        let apart = format!("{} have their own", capitalised(&all_of(&self.classes)));
        let answers = [(apart.as_str(), "yes"), ("One list for everybody", "no")];
        let usual = if self.is_usually_parted { "yes" } else { "no" };
        html! {
            div.stack {
                (fields::text("Title", "title", request.field("title").unwrap_or_default(), "such as Harvest drive"))
                (fields::chosen_or(request, "parted", usual, |parted| fields::choice("Prizes", "parted", parted, answers)))
            }
        }
    }

    /// Keeps what was chosen for a drive while another game is.
    pub fn kept(request: &Request) -> Markup {
        let classes = request
            .fields
            .iter()
            .map(|(name, _)| name.as_str())
            .filter(|name| name.starts_with("class."));
        html! { @for name in classes.chain(["title", "parted"]) { (fields::kept(request, name)) } }
    }

    pub fn class_control(&self, player: &Name) -> Markup {
        let chosen = self
            .people
            .iter()
            .find(|(one, _)| one == player)
            .and_then(|(_, class)| class.as_deref());
        html! {
            @if self.is_parted {
                (classes::control(player, &Vec::from_iter(self.classes.iter().map(String::as_str)), chosen))
            } @else if let Some(chosen) = chosen {
                (fields::hidden(&classes::field_of(player), chosen))
            }
        }
    }

    /// What must still be said before the drive can start.
    pub fn lacking(&self) -> Option<String> {
        let unsaid = Vec::from_iter(
            self.people
                .iter()
                .filter(|(_, class)| class.is_none())
                .map(|(player, _)| player),
        );
        (self.is_parted && !unsaid.is_empty()).then(|| {
            format!(
                "Choose {} for {}.",
                self.classes.join(" or "),
                some_of(unsaid, 3)
            )
        })
    }

    /// Empty if there is one list of prizes.
    pub fn chosen(&self) -> Result<Vec<Arrangement<Name>>> {
        let people = self.people.iter().filter(|_| self.is_parted);
        classes::arrangements(
            people.filter_map(|(player, class)| Some((player, class.as_deref()?))),
        )
    }
}

/// "26 players make 6 tables. Yan and Zoe sit out first."
pub fn tables(sheet: &Sheet) -> String {
    let Some(drive) = sheet.drive() else {
        return String::new();
    };
    let seats = drive.schedule.present(sheet.players.len()).len();
    let made = format!(
        "{} make {}",
        count(sheet.players.len(), "player"),
        count(seats / 4, "table")
    );
    match drive.rounds().first() {
        _ if seats.is_multiple_of(4) => format!("{made}."),
        Some(first) => format!(
            "{made}. {}",
            doing(sheet.named(&first.out), "sits out first.", "sit out first.")
        ),
        None => format!("{made}, with {} sitting out.", seats % 4),
    }
}
