//! The `whist serve` command.

use std::io::{self, Write};
use std::net::IpAddr;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use clap::Args;
use console::{Style, Term};

use crate::app::{App, Result, Role};
use crate::cli::output::{Output, look, note, print, print_json};
use crate::cli::{notices, signals};
use crate::refusal;
use crate::server::{HostName, Server, ServerEvent, ServerOptions, SiteOptions};
use crate::view::{self, Page, Qr, json};
use crate::web::Stored;
use crate::words::one_of;

const NO_NETWORK: &str = "This computer is on no private network, so only its own browser can open these \
                          links. Join it to the phones' Wi-Fi, and start again.";

const NO_PHONE_YET: &str =
    "No phone has connected yet. If one has tried, these are the usual causes:
  - It is not on the same Wi-Fi as this computer.
  - This computer's firewall keeps it out, as Windows' does once its question has been cancelled.
  - The Wi-Fi is a guest network that keeps its users apart. A phone's hotspot does not.
  - An Android phone has left a Wi-Fi that has no internet. Turn its mobile data off.";

/// Keep the score from phones on the same Wi-Fi
///
/// Shows a code to scan, and serves the phones until Ctrl-C. There are three links: to score, to
/// watch and to organise. They stay the same from one evening to the next. Other commands go on
/// working meanwhile, and `phones` does the same at the prompt.
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist serve",
    "whist serve --new-links",
    "whist serve --address 192.168.1.23",
))]
pub struct Serve {
    /// The port; by default the last one used, or 8052, or the next that is free
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// Listen only at this one of the computer's addresses, which may be public or a VPN's
    #[arg(long, value_name = "IP")]
    address: Option<IpAddr>,

    /// A name that leads to this computer, to put in the links
    #[arg(long, value_name = "HOST")]
    name: Option<HostName>,

    /// Make new links, and cut off every phone that has an old one
    #[arg(long)]
    new_links: bool,
}

impl Serve {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let (server, events) = start(app, self.site(), true)?;
        // From here on the server has the scorebook open, and watches its file.
        app.close();
        if output == Output::Json {
            print_links(&server)?;
            if !server.has_network() {
                note(NO_NETWORK);
            }
        } else {
            let group = app
                .group_name()
                .map(|group| format!("These links are for {group}."));
            output.say(&Page::new().lines(group))?;
            invite(&server, "Ctrl-C stops.")?;
        }
        relay(events, output);
        drop(server);
        Ok(output
            .say(&Page::new().line("Stopped. All that the phones saved is in the scorebook."))?)
    }

    pub fn says_anything(&self) -> bool {
        self.port.is_some() || self.address.is_some() || self.name.is_some() || self.new_links
    }

    pub fn site(&self) -> SiteOptions {
        SiteOptions {
            port: self.port,
            address: self.address,
            name: self.name.clone(),
            new_links: self.new_links,
            is_private: false,
        }
    }
}

pub fn start(
    app: &mut App,
    site: SiteOptions,
    stops_on_ctrl_c: bool,
) -> Result<(Server, Receiver<ServerEvent>)> {
    let options = ServerOptions {
        site,
        stops_on_ctrl_c,
        patience: Duration::from_secs(60),
    };
    // A scorebook that cannot be read is refused here, and not on every phone.
    Server::start(app.another()?, &options)
}

pub fn print_links(server: &Server) -> refusal::Result<()> {
    let [watch, score, organise] = Role::ALL.map(|role| server.link(role));
    print_json(&json::links::Links {
        watch,
        score,
        organise,
    })
}

/// Tells what the server does, until it stops.
pub fn relay(events: Receiver<ServerEvent>, output: Output) {
    for event in events {
        let page = heard(&event);
        // A failure to print is ignored, so that the phones are still served.
        if output != Output::Json {
            let _ = output.say(&page);
        } else if !matches!(event, ServerEvent::Saved(..)) {
            let _ = io::stderr().write_all(look(&Term::stderr()).render(&page).as_bytes());
        }
    }
}

/// Prints the links and a QR code. The code is near the end, to be whole on a small screen.
pub fn invite(server: &Server, how_to_stop: &str) -> refusal::Result<()> {
    let mut page = Page::new()
        .line(format!("To watch:    {}", server.link(Role::Watch)))
        .line(format!("To organise: {}", server.link(Role::Organise)));
    let others = server.other_addresses();
    if !server.has_network() {
        page = page.strong(NO_NETWORK);
    }
    if !others.is_empty() {
        page = page.line(format!(
            "If phones cannot connect, this computer is also at {}. Give one to --address.",
            one_of(&others)
        ));
    }
    Output::Text(None).say(&page)?;

    let (link, look) = (server.link(Role::Score), look(&Term::stdout()));
    let code = Qr::of(&link).filter(|code| server.has_network() && code.width() <= look.width);
    let white_on_black = Style::new()
        .color256(231)
        .on_color256(16)
        .force_styling(look.colour);
    for line in code.iter().flat_map(Qr::lines) {
        print(&format!("{}\n", white_on_black.apply_to(line)))?;
    }
    let how = match code {
        Some(_) => "Scan this with a phone on the same Wi-Fi.",
        None => "Open that link in a browser.",
    };
    Output::Text(None).say(
        &Page::new()
            .line(format!("To score:    {link}"))
            .strong(format!("{how} {how_to_stop}")),
    )
}

/// Acts on an event, and returns what is to be said of it.
pub fn heard(event: &ServerEvent) -> Page {
    match event {
        ServerEvent::Regrouped(backups) => {
            signals::back_up_on_signal(backups.clone());
            Page::new().quiet(
                "The links of the other group no longer work. This one's are under More, Codes.",
            )
        }
        ServerEvent::FirstPhone(address) => {
            Page::new().news(format!("The first phone has connected, from {address}."))
        }
        ServerEvent::Notice(notice) => Page::new().strong(notices::worded(notice)),
        ServerEvent::NoPhoneYet => Page::new().line(NO_PHONE_YET),
        ServerEvent::Saved(Stored { told, sheet: None }) => Page::new()
            .quiet("From a phone:")
            .then(told.clone().indented()),
        ServerEvent::Saved(Stored {
            told,
            sheet: Some(sheet),
        }) => Page::new()
            .quiet(format!("From a phone, on sheet {}:", sheet.number))
            .then(told.clone().indented())
            .then(view::sheet::standing(sheet)),
    }
}
