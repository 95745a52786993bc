//! The network: it listens, lets phones in, and hands their requests to `web` on one thread.

mod address;
mod connections;
mod events;
mod gate;
mod lifetime;
mod links;
mod listening;
mod live;
mod relay;
mod site;
mod worker;

pub use address::HostName;
pub use events::ServerEvent;
pub use lifetime::{Server, ServerOptions};
pub use site::SiteOptions;
