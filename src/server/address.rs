//! Which of the machine's addresses the phones are given.

use std::net::{IpAddr, Ipv4Addr};
use std::str::FromStr;

/// How the names of adapters that lead to no Wi-Fi begin, in lower case: those of containers,
/// virtual machines and VPNs.
#[rustfmt::skip]
const VIRTUAL_STARTS: &[&str] = &[
    "docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "podman", "cni", "flannel",
    "tun", "tap", "utun", "wg", "ppp", "ipsec", "zt", "bridge", "awdl", "llw",
];

/// Words that mark such adapters anywhere in a name, since Windows names them for people to read.
#[rustfmt::skip]
const VIRTUAL_WORDS: &[&str] = &[
    "virtual", "vmware", "hyper-v", "wsl", "vpn", "wireguard", "tailscale", "zerotier", "nordlynx",
    "bluetooth",
];

#[derive(Debug, Clone)]
pub struct Adapter {
    pub name: String,
    pub address: IpAddr,
    pub is_up: bool,
    pub is_tunnel: bool,
}

impl Adapter {
    /// Asks the system, and sends nothing.
    pub fn all() -> Vec<Self> {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let adapters = interfaces.map(|interface| Self {
            address: interface.ip(),
            is_up: interface.is_oper_up(),
            is_tunnel: interface.is_p2p(),
            name: interface.name,
        });
        adapters.collect()
    }

    fn is_virtual(&self) -> bool {
        let name = self.name.to_lowercase();
        self.is_tunnel
            || VIRTUAL_STARTS.iter().any(|start| name.starts_with(start))
            || VIRTUAL_WORDS.iter().any(|word| name.contains(word))
    }

    fn is_wireless(&self) -> bool {
        let name = self.name.to_lowercase();
        name.starts_with("wl") || name.starts_with("wi-fi")
    }
}

/// The address at which phones are let in unless another is named: a private one, on a real adapter.
pub fn usual(adapters: &[Adapter]) -> Option<Ipv4Addr> {
    let real = Vec::from_iter(
        adapters
            .iter()
            .filter(|adapter| !adapter.is_virtual())
            .cloned(),
    );
    for_phones(&real).into_iter().find(Ipv4Addr::is_private)
}

/// The addresses at which a phone might find this machine, the likeliest first.
pub fn for_phones(adapters: &[Adapter]) -> Vec<Ipv4Addr> {
    let mut ranked = Vec::new();
    for adapter in adapters.iter().filter(|adapter| adapter.is_up) {
        if let IpAddr::V4(address) = adapter.address
            && !(address.is_loopback() || address.is_link_local() || address.is_unspecified())
            // A Mac takes one of 192.0.0.0/29 on an IPv6 hotspot, and nobody can reach it there.
            && !matches!(address.octets(), [192, 0, 0, 0..8])
        {
            let doubts = (
                adapter.is_virtual(),
                !address.is_private(),
                !adapter.is_wireless(),
                // What most home routers hand out.
                !address.octets().starts_with(&[192, 168]),
            );
            ranked.push((doubts, address));
        }
    }
    ranked.sort();
    ranked.dedup_by_key(|(_, address)| *address);
    ranked.into_iter().map(|(_, address)| address).collect()
}

/// A name by which the phones can find this machine, in lower case.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HostName(String);

impl HostName {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for HostName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_label = |label: &str| {
            !label.is_empty()
                && label
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
        };
        if text.len() <= 253 && text.split('.').all(is_label) {
            Ok(Self(text.to_ascii_lowercase()))
        } else {
            Err("a host's name is letters, digits, hyphens and dots, as in laptop.local")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::joined;

    /// Adapters are `name=address`, with `!` after one that is down and `~` after a tunnel.
    fn adapters_in(adapters: &str) -> Vec<Adapter> {
        let adapter = |text: &str| {
            let (name, address) = text.trim_end_matches(['!', '~']).split_once('=').unwrap();
            Adapter {
                name: name.into(),
                address: address.parse().unwrap(),
                is_up: !text.ends_with('!'),
                is_tunnel: text.ends_with('~'),
            }
        };
        adapters.split(", ").map(adapter).collect()
    }

    #[test]
    fn a_public_address_or_a_vpns_is_never_the_usual_one() {
        for (adapters, expected) in [
            ("eth0=203.0.113.5, wlan0=10.0.0.7", "10.0.0.7"),
            ("eth0=203.0.113.5", ""),
            ("utun3=10.8.0.2, work=192.168.5.5~, docker0=172.17.0.1", ""),
            ("en0=192.0.0.2", ""),
            ("eth0=100.64.0.9", ""),
        ] {
            assert_eq!(
                joined(usual(&adapters_in(adapters)), ""),
                expected,
                "{adapters}"
            );
        }
    }

    #[test]
    fn a_private_address_on_a_real_adapter_comes_first() {
        for (adapters, expected) in [
            (
                "lo=127.0.0.1, docker0=172.17.0.1, wlp3s0=192.168.1.23",
                "192.168.1.23 172.17.0.1",
            ),
            ("utun3=10.8.0.2, en0=172.20.10.4", "172.20.10.4 10.8.0.2"),
            ("work=10.1.1.1~, en0=10.9.9.9", "10.9.9.9 10.1.1.1"),
            (
                "VirtualBox Host-Only=192.168.56.1, vEthernet (WSL)=172.28.0.1, Wi-Fi=10.0.0.7",
                "10.0.0.7 192.168.56.1 172.28.0.1",
            ),
            ("eth0=192.168.0.2, wlan0=10.0.0.7", "10.0.0.7 192.168.0.2"),
            (
                "eth0=203.0.113.5, eth1=10.0.0.7, virbr0=192.168.122.1",
                "10.0.0.7 203.0.113.5 192.168.122.1",
            ),
            ("eth0=192.168.0.2!, eth1=10.0.0.7", "10.0.0.7"),
            (
                "lo=127.0.0.1, lo=::1, en0=169.254.3.4, en0=fe80::1, en1=192.0.0.2",
                "",
            ),
        ] {
            assert_eq!(
                joined(for_phones(&adapters_in(adapters)), " "),
                expected,
                "{adapters}"
            );
        }
    }

    #[test]
    fn a_name_is_a_hosts_alone() {
        assert_eq!(
            "Laptop.local".parse::<HostName>().unwrap().as_str(),
            "laptop.local"
        );
        for wrong in ["", "http://laptop", "laptop:80", "a b", "a..b", "a\r\nb"] {
            assert!(wrong.parse::<HostName>().is_err(), "{wrong}");
        }
    }
}
