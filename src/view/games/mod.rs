//! How each game is shown: its sheet, its rules and its table of a season.
//!
//! A game that lacks one of the three does not compile.

mod contract;
pub mod drive;
mod knockout;
pub mod rubber;
mod solo;
mod standings;
mod tally;

use maud::Markup;

use super::{DealGrid, Extent, Page, PlayerRank, Scoreboard};
use crate::games::{Kind, Likeness, Partners, Rules, Sheet, with_game, with_kind, with_rules};
use crate::refusal::Refusal;
use crate::reports::Seasons;
use crate::table::{Name, Text};
use crate::words::{all_of, capitalised, count, signed};

pub fn of(sheet: &Sheet) -> &dyn SheetView {
    with_game!(&sheet.game, game => game)
}

pub fn of_rules(rules: &Rules) -> &dyn RulesView {
    with_rules!(rules, rules => rules)
}

pub fn title(sheet: &Sheet) -> &'static str {
    of_rules(&sheet.game.rules())
        .own_title()
        .unwrap_or(sheet.description().title)
}

pub fn of_season(seasons: &Seasons, game: Kind) -> &dyn SeasonView {
    with_kind!(game, G => seasons.of::<G>())
}

/// How a game's sheet is shown. In each method, `sheet` is the sheet that holds this game.
pub trait SheetView {
    /// For each entry, how it scored and why, or why it does not count.
    fn explanations(&self, sheet: &Sheet) -> Vec<String>;

    /// The entries, as a score sheet.
    fn entries(&self, sheet: &Sheet) -> Page;

    /// The entries for a screen, where the scoreboard has a score for each column.
    fn deal_grid(&self, sheet: &Sheet) -> DealGrid {
        DealGrid::of(&self.entries(sheet))
    }

    /// What an entry is called at the table: "deal 3". `index` may be that of the next.
    fn entry_name(&self, _sheet: &Sheet, index: usize) -> String {
        format!("deal {}", index + 1)
    }

    /// What the table needs to know before the next deal.
    fn position(&self, sheet: &Sheet) -> Page;

    /// The position before the next deal, in parts for a screen.
    fn scoreboard(&self, sheet: &Sheet) -> Scoreboard;

    /// The pages that a big screen shows side by side, next to the scoreboard or the result.
    fn displays(&self, sheet: &Sheet) -> Vec<Page> {
        vec![self.entries(sheet)]
    }

    /// Who leads, or with `all` where everybody stands. `None` if `position` already shows that.
    fn leaders(&self, _sheet: &Sheet, _all: bool) -> Option<Page> {
        None
    }

    /// How a closed sheet ended, apart from the money.
    fn result(&self, sheet: &Sheet) -> Page;

    /// Whether the game's winnings are its scores. When false, they only say who would pay whom.
    fn is_won_on_winnings(&self) -> bool {
        true
    }

    /// What the latest entry has brought about, short of the sheet's end: a game, the interval.
    fn news(&self, _before: &Sheet, _sheet: &Sheet) -> Page {
        Page::new()
    }

    /// What a correction has changed, in the game's own terms.
    fn moved(&self, before: &Sheet, sheet: &Sheet) -> Vec<String> {
        let chairs = sheet.clockwise();
        if before.clockwise() == chairs || before.players != sheet.players {
            return Vec::new();
        }
        vec![format!(
            "round the table now are {}",
            all_of(sheet.named(&chairs))
        )]
    }

    /// Explanations, for a newcomer, of the terms used to describe the latest entry.
    fn words_to_explain(&self) -> Vec<String> {
        Vec::new()
    }

    /// An explanation, for a newcomer, of a setting that a question mentions.
    fn setting_explained(&self, _key: &str) -> Option<String> {
        None
    }

    /// A warning to show before someone agrees to a correction.
    fn caution(&self, _before: &Sheet, _sheet: &Sheet) -> Option<&'static str> {
        None
    }

    /// The sheet's line in the history.
    fn in_brief(&self, sheet: &Sheet) -> Brief;

    /// How the sheet went, in sentences for a chat or a newsletter.
    fn in_message(&self, sheet: &Sheet) -> Page {
        let Brief { who, what, net } = self.in_brief(sheet);
        Page::new().line(match sheet.description().partners {
            Partners::Fixed => format!("{who}, {net}"),
            Partners::Drawn | Partners::Alone => format!("{}: {what}", title(sheet)),
        })
    }

    /// An entry as a regular would type it.
    fn short_form(&self, sheet: &Sheet, index: usize) -> String {
        sheet.entry_text(index)
    }

    /// An entry with players' names for its sides, to be corrected.
    fn in_names(&self, sheet: &Sheet, index: usize) -> String {
        self.short_form(sheet, index)
    }

    /// Example entries, each with its meaning.
    fn examples(&self, sheet: &Sheet) -> Vec<(String, String)>;

    /// The unit of the game's scores, for a chart's title.
    fn scored_in(&self) -> &'static str {
        "points"
    }

    /// The title and body of a report of this sheet alone. `None` if the usual report will do.
    fn own_report(&self, _sheet: &Sheet) -> Option<(String, Markup)> {
        None
    }

    /// Material for this sheet's players, which a report of many sheets includes while it is open.
    fn handouts(&self, _sheet: &Sheet) -> Markup {
        Markup::default()
    }
}

