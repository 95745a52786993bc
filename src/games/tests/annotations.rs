//! Titles, notes, substitutes and those who have gone home.

use super::*;

/// `- a; 1 b`: each note after the number of its entry.
fn notes(annotations: &Annotations) -> String {
    let told = |note: &Note| {
        let entry = note.entry.map_or("-".into(), |number| number.to_string());
        format!("{entry} {}", note.text)
    };
    joined(annotations.notes.iter().map(told), "; ")
}

const NOTED: &str = "note 1 a; note 2 b; note 3 c";

#[test]
fn a_note_follows_its_entry() {
    let noted = after(sheet("short", FOUR, "h ns 7; h ew 7; h ns 7"), NOTED);
    for [change, expected] in rows(
        "remove 1 | - a; 1 b; 2 c
         remove 2 | - b; 1 a; 2 c
         insert 2 misdeal | 1 a; 3 b; 4 c",
    ) {
        assert_eq!(notes(&after(noted.clone(), change).annotations), expected);
    }
}

#[test]
fn as_counted_a_note_is_numbered_by_the_entries_that_count() {
    let unbalanced = sheet(
        "tally pays=winner",
        FOUR,
        "ann 6; ann 2 bob -2; ann 1 bob -1",
    );
    let noted = after(unbalanced, &format!("{NOTED}; rules tally"));
    assert_eq!(notes(&noted.annotations_as_counted()), "- a; 1 b; 2 c");
}

#[test]
fn a_seat_has_one_substitute_and_a_substitute_one_seat() {
    for [changes, summary, substitutes] in rows(
        "sub Eve Ann | …Eve plays for Ann, who still wins or loses this rubber | Eve 0
         sub Eve Ann; sub Fay Ann | …Fay plays for Ann, who still… | Fay 0
         sub Eve Ann; sub Eve Bob | …Eve plays for Bob, who still… | Eve 1
         sub Eve Ann; sub Fay Bob; sub Ann Ann | …Ann is back | Fay 1
         sub Eve Ann; sub Fay Bob; players Eve Bob Cal Dee | …players changed… | Fay 1",
    ) {
        let revision = revised(sheet("short", FOUR, ""), changes, true).unwrap();
        assert_like(&revision.summary, summary, changes);
        let each = revision.after.annotations.substitutes.iter();
        let each = each.map(|one| format!("{} {}", one.name, one.seat));
        assert_eq!(joined(each, "; "), substitutes, "{changes}");
    }
}

#[test]
fn annotations_from_a_file_must_fit_their_sheet() {
    let many = |count| joined(vec![r#"{"entry":1,"text":"a"}"#; count], ",");
    for (json, fits) in [
        (format!(r#"{{"notes":[{}]}}"#, many(200)), true),
        (format!(r#"{{"notes":[{}]}}"#, many(202)), false),
        (r#"{"notes":[{"entry":2,"text":"a"}]}"#.into(), false),
        (r#"{"gone":[3]}"#.into(), true),
        (r#"{"gone":[4]}"#.into(), false),
    ] {
        let sheet = Sheet {
            annotations: serde_json::from_str(&json).unwrap(),
            ..sheet("short", FOUR, "h ns 8")
        };
        assert_eq!(sheet.check().is_ok(), fits, "{json}");
    }
}

#[test]
fn a_sheet_that_has_lost_anything_from_its_annotations_was_not_just_played_on() {
    let begun = sheet("short", FOUR, "h ns 7");
    let earlier = after(
        begun.clone(),
        "title A; note 1 a; sub Eve Ann; end; leave Bob",
    );
    let later = after(earlier.clone(), "resume; deal h ns 7");
    assert!(later.goes_on_from(&earlier));
    assert!(later.goes_on_from(&begun));
    let losses: [fn(&mut Annotations); 4] = [
        |annotations| annotations.title = Text::new("B").ok(),
        |annotations| annotations.notes.clear(),
        |annotations| annotations.substitutes.clear(),
        |annotations| annotations.gone.clear(),
    ];
    for lose in losses {
        let mut changed = later.clone();
        lose(&mut changed.annotations);
        assert!(!changed.goes_on_from(&earlier), "{:?}", changed.annotations);
    }
}

#[test]
fn annotations_do_not_bear_on_the_result() {
    let played = sheet("short", FOUR, "h ns 7");
    assert!(played.annotations.is_empty());
    assert!(after(played.clone(), "title A").scores_as(&played));
    assert!(!after(played.clone(), "stake 5p").scores_as(&played));
}
