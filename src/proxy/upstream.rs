//! The one server that requests go to.

use std::error::Error;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use hyper::header::{self, HeaderMap};
use hyper::{Method, Response};
use reqwest::{Body, Client, Url, redirect};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);

pub struct Upstream {
    base: Url,
    client: Client,
}

impl Upstream {
    /// An error never quotes the URL, which could hold a key.
    pub fn new(url: &str) -> Result<Self, String> {
        let base = Url::parse(url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let base = base.ok_or("write a URL that starts with https:// or http://")?;
        if !base.username().is_empty() || base.password().is_some() {
            return Err("the proxy holds no credentials; let the client send them".into());
        }
        if base.query().is_some() || base.fragment().is_some() {
            return Err("write the URL without a query or a fragment".into());
        }
        // This fails only if one is installed already.
        #[allow(
            deprecated,
            reason = "`ring` lacks post-quantum key exchange, but is quick to build"
        )]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let client = Client::builder().redirect(redirect::Policy::none());
        let client = client.connect_timeout(CONNECT_TIMEOUT).build().map_err(cause)?;
        Ok(Self { base, client })
    }

    /// Whether it is plainly the local `address`.
    pub(super) fn is_at(&self, address: SocketAddr) -> bool {
        let host = self.base.host_str().unwrap_or_default().trim_matches(['[', ']']);
        let is_local =
            |ip: IpAddr| ip == address.ip() || ip.is_loopback() && address.ip().is_unspecified();
        self.base.port_or_known_default() == Some(address.port())
            && (host == "localhost" || host.parse().is_ok_and(is_local))
    }

    /// The URL for a request's path and query. `None` if those would lead outside the upstream.
    pub(crate) fn url(&self, path: &str) -> Option<Url> {
        let base = self.base.as_str().trim_end_matches('/');
        let url = Url::parse(&format!("{base}{path}")).ok()?;
        url.as_str().strip_prefix(base)?.starts_with('/').then_some(url)
    }

    pub(crate) async fn send(
        &self,
        method: Method,
        url: Url,
        headers: HeaderMap,
        body: Body,
    ) -> Result<Response<Body>, String> {
        let mut request = reqwest::Request::new(method, url);
        (*request.headers_mut(), *request.body_mut()) = (headers, Some(body));
        self.client.execute(request).await.map(Response::from).map_err(cause)
    }
}

/// The root of an error. The outer ones say little, and name the URL with its query.
pub(super) fn cause(error: reqwest::Error) -> String {
    let error = error.without_url();
    let chain = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
    chain.last().map(ToString::to_string).unwrap_or_default()
}

/// Removes the headers that describe one connection and not the message (RFC 9110, 7.6.1).
pub(super) fn remove_hop_headers(headers: &mut HeaderMap) {
    let listed = headers.get_all(header::CONNECTION).iter().filter_map(|value| value.to_str().ok());
    let listed = Vec::from_iter(
        listed.flat_map(|names| names.split(',')).map(|name| name.trim().to_owned()),
    );
    let always = [
        "connection",
        "keep-alive",
        "proxy-authenticate",
        "proxy-authorization",
        "proxy-connection",
        "te",
        "transfer-encoding",
        "upgrade",
    ];
    for name in listed.iter().map(String::as_str).chain(always) {
        headers.remove(name);
    }
}
