//! What other shells and systems need.

use crate::harness::{Room, finish};

#[test]
fn play_takes_a_file_in_any_encoding() {
    let lines = "new Ann Bob Cal Zoë\r\nh zoë 9\r\nnonsense\r\ns ann 8\r\n";
    let wide = format!("\u{feff}{lines}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        lines.as_bytes().to_vec(),
        wide,
        lines.chars().map(|c| c as u8).collect(),
    ] {
        let room = Room::new();
        room.write("evening.txt", bytes);
        assert_eq!(room.refused("play --file none.txt"), "not_found");
        assert_eq!(room.refused("play --file ."), "bad_file");
        assert!(
            room.run("play --file evening.txt")
                .stderr
                .contains("line 3")
        );
        assert_eq!(room.entries(""), "h ew 9");
    }
}

#[test]
fn colour_is_chosen_as_it_is_for_the_help() {
    let room = Room::after("new Ann Bob Cal Dee");
    for (variables, has_colour) in [
        (&[][..], false),
        (&[("CLICOLOR_FORCE", "1")], true),
        (&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "")], true),
        (&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")], false),
        (&[("CLICOLOR", "1")], false),
    ] {
        for line in ["--help", "show", "show 9"] {
            let mut command = room.command(line);
            command.envs(variables.iter().copied());
            let run = finish(command, b"");
            assert_eq!(
                (run.stdout + &run.stderr).contains('\u{1b}'),
                has_colour,
                "{line} {variables:?}"
            );
        }
    }
}

#[test]
fn the_manual_page_is_plain_ascii_and_can_be_written_to_a_file() {
    let room = Room::new();
    room.ok("man --output whist.1");
    let page = String::from_utf8(room.read("whist.1")).unwrap();
    assert!(page.is_ascii() && page.contains(r"\[u00A3]"));
    assert_eq!(
        room.refused("completions powershell --output whist.1"),
        "needs_consent"
    );
}
