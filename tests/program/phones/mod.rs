//! The real server, driven over HTTP on loopback.

mod access;
mod evening;
mod http;
mod limits;
mod never_twice;
mod served;
mod starting;
