//! The source keeps to docs/architecture.md.

mod source;

use source::{Route, Source};

/// From the top down.
const LAYERS: &str = "cli server pocket web view app keeper storage files scorebook reports games money table disk refusal remedy words";

fn layer(module: &Route) -> usize {
    LAYERS
        .split(' ')
        .position(|folder| folder == module[0])
        .expect(&module[0])
}

#[test]
fn a_folder_imports_only_from_those_below_it() {
    let source = Source::read();
    for (module, file) in source.0.iter().filter(|(module, _)| !module.is_empty()) {
        for import in source.imports(module) {
            let is_below = import[0] == module[0] || layer(&import) > layer(module);
            assert!(is_below, "{} imports {}", file.path, source.0[&import].path);
        }
    }
    let route = |text: &str| -> Route { text.split("::").map(String::from).collect() };
    let found = source.imports(&route("app::sheets::change"));
    assert!(
        found.contains(&route("games::sheet::fingerprint")),
        "a name that is passed on is traced to its file"
    );
}

#[test]
fn what_a_browser_would_run_touches_no_path_thread_or_socket() {
    let only_on_a_computer = [
        "cli/",
        "server/",
        "keeper/",
        "disk/",
        "app/computer/",
        "view/upkeep.rs",
        "view/json/files.rs",
    ];
    let needs_computer = [
        "std::fs",
        "std::path",
        "std::thread",
        "std::net",
        "Instant",
        "tokio",
        "crate::keeper",
        "crate::disk",
    ];
    let source = Source::read();
    let (within, others): (Vec<_>, Vec<_>) = source
        .0
        .values()
        .filter(|file| needs_computer.iter().any(|name| file.text.contains(name)))
        .map(|file| &file.path)
        .partition(|path| {
            only_on_a_computer
                .iter()
                .any(|folder| path.starts_with(folder))
        });
    assert!(!within.is_empty());
    assert_eq!(others, [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let source = Source::read();
    let mut left: Vec<_> = source
        .0
        .keys()
        .map(|module| (module, source.imports(module)))
        .collect();
    // Take away whatever imports nothing that is left, or is imported by nothing. Circles remain.
    while let Some(end) = left.iter().position(|(module, imports)| {
        left.iter().all(|(other, _)| !imports.contains(*other))
            || left.iter().all(|(_, theirs)| !theirs.contains(*module))
    }) {
        left.swap_remove(end);
    }
    assert_eq!(
        Vec::from_iter(left.iter().map(|(module, _)| &source.0[*module].path)),
        [""; 0]
    );
}

#[test]
fn only_the_command_line_names_a_command_or_a_flag() {
    let names_one = |text: &&String| {
        let is_flag = |word: &str| {
            word.strip_prefix("--")
                .is_some_and(|rest| rest.starts_with(char::is_alphabetic))
        };
        let commands = [
            "`whist",
            "whist players",
            "`edit",
            "`show",
            "`undo",
            "`end`",
            "`other`",
        ];
        commands.iter().any(|command| text.contains(command))
            || text.split([' ', '`', '"']).any(is_flag)
    };
    let source = Source::read();
    let naming = source
        .0
        .values()
        .filter(|file| file.strings.iter().any(|text| names_one(&text)));
    let (within, below): (Vec<_>, Vec<_>) = naming
        .map(|file| &file.path)
        .partition(|path| path.starts_with("cli/"));
    assert!(!within.is_empty());
    assert_eq!(below, [""; 0]);
}

#[test]
fn outside_its_own_files_a_game_is_named_only_in_the_lists() {
    let source = Source::read();
    let lists = [
        "games/mod.rs",
        "view/games/mod.rs",
        "view/json/games/mod.rs",
        "web/games/mod.rs",
    ];
    // A spreadsheet's numbers can come in as a tally, and its headings may be any word.
    let importing = [
        "files/spreadsheet/",
        "cli/commands/import.rs",
        "cli/play/importing/layout_changes.rs",
    ];
    for game in ["knockout", "contract", "tally"] {
        let names_it = |text: &str| text.to_lowercase().replace('-', "").contains(game);
        let others = source
            .0
            .values()
            .filter(|file| !names_it(&file.path) && names_it(&file.text))
            .filter(|file| !importing.iter().any(|path| file.path.starts_with(path)));
        assert_eq!(
            Vec::from_iter(others.map(|file| &file.path)),
            lists,
            "{game}"
        );
    }
}
