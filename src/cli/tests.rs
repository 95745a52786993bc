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

#[test]
fn the_command_reference_is_the_programs_own_help() {
    let mut reference = String::from(
        "# Commands\n\n\
         This page is the program's own help. `UPDATE_DOCS=1 cargo test` writes it again.\n\n\
         Every command takes `--db PATH` and `--json`. [Scripts](scripts.md) has the JSON and the exit statuses.\n",
    );
    for (name, help) in helps(&Arguments::command(), 96) {
        let help = crate::words::joined(help.trim_end().lines().map(str::trim_end), "\n");
        reference += &format!("\n## {name}\n\n```text\n{help}\n```\n");
    }
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/commands.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(page, &reference).unwrap();
    }
    assert_eq!(std::fs::read_to_string(page).unwrap(), reference);
}
