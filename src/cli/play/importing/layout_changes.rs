//! Changing how a spreadsheet is read, by questions. Each answer is what some option would say.

use crate::cli::people;
use crate::cli::play::input::dialogue::Dialogue;
use crate::cli::play::stop::{Interruption, Result};
use crate::files::spreadsheet::{
    ColumnRole, Directions, GAME_CHOICES, LayoutOption, OptionName, ScoreTable, Spreadsheet,
    column_name,
};
use crate::games::Rules;
use crate::refusal::Code;
use crate::view::spreadsheet::{DATE_ORDERS, NUMBERS, USUAL_ROLES, column_label, role_name};
use crate::words::{excerpt, joined};

#[derive(Clone, Copy)]
enum Subject {
    Column,
    Rows,
    Game,
    Running,
    Unit,
    Absent,
    Stake,
    Rules,
    Date,
    DateOrder,
    Players,
    Range,
    Tab,
    Everything,
}

const SUBJECTS: [(Subject, &str); 14] = [
    (Subject::Column, "What a column is"),
    (Subject::Rows, "Which rows count"),
    (Subject::Game, "Rubbers, a tally or drives"),
    (Subject::Running, "Points or running totals"),
    (Subject::Unit, "Points or money"),
    (Subject::Absent, "The figure for somebody absent"),
    (Subject::Stake, "The stake"),
    (Subject::Rules, "The rules"),
    (Subject::Date, "The date, where it has none"),
    (Subject::DateOrder, "Day or month first"),
    (Subject::Players, "The players, where it has no headings"),
    (Subject::Range, "Which cells are the table"),
    (Subject::Tab, "Which tab"),
    (Subject::Everything, "Start again"),
];

/// Asks for one change to the directions. `table` is the present reading, if there is one.
pub fn ask(
    dialogue: &mut Dialogue,
    spreadsheet: &Spreadsheet,
    said: &Directions,
    table: Option<ScoreTable>,
) -> Result<Directions> {
    let has_only_numbers = table.is_none_or(|table| table.layout.shape.has_only_numbers());
    let applies = |(subject, _): &(Subject, &str)| match subject {
        Subject::Running | Subject::Unit | Subject::Absent | Subject::Players => has_only_numbers,
        Subject::Tab => spreadsheet.0.len() > 1,
        _ => true,
    };
    let subject = choose(
        dialogue,
        "What is to change?",
        SUBJECTS.into_iter().filter(applies),
    )?;
    let mut typed = |ask: &str, key: OptionName| {
        dialogue.ask(ask, "", |text| said.with([LayoutOption::new(key, text)]))
    };
    let setting = match subject {
        Subject::Unit => {
            return typed(
                "What are the numbers: points, or a currency such as GBP?",
                OptionName::Unit,
            );
        }
        Subject::Absent => {
            return typed(
                "Which figure means that somebody did not play?",
                OptionName::Absent,
            );
        }
        Subject::Stake => {
            return typed(
                "What is a point worth, as in 10p or none?",
                OptionName::Stake,
            );
        }
        Subject::Date => return typed("When was it played, or in which year?", OptionName::Date),
        Subject::Range => {
            return typed(
                "Which cells, with the headings, as in B3:H40?",
                OptionName::Range,
            );
        }
        Subject::Everything => return Ok(Directions::of([], said.today)?),
        Subject::Rows => return rows(dialogue, said),
        Subject::Rules => return rules(dialogue, said),
        Subject::Tab => {
            return tab(
                dialogue,
                said,
                &Vec::from_iter(spreadsheet.0.iter().map(|tab| tab.name.clone())),
            );
        }
        Subject::Column => column(dialogue, spreadsheet, said, table)?,
        Subject::Players => {
            let players = dialogue.ask(
                "Whose are the columns of numbers, from the left?",
                "",
                people::listed,
            )?;
            LayoutOption::new(OptionName::Players, joined(players, ","))
        }
        Subject::Game => return game(dialogue, said),
        Subject::Running => LayoutOption::new(
            OptionName::Rows,
            choose(dialogue, "What are the numbers?", NUMBERS)?.key(),
        ),
        Subject::DateOrder => LayoutOption::new(
            choose(dialogue, "How are its dates written?", DATE_ORDERS)?,
            "",
        ),
    };
    Ok(said.with([setting])?)
}

