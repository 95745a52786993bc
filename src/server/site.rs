//! Where the server is found, and the secrets that let people in.

use std::net::{IpAddr, SocketAddr};

use super::address::HostName;
use super::links::{Links, Secret};
use crate::app::Role;

pub struct Site {
    /// The address in the links, unless `name` replaces its host.
    pub address: SocketAddr,
    pub name: Option<HostName>,
    pub links: Links,
}

impl Site {
    pub fn secret(&self, role: Role) -> &Secret {
        match role {
            Role::Watch => &self.links.watch,
            Role::Score => &self.links.score,
            Role::Organise => &self.links.organise,
        }
    }

    pub fn link(&self, role: Role) -> String {
        let host = match &self.name {
            Some(name) => format!("{}:{}", name.as_str(), self.address.port()),
            None => self.address.to_string(),
        };
        format!("http://{host}/join/{}", self.secret(role).revealed())
    }

    /// The role that `secret` grants. All three secrets are compared, so the time taken tells
    /// nothing.
    pub fn role_of(&self, secret: &str) -> Option<Role> {
        Role::ALL
            .into_iter()
            .filter(|role| self.secret(*role).is(secret))
            .max()
    }

    /// The name includes the port: cookies ignore ports, and another scorebook may be served on the
    /// next.
    pub fn cookie_name(&self) -> String {
        format!("whist-{}", self.address.port())
    }

    /// Whether a request's `Host` is ours. `reached` is the address at which it arrived, which is
    /// one of our own even if the machine has changed networks since the start.
    pub fn is_called(&self, host: &str, reached: IpAddr) -> bool {
        let port = self.address.port();
        let host = match host.strip_suffix(&format!(":{port}")) {
            Some(host) => host,
            None if port == 80 => host,
            None => return false,
        };
        let bare = host
            .strip_prefix('[')
            .and_then(|host| host.strip_suffix(']'));
        if let Ok(address) = bare.unwrap_or(host).parse::<IpAddr>() {
            return address == reached.to_canonical() || address == self.address.ip();
        }
        let mut names = self.name.iter().map(HostName::as_str).chain(["localhost"]);
        names.any(|name| name.eq_ignore_ascii_case(host))
    }
}
