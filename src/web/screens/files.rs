//! Saving a copy of the scorebook, and choosing a file to bring in. No request names a path.

use maud::html;

use super::only_copy;
use crate::app::{App, Result};
use crate::files::Format;
use crate::refusal::Code;
use crate::web::frame::{Screen, Section};
use crate::web::reply::Reply;
use crate::web::request::Request;
use crate::web::shared::LARGEST_FILE;
use crate::web::{parts, paths};
use crate::words::joined;

pub fn copies(app: &mut App, _: &Request) -> Result<Screen> {
    let saving = html! {
        section.card {
            h2 { "A copy of the scorebook" }
            p { @match app.group_name() { Some(group) => { "It has all of " (group) ", and no other group. " }, None => "It has everything. " } "Keep it somewhere safe, such as a memory stick, or send it to whoever has another copy. The browser puts it among its downloads." }
            @if app.is_only_copy() { (only_copy::buttons(app)?) (only_copy::what_is_granted()) }
            div.stack {
                @if !app.is_only_copy() { a.button.main href=(paths::EXPORT) download { "Save a copy" } }
                a.button href=(paths::with(paths::EXPORT, [("as", "xlsx")])) download { "Save as a spreadsheet" }
                @if app.copy_before_upgrade().is_some() {
                    a.button.plain href=(paths::with(paths::EXPORT, [("as", "old")])) download { "Save it as it was before the last upgrade" }
                }
            }
        }
    };
    let bringing = html! {
        section.card {
            h2 { "Bring in a copy or a spreadsheet" }
            p { "You are shown how it is read before anything is stored. What is here already is not counted twice." }
            label.field {
                span { "The file, of up to " (LARGEST_FILE >> 20) " MB" }
                input type="file" data-uploads=(paths::UPLOAD) data-largest=(LARGEST_FILE);
            }
        }
    };
    Ok(Screen::under(
        Section::More,
        "Copies and spreadsheets",
        Some(("More", paths::MORE)),
        parts::columns(saving, bringing),
    ))
}

pub fn export(app: &mut App, request: &Request) -> Result<Reply> {
    if request.field("as") == Some("old")
        && let Some(bytes) = app.copy_before_upgrade()
    {
        return Ok(Reply::File {
            name: "whist-before-upgrade.db".into(),
            bytes,
        });
    }
    let (format, ending) = match request.field("as") {
        Some("xlsx") => (Format::Xlsx, "xlsx"),
        _ => (Format::Json, "json"),
    };
    let bytes = app.export(format)?.bytes;
    // The only copy must be able to leave, whatever its size.
    if bytes.len() > LARGEST_FILE && !app.is_only_copy() {
        let cause = format!(
            "The copy is over {} MB, which is too large for these pages.",
            LARGEST_FILE >> 20
        );
        return Err(Code::TooLarge
            .refuse(cause, "The program's export command has no limit.")
            .into());
    }
    let group = joined(app.group_name(), "").to_lowercase();
    let words = group
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    let name = format!(
        "{}-{}.{ending}",
        joined(["whist"].into_iter().chain(words), "-"),
        app.tonight()
    );
    Ok(Reply::File { name, bytes })
}
