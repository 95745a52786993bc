//! What the server has to tell the terminal that started it.

use std::net::IpAddr;
use std::sync::mpsc::{self, Receiver, SyncSender};

use crate::games::Sheet;
use crate::keeper::Notice;
use crate::view::Page;

pub enum News {
    FirstPhone(IpAddr),
    /// A while has gone by, and none has got through.
    NoPhoneYet,
    Notice(Notice),
    /// What a phone has stored, and the sheet as that left it.
    Saved(Page, Option<Box<Sheet>>),
}

#[derive(Clone)]
pub struct Teller(SyncSender<News>);

impl Teller {
    pub fn new() -> (Self, Receiver<News>) {
        let (sender, receiver) = mpsc::sync_channel(256);
        (Self(sender), receiver)
    }

    /// A terminal that is not reading misses it, and holds no phone up.
    pub fn tell(&self, news: News) {
        let _ = self.0.try_send(news);
    }
}