fn choose<T, L: ToString>(
    dialogue: &mut Dialogue,
    ask: &str,
    answers: impl IntoIterator<Item = (T, L)>,
) -> Result<T> {
    let (values, labels): (Vec<T>, Vec<L>) = answers.into_iter().unzip();
    let chosen = dialogue.choose(ask, &labels, 0)?;
    values.into_iter().nth(chosen).ok_or(Interruption::Back)
}

pub fn tab(dialogue: &mut Dialogue, said: &Directions, names: &[String]) -> Result<Directions> {
    let name = choose(
        dialogue,
        "Which tab has the scores?",
        names.iter().map(|name| (name, excerpt(name))),
    )?;
    Ok(said.with_tab(name)?)
}

fn column(
    dialogue: &mut Dialogue,
    spreadsheet: &Spreadsheet,
    said: &Directions,
    table: Option<ScoreTable>,
) -> Result<LayoutOption> {
    let columns: Vec<(String, String)> = match table.map(|table| &table.layout.columns) {
        Some(columns) => {
            let told = |(place, (heading, role)): (usize, &(String, ColumnRole))| {
                (
                    columns.label(place),
                    format!(
                        "{} ({})",
                        column_label(heading, place),
                        role_name(*role).to_lowercase()
                    ),
                )
            };
            columns.all().iter().enumerate().map(told).collect()
        }
        None => {
            let cells = spreadsheet.cells(said).unwrap_or_default();
            let width = cells
                .rows()
                .take(10)
                .map(|row| row.width())
                .max()
                .unwrap_or(1);
            (0..width)
                .map(|place| (format!("${}", column_name(place)), column_label("", place)))
                .collect()
        }
    };
    let label = choose(dialogue, "Which column?", columns)?;
    let answers = USUAL_ROLES
        .map(|(role, label)| (Some(role), label))
        .into_iter()
        .chain([(None, "Something else")]);
    let role = match choose(dialogue, "What is it?", answers)? {
        Some(role) => role,
        None => dialogue.ask(
            "What is it, as in north, winners, tricks or round?",
            "",
            ColumnRole::parse,
        )?,
    };
    Ok(LayoutOption::column(&label, role))
}

fn rows(dialogue: &mut Dialogue, said: &Directions) -> Result<Directions> {
    let answers = [
        ("ignore", "Leave some out"),
        ("score", "Count some that are left out"),
    ];
    let role = choose(dialogue, "What of the rows?", answers)?;
    dialogue.ask("Which rows, as in 9 or 12-14?", "", |text| {
        let text = text.replace("and", ",").replace("to", "-");
        let each = text
            .split(',')
            .map(|rows| LayoutOption::new(OptionName::Row, format!("{}={role}", rows.trim())));
        let unread = |_| {
            Code::BadEntry.refuse(
                "Those are not rows' numbers.",
                "Type them like `9`, `6 and 7` or `12 to 14`.",
            )
        };
        said.with(each).map_err(unread)
    })
}

fn game(dialogue: &mut Dialogue, said: &Directions) -> Result<Directions> {
    let answers = GAME_CHOICES.map(|(label, game, setting)| ((game, setting), label));
    let (game, setting) = choose(dialogue, "What are they?", answers)?;
    Ok(said.with_game(game, setting)?)
}

fn rules(dialogue: &mut Dialogue, said: &Directions) -> Result<Directions> {
    let rules = dialogue.ask(
        "Which rules, as in long or short honours=false?",
        "",
        Rules::named,
    )?;
    Ok(said.with_rules(&rules)?)
}
