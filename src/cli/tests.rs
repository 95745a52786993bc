//! Tests of the help: its examples, its list of commands, and the reference made from it.

use super::commands::man::helps;
use super::*;

#[test]
fn every_commands_help_has_an_example_that_parses() {
    Arguments::command().debug_assert();
    for (name, help) in helps(&Arguments::command(), 96) {
        let examples = help
            .split_once("Examples:\n")
            .unwrap_or_else(|| panic!("{name} has no example"))
            .1;
        assert!(examples.trim_start().starts_with(&name), "{name}");
        for example in examples.replace("\n  whist ", "\0whist ").split('\0') {
            let words = shlex::split(example.split(['|', '<', '>']).next().unwrap()).unwrap();
            assert!(Arguments::try_parse_from(words).is_ok(), "{example}");
        }
    }
}

#[test]
fn the_help_has_each_command_in_one_group() {
    let groups = arguments::HELP.split_once("these:\n").unwrap().1;
    let mut listed = Vec::new();
    for line in groups.split_once("Options:").unwrap().0.lines() {
        match line.strip_prefix("  ") {
            Some(described) => listed.extend(described.split(' ').next()),
            None => listed.extend(line.rsplit(':').next().unwrap().split([',', ' '])),
        }
    }
    listed.retain(|name| !name.is_empty());
    let mut whist = Arguments::command();
    whist.build();
    let mut commands = Vec::from_iter(whist.get_subcommands().map(clap::Command::get_name));
    listed.sort_unstable();
    commands.sort_unstable();
    assert_eq!(listed, commands);
}

/// A row of the reference for each command under `parent`, with its arguments and options.
fn reference_rows(parent: &clap::Command, prefix: &str) -> String {
    let mut rows = String::new();
    for command in parent
        .get_subcommands()
        .filter(|command| command.get_name() != "help")
    {
        let name = format!("{prefix}{}", command.get_name());
        let own = command
            .get_arguments()
            .filter(|one| !one.is_global_set() && !one.is_hide_set() && one.get_id() != "help");
        let takes = own.map(|one| match one.get_long() {
            Some(long) => format!("`--{long}`"),
            None => format!("`{}`", one.to_string().replace('|', "\\|")),
        });
        let about = command.get_about().unwrap();
        rows += &format!(
            "| `{name}` | {about} | {} |\n",
            crate::words::joined(takes, " ")
        );
        rows += &reference_rows(command, &format!("{name} "));
    }
    rows
}

#[test]
fn the_command_reference_is_made_from_the_program() {
    let mut whist = Arguments::command();
    whist.build();
    let reference = format!(
        "# Commands\n\n\
         `whist help COMMAND` explains each option, with examples, and `whist man` writes them all as a man page.\n\
         Every command takes `--db PATH`, `--group NAME` and [`--json`](scripts.md).\n\n\
         | command | does | takes |\n|---|---|---|\n{}",
        reference_rows(&whist, "")
    );
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/commands.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(page, &reference).unwrap();
    }
    assert_eq!(std::fs::read_to_string(page).unwrap(), reference);
}
