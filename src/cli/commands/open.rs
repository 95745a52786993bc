//! The `whist open` command.

use std::io::{self, IsTerminal};
use std::net::IpAddr;
use std::sync::Arc;
use std::thread;

use clap::Args;

use super::serve;
use crate::app::{App, Result, Role};
use crate::cli::output::Output;
use crate::server::{Server, SiteOptions};
use crate::view::Page;
use crate::words::joined;

/// Keep the score in this computer's browser
///
/// Opens the pages as their organiser, and serves them until Ctrl-C. Only this computer can reach
/// them, until phones are let in under More, Codes. `browser` does the same at the prompt. With
/// --json it opens nothing, and prints the links.
#[derive(Args, Clone, Default)]
#[command(after_help = examples!("whist open", "whist open --group Family"))]
pub struct Open {
    /// The port; by default the last one used, or 8052, or the next that is free
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// The computer's address at which phones are let in, if not its private one
    #[arg(long, value_name = "IP")]
    address: Option<IpAddr>,
}

impl Open {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let (server, events) = serve::start(app, self.site(), true)?;
        // From here on the server has the scorebook open, and watches its file.
        app.close();
        let server = Arc::new(server);
        if output == Output::Json {
            serve::print_links(&server)?;
        } else {
            output.say(
                &in_browser(&server, None)?
                    .strong("Keep this window open while you play. Ctrl-C stops."),
            )?;
            if io::stdin().is_terminal() {
                output.say(&Page::new().line("Enter opens the browser again."))?;
                let server = Arc::downgrade(&server);
                thread::spawn(move || {
                    for _ in io::stdin().lines().map_while(io::Result::ok) {
                        // The link is on the screen, should the browser not open.
                        let _ = server.upgrade().map(|server| in_browser(&server, None));
                    }
                });
            }
        }
        serve::relay(events, output);
        Ok(output.say(&Page::new().line("Stopped. All that was saved is in the scorebook."))?)
    }

    pub fn site(&self) -> SiteOptions {
        SiteOptions {
            port: self.port,
            address: self.address,
            is_private: true,
            ..SiteOptions::default()
        }
    }
}

/// Opens the organiser's pages in the browser, or a sheet that is `to_print`, and returns
/// what is to be said of that.
pub fn in_browser(server: &Server, to_print: Option<u32>) -> Result<Page> {
    let query = joined(to_print.map(|sheet| format!("?print={sheet}")), "");
    let how = match open::that_detached(server.link_for_browser()? + &query) {
        Ok(()) => "Whist is opening in your browser. If it does not, go there to this link:",
        Err(_) => "No browser could be started. Open one, and go to this link:",
    };
    Ok(Page::new()
        .line(how)
        .line(format!("  {}{query}", server.link(Role::Organise))))
}
