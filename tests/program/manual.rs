//! The manual's examples are real: each page's `console` blocks are run in turn, in an empty
//! folder.

use std::fs;

use crate::harness::{ROOT, Room};

#[test]
fn the_examples_print_what_the_manual_says() {
    let docs = fs::read_dir(format!("{ROOT}/docs"))
        .unwrap()
        .map(|file| file.unwrap().path());
    let mut blocks = 0;
    for path in docs
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .chain([format!("{ROOT}/README.md").into()])
    {
        let (page, room) = (fs::read_to_string(&path).unwrap(), Room::new());
        room.borrow("examples/invented-season.csv");
        room.borrow("examples/invented-old-book.csv");
        let mut parts = page.split("```console\n");
        let mut true_page = parts.next().unwrap().to_owned();
        for part in parts {
            let (block, rest) = part.split_once("\n```").unwrap();
            true_page += &format!("```console\n{}\n```{rest}", room.transcript(block));
            blocks += 1;
        }
        if std::env::var_os("UPDATE_DOCS").is_some() && true_page != page {
            fs::write(&path, &true_page).unwrap();
        }
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            true_page,
            "{}",
            path.display()
        );
    }
    assert_eq!(blocks, 4);
}
