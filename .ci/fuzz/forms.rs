//! The server's forms, sent over loopback to a scorebook that has every game.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::time::Duration;

use crate::app::{App, Role};
use crate::scorebook::Clock;
use crate::server::{Server, ServerOptions, SiteOptions};

const SCOREBOOK: &[u8] = include_bytes!("../../tests/formats/2/scorebook.db");

struct Phone {
    host: String,
    cookie: String,
}

impl Phone {
    /// The whole response. One that the server will not read is empty.
    fn send(&self, method: &str, path: &str, body: &str) -> String {
        let Self { host, cookie } = self;
        let mut connection = TcpStream::connect(host).unwrap();
        let request = format!(
            "{method} /{path} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\nCookie: {cookie}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        let mut response = String::new();
        let _ = connection.write_all(request.as_bytes());
        let _ = connection.read_to_string(&mut response);
        response
    }
}

/// Each line is a screen's path, and perhaps a change's path and fields, with spaces between. No
/// request may panic, put a user's markup in a page, or leave the scorebook damaged.
pub fn forms(bytes: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    let book = folder.path().join("book.db");
    std::fs::write(&book, SCOREBOOK).unwrap();
    let mut app = App::on_computer(Some(book), Clock(crate::TODAY.and_hms_opt(21, 0, 0)));
    let options = ServerOptions {
        site: SiteOptions {
            port: Some(0),
            address: Some(Ipv4Addr::LOCALHOST.into()),
            ..SiteOptions::default()
        },
        stops_on_ctrl_c: false,
        patience: Duration::from_secs(60),
    };
    let (server, _) = Server::start(app.another().unwrap(), &options).unwrap();
    let link = server.link(Role::Organise);
    let [_, _, host, _, secret] = Vec::from_iter(link.split('/'))[..] else {
        panic!("{link}");
    };
    let phone = Phone {
        host: host.into(),
        cookie: format!("whist-any={secret}"),
    };
    for (line, id) in String::from_utf8_lossy(bytes).lines().zip(1..=6) {
        let mut parts = line.splitn(3, ' ');
        let screen = phone.send("GET", parts.next().unwrap_or_default(), "");
        assert!(!screen.contains("<zz"), "{screen}");
        let (Some(path), Some(fields)) = (parts.next(), parts.next()) else {
            continue;
        };
        let mut marks = screen.split("data-seen=\"").skip(1);
        let seen = marks.find_map(|rest| rest.split('"').next().filter(|mark| !mark.is_empty()));
        let id = uuid::Uuid::from_u128(id);
        let body = format!("{fields}&id={id}&seen={}", seen.unwrap_or_default());
        let reply = phone.send("POST", path, &body);
        assert!(
            !reply.contains("<zz") && !reply.starts_with("HTTP/1.1 5"),
            "{reply}"
        );
    }
    drop(server);
    assert_eq!(app.check().err().map(|error| format!("{error:?}")), None);
}
