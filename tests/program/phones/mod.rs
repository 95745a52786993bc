//! The real server, driven over HTTP on loopback.

mod access;
#[cfg(unix)]
mod backups;
mod drive;
mod evening;
mod http;
mod limits;
mod never_twice;
mod opening;
mod organiser;
#[cfg(unix)]
mod prompt;
mod served;
mod starting;
mod undoing;
mod weeks;
