//! As much of an HTTP client as the tests and the benchmark need. A library's would not send the
//! wrong and unfinished requests that they do.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Response {
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        headers
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|(_, value)| value)
    }

    /// A field of a body that is JSON.
    #[track_caller]
    pub fn field(&self, name: &str) -> String {
        let json: serde_json::Value = serde_json::from_str(&self.body).expect(&self.body);
        json[name].as_str().unwrap_or_default().into()
    }
}

pub struct Connection(BufReader<TcpStream>);

impl Connection {
    pub fn to(port: u16) -> Self {
        let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        stream.set_nodelay(true).unwrap();
        Self(BufReader::new(stream))
    }

    /// A page gives up on a change after twelve seconds.
    #[allow(dead_code, reason = "the benchmark shares this file")]
    pub fn with_a_pages_patience(self) -> Self {
        self.0
            .get_ref()
            .set_read_timeout(Some(Duration::from_secs(12)))
            .unwrap();
        self
    }

    pub fn send(&mut self, text: &str) -> io::Result<()> {
        self.0.get_mut().write_all(text.as_bytes())
    }

    /// An error if the server has closed the connection.
    pub fn response(&mut self) -> io::Result<Response> {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if self.0.read_line(&mut head)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        let mut response = Response {
            status: head[9..12].parse().unwrap(),
            head,
            body: String::new(),
        };
        let length = response
            .header("content-length")
            .map_or(0, |length| length.parse().unwrap());
        (&mut self.0)
            .take(length)
            .read_to_string(&mut response.body)?;
        Ok(response)
    }
}

/// A browser that has followed a link.
#[derive(Clone)]
pub struct Phone {
    pub port: u16,
    pub cookie: String,
}

impl Phone {
    pub fn scanning(link: &str) -> Self {
        let (host, path) = link["http://".len()..].split_once('/').unwrap();
        let port = host.rsplit(':').next().unwrap().parse().unwrap();
        let mut phone = Self {
            port,
            cookie: String::new(),
        };
        phone.scan(&format!("/{path}"));
        phone
    }

    pub fn scan(&mut self, path: &str) -> Response {
        let response = self.get(path);
        if let Some(cookie) = response.header("set-cookie") {
            self.cookie = cookie.split(';').next().unwrap().into();
        }
        response
    }

    /// `headers` are whole lines.
    pub fn request(&self, method: &str, path: &str, headers: &str, body: &str) -> String {
        let Self { port, cookie } = self;
        format!(
            "{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n\
             Origin: http://127.0.0.1:{port}\r\n\
             Cookie: other=1; {cookie}\r\n{headers}Content-Length: {}\r\n\r\n{body}",
            body.len()
        )
    }

    pub fn exchange(&self, request: &str) -> Response {
        let mut connection = Connection::to(self.port);
        // The server may rightly refuse it before it has all been sent.
        let _ = connection.send(request);
        connection.response().unwrap()
    }

    pub fn get(&self, path: &str) -> Response {
        self.exchange(&self.request("GET", path, "", ""))
    }

    /// What a page that is showing the screen with this tag sends.
    pub fn following(&self, path: &str, tag: &str) -> String {
        self.request("GET", path, &format!("Whist-Showing: {tag}\r\n"), "")
    }

    /// A change from the screen at `page`, with a new id.
    pub fn change(&self, page: &str, fields: &[(&str, &str)]) -> String {
        body(&attribute(&self.get(page).body, "data-seen"), fields)
    }

    pub fn post(&self, path: &str, body: &str) -> Response {
        self.exchange(&self.request("POST", path, "", body))
    }
}

pub fn body(seen: &str, fields: &[(&str, &str)]) -> String {
    let id = uuid::Uuid::new_v4().simple().to_string();
    let all = fields.iter().copied().chain([("id", &*id), ("seen", seen)]);
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(all)
        .finish()
}

/// The value of the first attribute of that name.
#[track_caller]
pub fn attribute(html: &str, name: &str) -> String {
    let (_, rest) = html.split_once(&format!("{name}=\"")).expect(html);
    rest[..rest.find('"').unwrap()].replace("&amp;", "&")
}
