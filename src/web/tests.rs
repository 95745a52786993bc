//! The pages, with no network, thread or file.

use std::sync::Arc;

use serde_json::Value;

use super::forms::setup::Planning;
use super::{Request, respond};
use crate::app::{App, Role};
use crate::scorebook::testing::CLOCK;
use crate::storage::in_memory::InMemory;

/// Sends a request, as a POST if it has any fields. Returns the status and the body.
fn send(app: &mut App, role: Role, path: &str, fields: &[(&str, &str)]) -> (u16, String) {
    let id = uuid::Uuid::new_v4().to_string();
    let request = Request {
        role,
        is_owner: true,
        scorebook: String::new(),
        file: None,
        is_post: !fields.is_empty(),
        path: path.into(),
        fields: fields
            .iter()
            .chain(&[("id", &*id)])
            .map(|(name, value)| (name.to_string(), value.to_string()))
            .collect(),
        shared: Arc::default(),
    };
    let response = respond(app, &request).into_http(path, false);
    (
        response.status().as_u16(),
        String::from_utf8(response.into_body()).unwrap(),
    )
}

#[test]
fn a_rubber_is_scored_by_plain_requests_on_a_scorebook_in_memory() {
    let app = &mut App::new(Arc::new(InMemory::default()), CLOCK);
    app.use_group(None).unwrap();
    let seen = Planning::fingerprint(app).to_string();
    let fields = [
        ("players", "Ann, Bob, Cal, Dee"),
        ("stake", "10p"),
        ("seen", &seen),
    ];
    let mut saved = send(app, Role::Score, "/new", &fields);
    for line in ["h ann 11", "s cal 11"] {
        assert_eq!(saved.0, 200, "{}", saved.1);
        let reply: Value = serde_json::from_str(&saved.1).unwrap();
        saved = send(
            app,
            Role::Score,
            "/sheet/1/entry",
            &[("line", line), ("seen", reply["seen"].as_str().unwrap())],
        );
    }
    // Two trebles and the rubber are 8 points.
    let (status, page) = send(app, Role::Organise, "/balances", &[]);
    assert!(status == 200 && page.contains("£0.80"), "{page}");
}

#[test]
fn a_request_needs_a_route_the_right_method_and_the_role() {
    let app = &mut App::new(Arc::new(InMemory::default()), CLOCK);
    for (path, fields, status) in [
        ("/tonight", &[][..], 200),
        ("/", &[], 303),
        ("/tonight/", &[], 303),
        ("/sheet//deals", &[], 303),
        ("/tonight", &[("a", "b")], 405),
        ("/balances", &[], 403),
        ("/new", &[("players", "Ann, Bob, Cal, Dee")], 403),
    ] {
        assert_eq!(send(app, Role::Watch, path, fields).0, status, "{path}");
    }
}
