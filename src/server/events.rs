//! What the server has to tell the terminal that started it.

use std::net::IpAddr;
use std::sync::mpsc::{self, Receiver, SyncSender};

use crate::keeper::Notice;
use crate::web::Stored;

pub enum ServerEvent {
    FirstPhone(IpAddr),
    /// A while has gone by, and none has got through.
    NoPhoneYet,
    Notice(Notice),
    Saved(Stored),
}

#[derive(Clone)]
pub struct EventSender(SyncSender<ServerEvent>);

impl EventSender {
    pub fn new() -> (Self, Receiver<ServerEvent>) {
        let (sender, receiver) = mpsc::sync_channel(256);
        (Self(sender), receiver)
    }

    /// A terminal that is not reading misses it, and holds no phone up.
    pub fn send(&self, event: ServerEvent) {
        let _ = self.0.try_send(event);
    }
}
