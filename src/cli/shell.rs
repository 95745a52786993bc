//! Commands to copy into a shell, with users' text kept as text.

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

/// The option for the group in use, if that is not the current one.
static GROUP_OPTION: Mutex<String> = Mutex::new(String::new());

/// Has the commands that are offered from here on name a group, or name none. Otherwise they would
/// be run on the current group's scorebook.
pub fn offer_commands_for(group: Option<&str>) {
    let option = group.map(|group| format!(" {}", word(&format!("--group={group}"))));
    *GROUP_OPTION.lock().unwrap_or_else(PoisonError::into_inner) = option.unwrap_or_default();
}

/// How an offered command begins.
pub fn program() -> String {
    format!(
        "whist{}",
        GROUP_OPTION.lock().unwrap_or_else(PoisonError::into_inner)
    )
}

/// Our own words, with each command in them for the group in use.
pub fn offering(words: &str) -> String {
    words.replace("`whist", &format!("`{}", program()))
}

/// Whether double quotes keep it as it is, in any of this system's shells.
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
        // For PowerShell, to which a curly apostrophe is one too.
        let doubled = "'‘’‚‛".chars().fold(text.to_owned(), |text, mark| {
            text.replace(mark, &format!("{mark}{mark}"))
        });
        format!("'{doubled}'")
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

/// Quoted only if it must be.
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

/// An option's words. A value that starts with a dash would be taken for another option.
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
        // Each of these settles one more conflict.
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

/// A command with a file, for the scorebook that the running one is for.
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
