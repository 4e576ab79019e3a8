//! Who is calling: their address, how many connections it has, and the site that their page came from.

use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex};

use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri, header};

use crate::limits;

/// Callers choose the words of a warning, so they must not be able to fill the log.
const MOST_WARNINGS: usize = 20;
const PROXY_HEADERS: [&str; 5] = ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];

pub struct Callers {
    origins: Vec<String>,
    behind_proxy: bool,
    connections: Mutex<HashMap<IpAddr, u32>>,
    warnings: Mutex<HashSet<String>>,
}

/// Counts as one connection of an address while it lives.
pub struct Pass(Option<(Arc<Callers>, IpAddr)>);

impl Drop for Pass {
    fn drop(&mut self) {
        let Some((callers, address)) = &self.0 else { return };
        let mut connections = callers.connections.lock().expect("nothing panics under this lock");
        if let Some(count @ 2..) = connections.remove(address) {
            connections.insert(*address, count - 1);
        }
    }
}

/// One IPv6 subscriber has a whole /64.
fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) if !v6.is_loopback() => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        other => other,
    }
}

/// An address as proxies write it: some add brackets, or the port.
fn parse_address(text: &str) -> Option<IpAddr> {
    let with_port = text.parse::<SocketAddr>().map(|address| address.ip());
    with_port.or_else(|_| text.trim_matches(['[', ']']).parse()).ok()
}

pub fn text_of<'a>(headers: &'a HeaderMap, name: &str) -> &'a str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// Reads a site's address as the origin that browsers send for it. `null` is that of a file or a sandboxed frame.
pub fn parse_origin(text: &str) -> Result<String, &'static str> {
    let text = text.trim().to_ascii_lowercase();
    if text == "null" || text == "*" {
        return Ok(text);
    }
    let uri = text.parse::<Uri>().unwrap_or_default();
    match uri.scheme_str().zip(uri.authority().map(|authority| authority.as_str())) {
        Some(("http", host)) => Ok(format!("http://{}", host.trim_end_matches(":80"))),
        Some(("https", host)) => Ok(format!("https://{}", host.trim_end_matches(":443"))),
        _ => Err("write it like https://school.example"),
    }
}

impl Callers {
    pub fn new(origins: Vec<String>, behind_proxy: bool) -> Callers {
        Callers { origins, behind_proxy, connections: Mutex::default(), warnings: Mutex::default() }
    }

    /// Only the last address in X-Forwarded-For is the proxy's word. The caller wrote any others.
    pub fn address(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let forwarded = || {
            let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
            parse_address(list.rsplit(',').next()?.trim())
        };
        subscriber(self.behind_proxy.then(forwarded).flatten().unwrap_or(peer))
    }

    pub fn admit(self: &Arc<Self>, address: IpAddr) -> Option<Pass> {
        let mut connections = self.connections.lock().expect("nothing panics under this lock");
        let count = connections.entry(address).or_default();
        (*count < limits::CONNECTIONS_PER_ADDRESS).then(|| {
            *count += 1;
            Pass(Some((self.clone(), address)))
        })
    }

    /// Counts a connection before its request is known. Behind a proxy they are all the proxy's, and go uncounted.
    pub fn admit_connection(self: &Arc<Self>, peer: IpAddr) -> Option<Pass> {
        if self.behind_proxy { Some(Pass(None)) } else { self.admit(subscriber(peer)) }
    }

    /// The server's own pages, those on its list, and programs that are not browsers.
    pub fn allows_origin(&self, headers: &HeaderMap) -> bool {
        let origin = text_of(headers, "origin");
        let is_named_by = |name| {
            origin
                .split_once("://")
                .is_some_and(|(_, host)| host.eq_ignore_ascii_case(text_of(headers, name)))
        };
        !headers.contains_key(header::ORIGIN)
            || ["host", "x-forwarded-host"].into_iter().any(is_named_by)
            || self.origins.iter().any(|allowed| allowed == "*" || allowed == origin)
    }

    /// Whether the caller sits at the server's own machine. A proxy there also calls from loopback, and so does a
    /// foreign site whose name has been pointed at it, but their headers tell them apart.
    pub fn is_on_this_machine(&self, peer: IpAddr, headers: &HeaderMap) -> bool {
        let is_loopback = |address: IpAddr| address.to_canonical().is_loopback();
        let names_this_machine = text_of(headers, "host").parse::<Authority>().is_ok_and(|authority| {
            let host = authority.host();
            host == "localhost"
                || parse_address(host).is_some_and(|ip| is_loopback(ip) || ip.is_unspecified())
        });
        let is_proxied = self.behind_proxy || PROXY_HEADERS.iter().any(|&name| headers.contains_key(name));
        is_loopback(peer) && names_this_machine && !is_proxied
    }

    /// Tells the server's owner of something to mend, once.
    pub fn warn(&self, warning: String) {
        let mut warnings = self.warnings.lock().expect("nothing panics under this lock");
        if warnings.len() < MOST_WARNINGS && !warnings.contains(&warning) {
            _ = writeln!(std::io::stderr(), "{warning}");
            warnings.insert(warning);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_so_many_connections_and_is_forgotten_with_the_last() {
        let callers = Arc::new(Callers::new(Vec::new(), false));
        let admit = |address: &str| callers.admit_connection(address.parse().unwrap());
        let passes: Vec<_> = (0..3000).filter_map(|host| admit(&format!("2001:db8::{host}"))).collect();
        assert_eq!(passes.len(), 2000);
        assert!(admit("2001:db8:1::1").is_some());
        drop(passes);
        assert!(callers.connections.lock().unwrap().is_empty());
    }

    #[test]
    fn a_forwarded_address_counts_only_behind_a_proxy() {
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", "192.0.2.1, 192.0.2.2".parse().unwrap());
        let address =
            |behind| Callers::new(Vec::new(), behind).address([127, 0, 0, 1].into(), &headers).to_string();
        assert_eq!([address(false), address(true)], ["127.0.0.1", "192.0.2.2"]);
    }

    #[test]
    fn a_forwarded_address_may_have_a_port() {
        for (forwarded, address) in [
            ("192.0.2.2:51234", "192.0.2.2"),
            ("192.0.2.1:1, [2001:db8::7]:443", "2001:db8::"),
            ("[2001:db8::7]", "2001:db8::"),
            ("2001:db8::7", "2001:db8::"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            let callers = Callers::new(Vec::new(), true);
            assert_eq!(callers.address([127, 0, 0, 1].into(), &headers).to_string(), address);
        }
    }

    #[test]
    fn another_device_is_not_on_this_machine_whatever_it_says() {
        let headers = HeaderMap::from_iter([(header::HOST, "localhost:8080".parse().unwrap())]);
        let is_here =
            |peer: &str| Callers::new(Vec::new(), false).is_on_this_machine(peer.parse().unwrap(), &headers);
        assert_eq!(["::ffff:127.0.0.1", "192.0.2.2"].map(is_here), [true, false]);
    }
}
