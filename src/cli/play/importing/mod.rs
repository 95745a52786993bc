//! The questions of an import, for somebody at a terminal. A script answers them with flags.

pub mod layout;
pub mod layout_changes;

use std::io::{self, IsTerminal};

use super::input::dialogue::Dialogue;
use super::stop::{Interruption, Result};
use crate::app::{self, App, Consent, Destination, Error, NearName, OtherGroup};
use crate::cli::commands::import::Import;
use crate::cli::error_text::ErrorText;
use crate::cli::output::{Output, print};
use crate::files::Source;
use crate::refusal::{Code, Conflict, Detail, LookAlike, Refusal};
use crate::scorebook::{Alike, FileContents, ImportOptions, Keep, Person};
use crate::view::{self, Page};
use crate::words::harmless;

const PLAIN: Output = Output::Text(None);

pub fn import(command: &Import, app: &mut App, output: Output) -> Result<(), ErrorText> {
    let is_watched = io::stdin().is_terminal() && io::stdout().is_terminal();
    if command.yes || output == Output::Json || !is_watched {
        return Ok(command.run(app, output)?);
    }
    match ask_and_import(command, app, &mut Dialogue::new(true), output) {
        Ok(()) => Ok(()),
        Err(Interruption::Failed(error)) => Err(error.into()),
        Err(_) => Err(Code::NeedsConsent
            .refuse("Nothing was imported.", "Run it again when you are ready.")
            .into()),
    }
}

/// Nothing is stored until every question has been answered.
fn ask_and_import(
    command: &Import,
    app: &mut App,
    dialogue: &mut Dialogue,
    output: Output,
) -> Result<()> {
    let said = command.directions(app.tonight())?;
    let (contents, agreed) = match command.read(app, &said)? {
        Source::Export(contents) => (*contents, None),
        Source::Spreadsheet(spreadsheet) => {
            let (contents, agreed) = layout::agree(command, app, &spreadsheet, said, dialogue)?;
            // Always ask whether the new stakes were paid, whatever was said at the last import.
            (
                FileContents {
                    was_paid: None,
                    ..contents
                },
                Some(agreed),
            )
        }
    };
    let mut request = command.request(contents);
    if agreed.is_some() {
        if request.destination.is_none()
            && let Err(error) = app.check_people_of(&request.contents)
        {
            ask(error, &mut request, dialogue)?;
        }
        if !matches!(request.destination, Some(Destination::Group(_))) {
            ask_about_names(app, &mut request, dialogue)?;
        }
    }
    while let Err(error) = command.send(app, &request, output) {
        ask(error, &mut request, dialogue)?;
    }
    if let Some(agreed) = agreed {
        PLAIN.blank_line()?;
        PLAIN.say(&Page::new().quiet("This command would do the same, and ask nothing:"))?;
        // The command is not wrapped, so that it can be copied.
        print(&format!(
            "  {}\n",
            harmless(&command.with_answers(&agreed, &request))
        ))?;
    }
    Ok(())
}

/// Asks whether each new name that is close to a known one is a misspelling of it. If so, it is
/// imported as an old name of that player.
fn ask_about_names(
    app: &mut App,
    request: &mut app::Import,
    dialogue: &mut Dialogue,
) -> Result<()> {
    for NearName { new, known } in app.near_names_in(&request.contents)? {
        let same = known
            .into_iter()
            .map(|known| (format!("{known}, spelt another way"), Some(known)));
        let answers = same.chain([("Somebody else".into(), None)]);
        if let Some(name) = choose(dialogue, &format!("Who is {new}?"), answers)? {
            request.contents.people.push(Person {
                name,
                aliases: vec![new],
            });
        }
    }
    Ok(())
}

/// Asks the question that `error` raises, and puts the answer in `request`. Any other error is
/// returned.
fn ask(error: Error, request: &mut app::Import, dialogue: &mut Dialogue) -> Result<()> {
    let options = &mut request.options;
    match &error {
        Error::NeedsConsent(Consent::OtherGroup(other)) => {
            request.destination = Some(which_group(other, dialogue)?);
            Ok(())
        }
        Error::Refused(refusal) => match (refusal.detail(), &refusal.remedy) {
            (Some(Detail::Conflicts { first, more }), _) if request.contents.is_spreadsheet => {
                rows_or_sheets(first, *more, options, dialogue)
            }
            (Some(Detail::Conflicts { first, .. }), _) => first
                .iter()
                .try_for_each(|conflict| whose_version(conflict, options, dialogue)),
            (_, remedy) if !remedy.retries_with("owing").is_empty() => {
                let ask =
                    "Has the money been paid? Yes records the payments, and no leaves it owed.";
                options.settled = Some(dialogue.yes_or_no(ask, None)?);
                Ok(())
            }
            (Some(Detail::LookAlikes(pairs)), _) => {
                once_or_twice(refusal, pairs, options, dialogue)
            }
            (_, remedy) if !remedy.retries_with("payments").is_empty() => {
                let outcomes = remedy
                    .retries_with("payments")
                    .into_iter()
                    .map(|(outcome, _)| outcome);
                PLAIN.say(&Page::new().line(&refusal.message).gap().lines(outcomes))?;
                let labels = ["Those here", "Those in the file", "All of them"];
                let answers = labels.map(String::from).into_iter().zip([
                    Keep::Ours,
                    Keep::Theirs,
                    Keep::Both,
                ]);
                options.payments = Some(choose(
                    dialogue,
                    "Which payments were really made?",
                    answers,
                )?);
                Ok(())
            }
            _ => Err(error.into()),
        },
        _ => Err(error.into()),
    }
}

