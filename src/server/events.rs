//! What the server has to tell the terminal that started it.

use std::net::IpAddr;
use std::sync::mpsc::{self, Receiver, SyncSender};

use crate::keeper::{Backups, Notice};
use crate::web::Stored;

pub enum ServerEvent {
    FirstPhone(IpAddr),
    /// No phone has got through within `ServerOptions::patience`.
    NoPhoneYet,
    Notice(Notice),
    Saved(Stored),
    /// Another group is being served, which has these backups.
    Regrouped(Backups),
}

#[derive(Clone)]
pub struct EventSender(SyncSender<ServerEvent>);

impl EventSender {
    pub fn new() -> (Self, Receiver<ServerEvent>) {
        let (sender, receiver) = mpsc::sync_channel(256);
        (Self(sender), receiver)
    }

    /// Drops the event if the queue is full, so that a terminal that is not reading delays no
    /// phone.
    pub fn send(&self, event: ServerEvent) {
        let _ = self.0.try_send(event);
    }
}
