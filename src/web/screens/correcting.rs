//! The pad on which one of a sheet's entries is corrected.

use maud::html;

use crate::app::{App, Result};
use crate::games::Change;
use crate::refusal::Code;
use crate::view::games;
use crate::view::html::suited;
use crate::web::forms::fields;
use crate::web::frame::Screen;
use crate::web::labels::Labels;
use crate::web::pad::Target;
use crate::web::request::Request;
use crate::web::{games::pad, paths};

/// The pad that corrects a deal or, with the field `missed`, inserts a deal before it.
pub fn deal(app: &mut App, request: &Request) -> Result<Screen> {
    let (sheet, number) = (
        request.sheet_to_keep(app)?,
        request.parsed::<usize>("deal")?,
    );
    let is_missed = request.field("missed").is_some();
    let (field, change) = if is_missed {
        ("before", Change::Insert(number, String::new()))
    } else {
        ("deal", Change::Replace(number, String::new()))
    };
    let Some((index, pad)) = sheet
        .entry_position(&change)?
        .and_then(|entry_position| Some((entry_position.index(), pad(&sheet, entry_position)?)))
    else {
        let cause = format!("A {}'s entries are corrected on its grid.", sheet.kind());
        return Err(Code::Usage.refuse(cause, "Go back to the score.").into());
    };
    let (view, path) = (games::of(&sheet), |part: &str| {
        paths::within(sheet.number, part)
    });
    let title = format!(
        "{} {}",
        if is_missed { "Before" } else { "Correct" },
        view.entry_name(&sheet, index)
    );
    let heading = html! {
        (fields::hidden(field, number))
        header.bar { a.back href=(path("deals")) { "Sheet" } h1 { (title) } }
    };
    let (last, extras) = if is_missed {
        (html! { "Enter the deal that was left out." }, html! {})
    } else {
        let extras = html! {
            button.plain formaction=(path("remove")) { "Remove" }
            a.button.plain href="?missed" aria-label="Insert a deal before this one" { "Insert" }
        };
        (
            html! { b { "Now:" } " " (suited(&view.explanations(&sheet)[index])) },
            extras,
        )
    };
    let body = pad.form(
        &Target::of(&sheet),
        &Labels::of_sheet(app, &sheet)?,
        [heading, last, extras],
    );
    Ok(Screen::whole(title, body))
}