pub struct Brief {
    /// "Ann & Cal beat Bob & Dee".
    pub who: String,
    /// "treble, double", or nothing.
    pub what: String,
    /// "+7", or nothing.
    pub net: String,
}

impl Brief {
    /// The history line of a game without partners. `led` is what the leader did: "won".
    fn of_each_alone(sheet: &Sheet, led: &str) -> Self {
        let mut what = count(sheet.game.entry_count(), "deal");
        let best = sheet.winnings().map(|(_, points)| points).max();
        if let Some(best @ 1..) = best {
            let leaders = sheet.winnings().filter(|(_, points)| *points == best);
            what += &format!(", {} {led}", all_of(leaders.map(|(player, _)| player)));
        }
        Self {
            who: format!("{}, {}", title(sheet), sheet.company()),
            what,
            net: best.map(signed).unwrap_or_default(),
        }
    }
}

pub trait RulesView {
    /// A few words that tell one preset from another.
    fn gist(&self) -> String;

    /// The rules in brief, for a sheet's heading.
    fn brief(&self, _likeness: &Likeness) -> String {
        self.gist()
    }

    /// What a sheet of these rules is called, if not by its game's title.
    fn own_title(&self) -> Option<&'static str> {
        None
    }

    /// The rules as an item in a list of games to choose from.
    fn as_offer(&self, _likeness: &Likeness) -> String {
        capitalised(&self.gist())
    }

    /// The rules for a summary, without the settings that are asked about at set-up.
    fn in_summary(&self, likeness: &Likeness) -> String {
        self.as_offer(likeness)
    }

    /// Each topic, and what the rules say of it.
    fn in_words(&self) -> Vec<(&str, String)>;

    /// Settings that the game's fixed list does not have: each as it is set, with its meaning.
    fn more_settings(&self) -> Vec<(String, String)> {
        Vec::new()
    }

    fn blank_sheet(&self) -> BlankSheet;

    /// A page of cards to cut up and hand out, each with a `note` if there is one.
    fn blank_cards(&self, _note: Option<&Text>) -> Markup {
        Markup::default()
    }
}

/// A score sheet to fill in by hand.
pub struct BlankSheet {
    /// The labels of the blanks at the top of the sheet.
    pub fields: &'static [&'static str],
    /// The column titles. The first column is the deal's number; an empty title is left for a
    /// player's name.
    pub columns: Vec<&'static str>,
    /// What is printed already in the first cells of each row.
    pub rows: Vec<Vec<String>>,
}

impl BlankSheet {
    fn numbered(deals: impl IntoIterator<Item = usize>) -> Vec<Vec<String>> {
        deals
            .into_iter()
            .map(|deal| vec![deal.to_string()])
            .collect()
    }
}

pub trait SeasonView {
    /// The season's table, or only the part about `subject`. The page is empty if the table is.
    fn page(&self, subject: Option<&Name>) -> Page;

    /// Like `page`, but free to skip the rows and tables that are beyond the extent.
    fn page_within(&self, subject: Option<&Name>, _extent: Extent) -> Page {
        self.page(subject)
    }

    /// The table in a few words a player, the best first.
    fn ranking(&self) -> Vec<PlayerRank<'_>>;

    /// The title of the first of each rank's `cells`.
    fn ranked_by(&self) -> &'static str {
        "Points"
    }

    /// How the ranking is worked out, if that needs saying.
    fn terms(&self) -> String {
        String::new()
    }

    /// The few facts that a player's own screen leads with, each after its title.
    fn highlights(&self, _subject: &Name) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The subject's figures, for a screen that has their name and their chart already.
    fn record(&self, subject: &Name, _in_full: bool) -> Page {
        self.page(Some(subject))
    }

    /// The pages that this game adds to a season's report.
    fn panels(&self, _in_full: bool) -> Panels {
        Panels {
            leading: self.page(None),
            closing: Vec::new(),
        }
    }
}

/// Pages of a report, by where they go.
#[derive(Default)]
pub struct Panels {
    /// Above the chart.
    pub leading: Page,
    /// After the balances.
    pub closing: Vec<Page>,
}

fn uncounted(why: &Refusal) -> String {
    format!("Not counted. {why}")
}

fn next_dealer(sheet: &Sheet) -> String {
    sheet
        .outcome()
        .next_dealer
        .map(|seat| format!("{} deals", sheet.players[seat]))
        .unwrap_or_default()
}
