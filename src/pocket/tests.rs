//! Tests of the pocket, with a map in place of the browser's store.

use std::collections::BTreeMap;

use super::*;

const ROOT: &str = "/games/whist/";

#[derive(Default)]
struct Phone {
    stored: BTreeMap<(String, usize), Vec<u8>>,
    day: u32,
    changes: u32,
}

impl Phone {
    fn with(file: &str, bytes: &[u8]) -> Self {
        let (mut phone, mut files) = (Self::default(), Files::default());
        files.put(file, bytes);
        phone.store(&mut files);
        phone
    }

    fn store(&mut self, files: &mut Files) {
        for block in files.take_unstored() {
            self.stored.insert((block.file, block.index), block.bytes);
        }
    }

    fn start(&self) -> Pocket {
        let mut files = Files::default();
        for ((file, _), bytes) in &self.stored {
            files.load(file, bytes);
        }
        let now = format!("2026-03-{:02}T20:00:00", 7 + self.day).parse().ok();
        Pocket::new(ROOT, files, Clock(now))
    }

    /// Each request starts from what is stored, as if the worker had been stopped since the last.
    fn ask(&mut self, address: &str, body: Option<&[u8]>) -> HttpResponse {
        let mut pocket = self.start();
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let response = pocket.answer(&Asked {
            is_post: body.is_some(),
            path,
            query,
            showing: None,
            body: body.unwrap_or_default(),
        });
        self.store(&mut pocket.storage.files());
        response
    }

    fn read(&mut self, address: &str) -> String {
        String::from_utf8_lossy(self.ask(address, None).body()).into()
    }

    /// Sends a change with the fingerprint of the first form on a screen.
    fn send(&mut self, screen: &str, path: &str, fields: &str) -> String {
        let page = self.read(screen);
        let seen = page
            .split("data-seen=\"")
            .nth(1)
            .and_then(|rest| rest.split('"').next());
        self.changes += 1;
        let body = format!(
            "id={:032x}&seen={}&{fields}",
            self.changes,
            seen.unwrap_or_default()
        );
        let reply = String::from_utf8(self.ask(path, Some(body.as_bytes())).into_body()).unwrap();
        assert!(reply.contains(r#""outcome":"saved""#), "{reply}");
        reply
    }

    fn plays_a_rubber(&mut self, sheet: u32) {
        self.send("/new", "/new", "players=Ann,Bob,Cal,Dee");
        for _ in 0..2 {
            self.send(
                &format!("/sheet/{sheet}"),
                &format!("/sheet/{sheet}/entry"),
                "line=h ns 13",
            );
        }
    }
}

#[test]
fn every_path_is_in_the_apps_folder_and_a_users_text_is_left_alone() {
    let mut phone = Phone::default();
    assert_eq!(
        phone.ask("/", None).headers()["location"],
        "/games/whist/tonight"
    );
    phone.plays_a_rubber(1);
    phone.send("/sheet/1/more", "/sheet/1/amend", "title=/x href=%22/y");
    for screen in [
        "/tonight",
        "/sheet/1",
        "/sheet/1/more",
        "/sheet/1/print",
        "/files",
        "/more",
        "/stats",
        "/balances",
    ] {
        let page = phone.read(screen);
        let strays = page.split("=\"/").zip(page.split("=\"/").skip(1));
        for (before, path) in strays.filter(|(_, path)| !path.starts_with("games/whist/")) {
            assert!(
                before.ends_with(" value") && path.starts_with("x href=&quot;/y"),
                "{screen}: {path:.40}"
            );
        }
        assert!(
            !page.contains("/codes") && !page.contains("laptop"),
            "{screen}"
        );
    }
}

#[test]
fn play_says_how_many_evenings_are_in_no_copy() {
    let mut phone = Phone::default();
    for sheet in 1..=2 {
        phone.day = sheet;
        phone.plays_a_rubber(sheet);
    }
    let page = phone.read("/tonight");
    assert!(
        page.contains("2 evenings are on this phone, and nowhere else."),
        "{page}"
    );
    // The copy was made before the last deal.
    phone.send("/files", "/files/sent", "line=5");
    assert!(
        phone
            .read("/evening")
            .contains("1 evening is on this phone")
    );
    phone.send("/files", "/files/sent", "line=6");
    assert!(!phone.read("/tonight").contains("nowhere else"));

    phone.plays_a_rubber(3);
    phone.send("/groups", "/groups", "new=Children&name-here=Cottage");
    assert!(
        phone
            .read("/tonight")
            .contains("Cottage</bdi> has scores that are only on this phone")
    );
}

#[test]
fn a_sheet_that_is_open_in_another_group_is_being_played() {
    let is_playing = |phone: &Phone| {
        let mut pocket = phone.start();
        pocket.app.use_group(None).unwrap();
        pocket.is_playing()
    };
    let mut phone = Phone::default();
    phone.plays_a_rubber(1);
    assert!(!is_playing(&phone));
    phone.send("/new", "/new", "players=Ann,Bob,Cal,Dee");
    phone.send("/groups", "/groups", "new=Children&name-here=Cottage");
    assert!(is_playing(&phone));
}

#[test]
fn a_file_waits_to_be_imported_though_the_worker_is_stopped() {
    let (mut sender, mut phone) = (Phone::default(), Phone::default());
    sender.plays_a_rubber(1);
    let copy = sender.ask("/files/export", None).into_body();
    let reply = String::from_utf8(
        phone
            .ask("/files/upload?name=whist.txt", Some(&copy))
            .into_body(),
    )
    .unwrap();
    let id = &reply.split("file=").nth(1).unwrap()[..36];
    phone.send("/files", "/files/import", &format!("file={id}"));
    assert!(phone.read("/sheet/1").contains("Cal"));
    assert!(!phone.read("/tonight").contains("nowhere else"));
    assert!(phone.stored[&(UPLOAD.into(), 0)].is_empty());
}

#[test]
fn an_old_scorebook_is_copied_and_then_migrated() {
    let old = include_bytes!("../../tests/formats/2/scorebook.db");
    let mut phone = Phone::with("scorebook 1", old);
    assert!(phone.read("/history").contains("Ann"));
    assert_eq!(phone.ask("/files/export?as=old", None).body(), old);
    assert_eq!(
        phone.stored[&("scorebook 1".into(), 0)][63],
        3,
        "the format is in SQLite's header"
    );
}

#[test]
fn what_is_no_scorebook_is_said_so_and_left_untouched() {
    let mut phone = Phone::with("scorebook 1", &[7; 5000]);
    let before = phone.stored.clone();
    assert!(phone.read("/tonight").contains("left untouched"));
    assert_eq!(phone.stored, before);
}

#[test]
fn only_the_blocks_that_differ_are_stored() {
    let (mut files, mut bytes) = (Files::default(), vec![1; 100_000]);
    files.load("a", &bytes);
    bytes[20_003] = 2;
    bytes.truncate(70_001);
    files.put("a", &bytes);
    let changed = files
        .take_unstored()
        .into_iter()
        .map(|block| (block.index, block.bytes.len()));
    assert_eq!(
        Vec::from_iter(changed),
        [(1, 16_384), (4, 4465), (5, 0), (6, 0)]
    );
    assert_eq!((files.get("a"), files.version("a")), (Some(&bytes[..]), 1));
}
