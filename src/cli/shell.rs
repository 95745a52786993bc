//! Commands to copy into a shell, with users' text quoted so that the shell does not interpret it.

use std::env;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use crate::words::joined;

/// The signs that need no quotes. In PowerShell a comma makes a list.
const BARE: &str = if cfg!(windows) {
    "-_.:=/£€"
} else {
    "-_.,:=/£€"
};

/// The `--group` option for the group in use, or empty if that is the current group.
static GROUP_OPTION: Mutex<String> = Mutex::new(String::new());

/// Makes the commands offered from here on name `group`, or no group. Without its name they would
/// be run on the current group's scorebook.
pub fn offer_commands_for(group: Option<&str>) {
    let option = group.map(|group| format!(" {}", word(&format!("--group={group}"))));
    *GROUP_OPTION.lock().unwrap_or_else(PoisonError::into_inner) = option.unwrap_or_default();
}

/// The start of an offered command: `whist`, and `--group` if that is needed.
pub fn program() -> String {
    format!(
        "whist{}",
        GROUP_OPTION.lock().unwrap_or_else(PoisonError::into_inner)
    )
}

/// Adds any `--group` option to each command in `words`, which must not be users' text.
pub fn offering(words: &str) -> String {
    words.replace("`whist", &format!("`{}", program()))
}

/// Whether double quotes keep `text` as it is, in any of this system's shells.
pub fn is_plain(text: &str) -> bool {
    let special = if cfg!(windows) {
        "$`\"“”„%"
    } else {
        "$`\"\\!"
    };
    !text.contains(|c| special.contains(c)) && !text.ends_with('\\')
}

pub fn quoted(text: &str) -> String {
    if is_plain(text) {
        format!("\"{text}\"")
    } else if cfg!(windows) {
        // PowerShell takes a curly apostrophe for a single quote too, so each is doubled.
        let doubled = "'‘’‚‛".chars().fold(text.to_owned(), |text, mark| {
            text.replace(mark, &format!("{mark}{mark}"))
        });
        format!("'{doubled}'")
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

/// `text` as one shell word, quoted only if it must be.
pub fn word(text: &str) -> String {
    let is_bare = |c: char| c.is_alphanumeric() || BARE.contains(c);
    if !text.is_empty() && text.chars().all(is_bare) {
        text.into()
    } else {
        quoted(text)
    }
}

/// The words of the command that is running.
fn typed() -> Vec<String> {
    env::args_os()
        .skip(1)
        .map(|word| word.to_string_lossy().into_owned())
        .collect()
}

/// An option and its value, as words. A value that starts with a dash is joined with `=`, or it
/// would be taken for another option.
pub fn option_words(name: &str, value: &str) -> Vec<String> {
    match value {
        "" => vec![format!("--{name}")],
        _ if value.starts_with('-') => vec![format!("--{name}={value}")],
        _ => vec![format!("--{name}"), value.into()],
    }
}

/// The command that is running, with these options in place of any that it has by their names.
pub fn again_instead(options: &[(String, String)]) -> String {
    let typed = typed();
    let (before, after) = typed.split_at(
        typed
            .iter()
            .position(|word| word == "--")
            .unwrap_or(typed.len()),
    );
    let (mut words, mut kept) = (before.iter(), Vec::new());
    while let Some(word) = words.next() {
        let name = word
            .strip_prefix("--")
            .and_then(|option| option.split('=').next());
        // `--ours` and `--theirs` are kept, since each one settles another conflict.
        let adds_up = ["ours", "theirs"].map(Some).contains(&name);
        match options
            .iter()
            .find(|(option, _)| Some(option.as_str()) == name && !adds_up)
        {
            Some((_, value)) if !value.is_empty() && !word.contains('=') => drop(words.next()),
            Some(_) => {}
            None => kept.push(word.clone()),
        }
    }
    kept.extend(
        options
            .iter()
            .flat_map(|(name, value)| option_words(name, value)),
    );
    format!(
        "whist {}",
        joined(kept.iter().chain(after).map(|typed| word(typed)), " ")
    )
}

/// A command on `file`, with the `--db` and group of the command that is running.
pub fn on_file(command: &str, file: &Path) -> String {
    on_file_with(command, file, &[])
}

pub fn on_file_with(command: &str, file: &Path, options: &[String]) -> String {
    let typed = typed();
    let mut named = typed
        .iter()
        .enumerate()
        .filter_map(|(index, option)| match option.as_str() {
            "--db" => typed.get(index + 1).map(String::as_str),
            option => option.strip_prefix("--db="),
        });
    let book = named
        .next()
        .map(|book| format!(" {}", word(&format!("--db={book}"))));
    let file = word(&file.to_string_lossy());
    let options = String::from_iter(options.iter().map(|option| format!(" {}", word(option))));
    let start = format!("{} {command}{}", program(), book.unwrap_or_default());
    if file.trim_start_matches(['"', '\'']).starts_with('-') {
        format!("{start}{options} -- {file}")
    } else {
        format!("{start} {file}{options}")
    }
}
