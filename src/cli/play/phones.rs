//! `phones` and `browser`: serving the pages while the prompt goes on, and showing what they save.

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use console::Term;

use super::input::dialogue::Interjection;
use crate::app::{App, Result};
use crate::cli::commands::{open, serve};
use crate::cli::output::look;
use crate::games::Sheet;
use crate::server::{Server, ServerEvent, SiteOptions};
use crate::view::Page;
use crate::web::Stored;

const TIME_TO_READ: Duration = Duration::from_secs(1);

pub struct Phones {
    server: Server,
    /// Each sheet that has been shown above the prompt, with the time it was shown.
    announced: Receiver<(Instant, Sheet)>,
    unread: Vec<(Instant, Sheet)>,
}

impl Phones {
    pub fn start(site: SiteOptions, app: &mut App, mut interject: Interjection) -> Result<Self> {
        let (server, events) = serve::start(app, site, false)?;
        let (announce, announced) = mpsc::channel();
        thread::spawn(move || {
            for event in events {
                interject(look(&Term::stdout()).render(&serve::heard(&event)));
                if let ServerEvent::Saved(Stored {
                    sheet: Some(sheet), ..
                }) = event
                {
                    // The prompt may have been left.
                    let _ = announce.send((Instant::now(), *sheet));
                }
            }
        });
        Ok(Self {
            server,
            announced,
            unread: Vec::new(),
        })
    }

    /// Opens the pages in this computer's browser, and returns what is to be said of that.
    pub fn open_browser(&self, to_print: Option<u32>) -> Result<Page> {
        Ok(open::in_browser(&self.server, to_print)?.line("The pages are served until you quit."))
    }

    pub fn invite(&self) -> Result<()> {
        // If there is no network, the invitation says so.
        let _ = self.server.let_phones_in();
        Ok(serve::invite(
            &self.server,
            "They are served until you quit.",
        )?)
    }

    /// Takes the sheets that were shown in time to be read before a line was `begun`. A later one
    /// may hold the very deal that was being typed.
    pub fn read_by(&mut self, begun: Instant) -> Vec<Sheet> {
        self.unread.extend(self.announced.try_iter());
        let read = self
            .unread
            .extract_if(.., |(shown, _)| *shown + TIME_TO_READ < begun);
        read.map(|(_, sheet)| sheet).collect()
    }
}