/// Asks a question, adding a last answer that imports nothing. Enter alone gives that answer.
fn choose<T>(
    dialogue: &mut Dialogue,
    question: &str,
    answers: impl IntoIterator<Item = (String, T)>,
) -> Result<T> {
    let (mut labels, values): (Vec<String>, Vec<T>) = answers.into_iter().unzip();
    labels.push("I am not sure: import nothing".into());
    let chosen = dialogue.choose(question, &labels, values.len())?;
    values.into_iter().nth(chosen).ok_or(Interruption::Back)
}

fn which_group(other: &OtherGroup, dialogue: &mut Dialogue) -> Result<Destination> {
    PLAIN.say(&Page::new().line(view::groups::of_other_group(other)))?;
    let elsewhere = other.offered().map(|group| {
        (
            format!("Into {}", group.name),
            Destination::Group(group.clone()),
        )
    });
    let here = (
        format!("Into {} all the same", other.here),
        Destination::Here,
    );
    choose(dialogue, "Where should it go?", elsewhere.chain([here]))
}

fn whose_version(
    conflict: &Conflict,
    options: &mut ImportOptions,
    dialogue: &mut Dialogue,
) -> Result<()> {
    let page = Page::new().line("This has been changed both here and in the file.");
    PLAIN.say(&page.then(view::importing::side_by_side(&conflict.title, conflict)))?;
    let answers = [
        ("The one here".into(), &mut options.ours),
        ("The one in the file".into(), &mut options.theirs),
    ];
    choose(dialogue, "Which is right?", answers)?.push(conflict.key.clone());
    Ok(())
}

/// Asks which counts, where a spreadsheet's rows may be sheets that are in the scorebook already.
fn rows_or_sheets(
    first: &[Conflict],
    more: usize,
    options: &mut ImportOptions,
    dialogue: &mut Dialogue,
) -> Result<()> {
    let answers = [
        ("The one here is right", Keep::Ours),
        ("The file is right", Keep::Theirs),
        ("They are different games, so keep both", Keep::Both),
    ];
    for (conflict, asked) in first.iter().zip(1..) {
        PLAIN.blank_line()?;
        let page =
            Page::new().line("The file may have this sheet too, but not just as it is here.");
        PLAIN.say(&page.then(view::importing::side_by_side(&conflict.title, conflict)))?;
        let keep = choose(
            dialogue,
            "Which counts?",
            answers.map(|(label, keep)| (label.into(), keep)),
        )?;
        let keys = match keep {
            Keep::Ours => &mut options.ours,
            Keep::Theirs => &mut options.theirs,
            Keep::Both => &mut options.both,
        };
        keys.push(conflict.key.clone());
        let others = first.len() + more - asked;
        if asked == 1
            && others > 1
            && dialogue.yes_or_no(&format!("The same for the other {others}?"), false)?
        {
            options.keep = Some(keep);
            break;
        }
    }
    Ok(())
}

fn once_or_twice(
    refusal: &Refusal,
    pairs: &[LookAlike],
    options: &mut ImportOptions,
    dialogue: &mut Dialogue,
) -> Result<()> {
    PLAIN.say(&Page::new().line(&refusal.message))?;
    let mut of_all = None;
    if pairs.len() > 1 {
        let answers = [
            (
                "Each happened once, and was written down twice".into(),
                Some(Alike::Same),
            ),
            ("Each really happened twice".into(), Some(Alike::Both)),
            ("Ask me about them one by one".into(), None),
        ];
        of_all = choose(dialogue, "Did they happen once or twice?", answers)?;
    }
    for pair in pairs {
        let answer = match of_all {
            Some(answer) => answer,
            None => {
                PLAIN.say(&Page::new().lines((pairs.len() > 1).then_some(&pair.told)))?;
                let answers = [
                    ("Once, so count it once".into(), Alike::Same),
                    ("Twice, so keep both".into(), Alike::Both),
                ];
                choose(dialogue, "Did it happen once or twice?", answers)?
            }
        };
        options.alike_by_key.insert(pair.key.clone(), answer);
        // Someone who says that a payment was made twice is not asked that again in other words.
        if pair.is_payment && answer == Alike::Both {
            options.payments.get_or_insert(Keep::Both);
        }
    }
    Ok(())
}
