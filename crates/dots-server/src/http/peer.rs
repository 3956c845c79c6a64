//! Who is asking: the address behind any trusted proxy, and the site that the page came from.

use std::net::{IpAddr, SocketAddr};

use axum::http::{HeaderMap, header};

use crate::limits::Address;
use crate::refusal::Refusal;
use crate::settings::Settings;

/// The other end of the TCP connection.
#[derive(Clone, Copy)]
pub(super) struct Peer(pub IpAddr);

impl Peer {
    pub fn is_trusted(self, settings: &Settings) -> bool {
        settings.trusted_proxy.iter().any(|proxy| proxy.to_canonical() == self.0.to_canonical())
    }

    /// Each proxy appends the address that it saw, so the list is believed from the right, and
    /// only as far as the proxies are trusted.
    pub fn client(self, headers: &HeaderMap, settings: &Settings) -> Address {
        let lists = headers.get_all("x-forwarded-for").iter();
        let mut hops = lists.flat_map(|list| list.as_bytes().split(|&byte| byte == b',')).rev();
        let mut client = self;
        while client.is_trusted(settings)
            && let Some(ip) = hops.next().and_then(parse_hop)
        {
            client = Peer(ip);
        }
        client.0.into()
    }

    /// Browsers always name the page's site. Other programs do not, and act for no one else.
    pub fn check_origin(self, headers: &HeaderMap, settings: &Settings) -> Result<(), Refusal> {
        let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
        let origin = origin.to_str().unwrap_or_default().to_ascii_lowercase();
        let forwarded = headers.get("x-forwarded-host").filter(|_| self.is_trusted(settings));
        let host = forwarded
            .or(headers.get(header::HOST))
            .and_then(|host| host.to_str().ok())
            .unwrap_or_default();
        if is_own(&origin, &host.to_ascii_lowercase()) || settings.origin.contains(&origin) {
            return Ok(());
        }
        tracing::warn!(
            origin,
            host,
            "refused another origin; behind a proxy, pass Host on or set --origin"
        );
        Err(Refusal::WrongOrigin)
    }
}

fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| hop.parse().ok().map(|with_port: SocketAddr| with_port.ip()))
}

fn is_own(origin: &str, host: &str) -> bool {
    [("http://", ":80"), ("https://", ":443")].iter().any(|(scheme, usual_port)| {
        origin.strip_prefix(scheme) == Some(host.strip_suffix(usual_port).unwrap_or(host))
    })
}
