//! The networks on which other devices may find this machine, and the one to put in links and QR codes.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Mutex;

use if_addrs::Interface;
use serde::Serialize;

/// How the names of adapters begin, in lower case, that lead to a virtual machine, a container or a VPN.
const VIRTUAL_NAMES: [&str; 15] = [
    "br-", "bridge", "cni", "docker", "lxc", "lxd", "podman", "tap", "tun", "utun", "vboxnet", "veth",
    "virbr", "wg", "zt",
];
/// What such names hold elsewhere, as they do on Windows.
const VIRTUAL_WORDS: [&str; 7] = ["bluetooth", "hamachi", "tailscale", "virtual", "vmnet", "vpn", "zerotier"];
/// Windows calls some of them just "Ethernet 2": those of VirtualBox, VMware, OpenVPN and Cisco's VPN.
const VIRTUAL_HARDWARE: [&[u8]; 4] = [&[0x0a, 0, 0x27], &[0, 0x50, 0x56, 0xc0], &[0, 0xff], &[0, 0x05, 0x9a]];
const WIRELESS_NAMES: [&str; 3] = ["wi-fi", "wifi", "wl"];

#[derive(Serialize)]
pub struct Network {
    pub name: String,
    pub address: IpAddr,
    /// Pupils' phones are seldom on one, so it is used only if it is picked.
    #[serde(skip)]
    is_virtual: bool,
}

/// What `GET /networks` answers. web/platform/shareable.ts reads it.
#[derive(Serialize)]
pub struct View {
    /// Whether the server lets other devices in.
    pub open: bool,
    /// The likeliest first.
    pub networks: Vec<Network>,
    pub chosen: Option<IpAddr>,
    /// The site's address on the chosen network.
    pub url: Option<String>,
}

pub struct Networks {
    listening: SocketAddr,
    /// Behind a proxy, the machine's own addresses are nobody's way in.
    behind_proxy: bool,
    picked: Mutex<Option<IpAddr>>,
}

fn is_virtual(interface: &Interface) -> bool {
    let name = interface.name.to_lowercase();
    let hardware = interface.mac_addr().map(|address| address.octets());
    interface.is_p2p()
        || VIRTUAL_NAMES.iter().any(|start| name.starts_with(start))
        || VIRTUAL_WORDS.iter().any(|word| name.contains(word))
        || hardware.is_some_and(|octets| VIRTUAL_HARDWARE.iter().any(|start| octets.starts_with(start)))
}

/// Those that are connected. Wi-Fi comes before a cable, as that is where phones are.
fn ranked(mut interfaces: Vec<Interface>) -> Vec<Network> {
    interfaces.retain(|each| {
        each.is_oper_up() && each.ip().is_ipv4() && !each.is_loopback() && !each.is_link_local()
    });
    interfaces.sort_by_key(|each| {
        (is_virtual(each), !WIRELESS_NAMES.iter().any(|start| each.name.to_lowercase().starts_with(start)))
    });
    let network =
        |each: Interface| Network { address: each.ip(), is_virtual: is_virtual(&each), name: each.name };
    interfaces.into_iter().map(network).collect()
}

fn choose(networks: &[Network], picked: Option<IpAddr>) -> Option<IpAddr> {
    let picked = networks.iter().find(|network| Some(network.address) == picked);
    picked.or(networks.iter().find(|network| !network.is_virtual)).map(|network| network.address)
}

impl Networks {
    pub fn new(listening: SocketAddr, behind_proxy: bool) -> Networks {
        Networks { listening, behind_proxy, picked: Mutex::default() }
    }

    pub fn port(&self) -> u16 {
        self.listening.port()
    }

    pub fn url(&self, address: IpAddr) -> String {
        format!("http://{}/", SocketAddr::new(address, self.listening.port()))
    }

    /// Where a browser on this machine finds the site.
    pub fn own_url(&self) -> String {
        let address = self.listening.ip();
        self.url(if address.is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { address })
    }

    pub fn pick(&self, address: IpAddr) {
        *self.picked.lock().expect("nothing panics under this lock") = Some(address);
    }

    /// Looks afresh each time, because a laptop may join the Wi-Fi after the server has started.
    pub fn view(&self) -> View {
        let address = self.listening.ip();
        let open = !address.is_loopback() && !self.behind_proxy;
        let networks = if !open {
            Vec::new()
        } else if address.is_unspecified() {
            ranked(if_addrs::get_if_addrs().unwrap_or_default())
        } else {
            vec![Network { name: address.to_string(), address, is_virtual: false }]
        };
        let chosen = choose(&networks, *self.picked.lock().expect("nothing panics under this lock"));
        View { open, networks, chosen, url: chosen.map(|address| self.url(address)) }
    }
}

#[cfg(test)]
mod tests {
    use if_addrs::{IfAddr, IfOperStatus, Ifv4Addr, MacAddr};

    use super::*;

    fn adapter(name: &str, address: &str) -> Interface {
        let ip = address.parse().unwrap();
        Interface {
            name: name.into(),
            addr: IfAddr::V4(Ifv4Addr { ip, netmask: Ipv4Addr::BROADCAST, prefixlen: 32, broadcast: None }),
            index: None,
            oper_status: IfOperStatus::Up,
            is_p2p: false,
            mac_addr: None,
            #[cfg(windows)]
            adapter_name: String::new(),
        }
    }

    fn misleading() -> Vec<Interface> {
        vec![
            adapter("lo", "127.0.0.1"),
            Interface { oper_status: IfOperStatus::Down, ..adapter("Ethernet", "10.0.0.1") },
            adapter("Ethernet 3", "169.254.3.4"),
            Interface {
                mac_addr: Some(MacAddr([0x0a, 0, 0x27, 0, 0, 9])),
                ..adapter("Ethernet 2", "10.0.0.2")
            },
            Interface { is_p2p: true, ..adapter("work", "10.0.0.3") },
            adapter("vEthernet (WSL)", "10.0.0.4"),
            adapter("VMware Network Adapter VMnet8", "10.0.0.5"),
            adapter("docker0", "10.0.0.6"),
        ]
    }

    #[test]
    fn the_wi_fi_comes_first_and_what_is_unplugged_is_left_out() {
        let real = [adapter("eth0", "10.0.1.1"), adapter("Wi-Fi", "10.0.1.2")];
        let networks = ranked(misleading().into_iter().chain(real).collect());
        let names: Vec<_> = networks.iter().map(|network| network.name.as_str()).collect();
        assert_eq!((&names[..3], names.len()), (&["Wi-Fi", "eth0", "Ethernet 2"][..], 7));
        let chosen = |picked: &str| choose(&networks, picked.parse().ok()).unwrap().to_string();
        assert_eq!(["", "10.0.1.1", "10.0.0.1"].map(chosen), ["10.0.1.2", "10.0.1.1", "10.0.1.2"]);
    }

    #[test]
    fn a_virtual_adapter_is_used_only_if_it_is_picked() {
        let networks = ranked(misleading());
        let picked = "10.0.0.4".parse().ok();
        assert_eq!([choose(&networks, None), choose(&networks, picked)], [None, picked]);
    }
}
