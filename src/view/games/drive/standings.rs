//! The standings and the prizes.

use super::notices;
use crate::games::Sheet;
use crate::games::drive::{Award, Class, Movement, Part, Prize, Results, Score, Standing};
use crate::table::Text;
use crate::view::layout::page::cells;
use crate::view::{Column, Grid, Page};
use crate::words::{all_of, capitalised, count, joined, ordinal};

/// The most rows of leaders that fit a 24-line terminal with a heading, a footnote and the prompt.
const LEADERS: usize = 12;
const MADE_UP: &str = "* A round that someone has not played counts at their own average.";

/// "Ann", "Ann+Zoe" or "Ann & Bob".
pub fn entrant(results: &Results, sheet: &Sheet, holders: &[usize]) -> String {
    joined(
        holders
            .iter()
            .map(|holder| results.drive.seat_name(*holder, &sheet.players)),
        " & ",
    )
}

/// The standings as they are set out.
pub struct StandingsTable<'a> {
    results: &'a Results<'a>,
    sheet: &'a Sheet,
    /// Empty until somebody has played.
    pub standings: Vec<Standing>,
}

impl<'a> StandingsTable<'a> {
    pub fn new(results: &'a Results, sheet: &'a Sheet) -> Self {
        let mut standings = results.standings();
        if standings
            .iter()
            .all(|standing| standing.whole.taken.deals == 0)
        {
            standings.clear();
        }
        // With paper cards, a closed drive lists only those who handed one in.
        if !sheet.is_open() && results.drive.rules.movement == Movement::Cards {
            standings
                .retain(|standing| Part::ALL.iter().any(|part| standing.score(*part).there > 0));
        }
        Self {
            results,
            sheet,
            standings,
        }
    }

    pub fn whole(&self) -> Page {
        Page::new()
            .grid(self.in_full(&self.standings))
            .then(self.footnotes())
    }

    /// Some of the standings, with their halves and deals.
    pub fn in_full(&self, some: &[Standing]) -> Grid {
        let mut grid = Grid::new([
            Column::figure("Place"),
            Column::text("Player"),
            Column::label("Class").spare(2),
            Column::figure("First\nhalf").spare(1),
            Column::figure("Second\nhalf").spare(1),
            Column::figure("Deals").spare(3),
            Column::figure("Tricks"),
        ]);
        let has_halves = self
            .standings
            .iter()
            .any(|standing| standing.halves[1].there > 0);
        let most = self
            .standings
            .iter()
            .map(|standing| standing.whole.taken.deals)
            .max();
        let deals_differ = self
            .standings
            .iter()
            .any(|standing| Some(standing.whole.taken.deals) != most);
        for standing in some {
            let [first, second] = standing
                .halves
                .map(|half| has_halves.then(|| self.figure(standing, half)));
            let deals = deals_differ.then_some(standing.whole.taken.deals);
            grid.row(cells![
                self.place(standing),
                self.name(standing),
                self.class(standing),
                joined(first, ""),
                joined(second, ""),
                joined(deals, ""),
                self.figure(standing, standing.whole),
            ]);
        }
        grid
    }

    /// Some of the standings with only place, player and tricks, for a narrow column.
    pub fn in_brief(&self, some: &[Standing]) -> Grid {
        let row = |standing: &Standing| {
            cells![
                self.place(standing),
                self.name(standing),
                self.figure(standing, standing.whole)
            ]
        };
        Grid::new([
            Column::figure("Place"),
            Column::text("Player"),
            Column::figure("Tricks"),
        ])
        .rows(some.iter().map(row))
    }

    /// The leading few players of each class.
    pub fn leaders(&self) -> Page {
        let (classes, warnings) = (
            self.results.classes(),
            notices::all(self.results, self.sheet),
        );
        let in_order = |class: &Option<&Class>| {
            let is_in = |standing: &Standing| !self.results.seats_in(*class, standing).is_empty();
            self.results.ranked(&self.standings, Part::Whole, is_in)
        };
        let ranked = Vec::from_iter(classes.iter().map(in_order));
        let rows_with = |each: usize| {
            ranked
                .iter()
                .map(|class| class.len().min(each))
                .sum::<usize>()
        };
        let each = (1..=LEADERS)
            .rfind(|each| {
                rows_with(*each) + 2 * warnings.len() + usize::from(self.has_averages()) <= LEADERS
            })
            .unwrap_or(1);
        let mut grid = Grid::new([
            Column::label("Class").spare(1),
            Column::figure("Place"),
            Column::text("Player"),
            Column::figure("Tricks"),
        ]);
        for (class, ranked) in classes.iter().zip(&ranked) {
            for (place, standing) in ranked.iter().take(each) {
                let equals = ranked.iter().filter(|(other, _)| other == place).count();
                grid.row(cells![
                    joined(class_name(self.results, *class), ""),
                    self.placed(standing, *place, equals),
                    entrant(
                        self.results,
                        self.sheet,
                        &self.results.seats_in(*class, standing)
                    ),
                    self.figure(standing, standing.whole),
                ]);
            }
        }
        let mut page = Page::new().grid(grid);
        if let left_out @ 1.. = rows_with(usize::MAX) - rows_with(each) {
            page = page.quiet(format!("And {left_out} more."));
        }
        if self.has_averages() {
            page = page.quiet(MADE_UP);
        }
        page.lines(warnings)
    }

    /// Whether any total that is shown is other than the tricks that were taken.
    pub fn has_averages(&self) -> bool {
        self.standings.iter().any(|standing| {
            Part::ALL
                .iter()
                .any(|part| self.figure(standing, standing.score(*part)).ends_with('*'))
        })
    }

    /// Once the drive is closed, its notices go with its prizes.
    pub fn footnotes(&self) -> Page {
        let mut page = Page::new();
        if self.has_averages() {
            page = page.quiet(format!(
                "{MADE_UP} Each half is made up by itself, at 6½ a round if they played none of it, so the two may not come to the total."
            ));
        }
        if self
            .standings
            .iter()
            .any(|standing| self.falls_short(standing))
        {
            page = page.quiet(
                "A place or a prize needs three quarters of the rounds that it is for, played or sat out in turn.",
            );
        }
        if self.sheet.is_open() {
            page = page.lines(notices::all(self.results, self.sheet));
        }
        page
    }

    /// Whether a player has too few rounds for a place. While the drive is open a short card may
    /// only be late, so this holds only for players who came late or left.
    fn falls_short(&self, standing: &Standing) -> bool {
        self.falls_short_in(standing, standing.whole)
    }

    fn falls_short_in(&self, standing: &Standing, score: Score) -> bool {
        let schedule = &self.results.drive.schedule;
        let was_away = |one: &usize| schedule.late.contains(one) || schedule.gone.contains(one);
        !score.is_eligible() && (!self.sheet.is_open() || standing.players.iter().any(was_away))
    }

    pub fn place(&self, standing: &Standing) -> String {
        let equals = self
            .standings
            .iter()
            .filter(|other| other.place == standing.place);
        self.placed(standing, standing.place, equals.count())
    }

    fn placed(&self, standing: &Standing, place: usize, equals: usize) -> String {
        if self.falls_short(standing) {
            "–".into()
        } else if equals > 1 {
            format!("={place}")
        } else {
            place.to_string()
        }
    }

    fn name(&self, standing: &Standing) -> String {
        entrant(self.results, self.sheet, &standing.holders)
    }

    fn class(&self, standing: &Standing) -> String {
        let classes = standing
            .holders
            .iter()
            .flat_map(|one| self.results.drive.schedule.class_of(*one));
        let mut names = Vec::from_iter(classes.map(|class| &class.name));
        names.dedup();
        joined(names, " & ")
    }

    /// Anyone with too few rounds for a place is shown with the tricks that they really took.
    fn figure(&self, standing: &Standing, score: Score) -> String {
        if score.there == 0 || (score.taken.deals == 0 && !score.is_eligible()) {
            "–".into()
        } else if self.falls_short_in(standing, score) {
            score.taken.tricks.to_string()
        } else if score.is_made_up() {
            format!("{}*", score.total)
        } else {
            score.total.to_string()
        }
    }
}

pub fn title(results: &Results, sheet: &Sheet) -> &'static str {
    if sheet.is_open() {
        "Standings so far"
    } else if !results.drive.disputed().is_empty() {
        "Provisional standings"
    } else if results.is_played_to_the_end() {
        "Final standings"
    } else {
        "Standings when the drive was ended"
    }
}

/// A class's name, or "the rest" for players in none. `None` if the drive has no classes.
fn class_name(results: &Results, class: Option<&Class>) -> Option<String> {
    let has_classes = !results.drive.schedule.classes.is_empty();
    has_classes.then(|| class.map_or("the rest".into(), |class| class.name.to_string()))
}

/// "Top score", or "Top score, ladies".
pub fn award(award: Award, class: Option<&Text>) -> String {
    let name = match award {
        Award::Place(1) => "Top score".into(),
        Award::Place(place) => format!("{} place", ordinal(place)),
        Award::BestHalf(half) => format!("Best {half}"),
        Award::Booby => "Booby".into(),
    };
    class.map_or(name.clone(), |class| format!("{name}, {class}"))
}

pub fn winners(results: &Results, sheet: &Sheet, prize: &Prize) -> String {
    all_of(
        prize
            .winners
            .iter()
            .map(|holders| entrant(results, sheet, holders)),
    )
}

/// "Top score: Ann, with 158", under the name of each class, after any notices.
pub fn prizes(results: &Results, sheet: &Sheet) -> Page {
    let notices = notices::all(results, sheet).into_iter();
    notices
        .fold(Page::new(), Page::strong)
        .then(prizes_among(results, sheet, &results.prizes()))
}

pub fn prizes_among(results: &Results, sheet: &Sheet, prizes: &[Prize]) -> Page {
    let mut page = Page::new();
    for of_class in prizes.chunk_by(|one, next| one.class == next.class) {
        if let Some(name) = class_name(results, of_class[0].class) {
            page = page.heading(capitalised(&name));
        }
        for prize in of_class {
            let (what, who) = (award(prize.award, None), winners(results, sheet, prize));
            let really = prize.made_up_from.map(|taken| {
                format!(
                    " (made up from {} in {})",
                    taken.tricks,
                    count(taken.deals, "deal")
                )
            });
            page = page.news(format!(
                "{what}: {who}, with {}{}",
                prize.total,
                joined(really, "")
            ));
        }
    }
    page
}
