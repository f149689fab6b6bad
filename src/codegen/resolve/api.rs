//! API versions, endpoints, routes and refusals.

use super::super::findings::At;
use super::super::records::{
    ApiVersion, Endpoint, Host, Http, Link, Refusal, RetryFix, Route, Table,
};
use super::super::spec;
use super::Resolver;

impl Resolver<'_> {
    pub(super) fn api_versions(&mut self) -> Vec<ApiVersion> {
        let mut api_versions = Vec::new();
        for (at, id, version) in self.spec.all_api_versions() {
            api_versions.push(ApiVersion {
                id: id.to_owned(),
                summary: version.summary.clone(),
                aliases: version.aliases.clone(),
                sources: self.sources(&version.source, &at),
            });
        }
        api_versions
    }

    pub(super) fn endpoints(&mut self) -> Vec<Endpoint> {
        let mut endpoints = Vec::new();
        for (at, id, endpoint) in self.spec.all_endpoints() {
            endpoints.push(Endpoint {
                id: id.to_owned(),
                title: endpoint.title.clone(),
                paths: endpoint.paths.clone(),
                sources: self.sources(&endpoint.source, &at),
            });
        }
        endpoints
    }

    pub(super) fn http(&mut self) -> Http {
        let (at, file) = &self.spec.http;
        if !file.url.is_empty() {
            self.sources(&file.source, at);
        }
        let mut routes: Vec<Route> =
            file.routes.iter().filter_map(|route| self.route(route, &at.key("routes"))).collect();
        for (_, id, endpoint) in self.spec.all_endpoints() {
            routes.extend(endpoint.paths.iter().map(|path| Route {
                path: path.clone(),
                endpoint: Link(Table::Endpoint, id.to_owned()),
                platform: None,
                models: None,
            }));
        }
        Http {
            url: file.url.clone(),
            version_header: file.version_header.clone(),
            beta_header: file.beta_header.clone(),
            signatures: file.signatures.clone(),
            hosts: (file.hosts.iter())
                .filter_map(|host| {
                    let platform = self.link(Table::Platform, &host.platform, &at.key("hosts"))?;
                    Some(Host { host: host.host.clone(), platform })
                })
                .collect(),
            routes,
            storing_keys: file.storing_keys.clone(),
            logged_keys: file.logged_keys.clone(),
            call_blocks: file.call_blocks.clone(),
            delta_event: file.delta_event.clone(),
            input_delta: file.input_delta.clone(),
            closing_events: file.closing_events.clone(),
            unchecked_paths: file.unchecked_paths.clone(),
            request_id_headers: file.request_id_headers.clone(),
            retry_fixes: (file.retry_fixes.iter())
                .filter_map(|fix| {
                    let rule = self.link(Table::Rule, &fix.rule, &at.key("retry_fixes"))?;
                    Some(RetryFix { rule, unless: fix.unless.clone() })
                })
                .collect(),
        }
    }

    fn route(&mut self, route: &spec::Route, at: &At) -> Option<Route> {
        Some(Route {
            path: route.path.clone(),
            platform: self.maybe_link(Table::Platform, &route.platform, at),
            endpoint: self.link(Table::Endpoint, &route.endpoint, at)?,
            models: route.models.clone(),
        })
    }

    pub(super) fn refusals(&mut self) -> Vec<Refusal> {
        let mut refusals = Vec::new();
        for (at, id, refusal) in self.spec.all_refusals() {
            refusals.push(Refusal {
                id: id.to_owned(),
                cause: refusal.cause.clone(),
                remedy: refusal.remedy.clone(),
                service_says: refusal.service_says.clone(),
                sources: self.sources(&refusal.source, &at),
                evidence: self.evidence(&refusal.source, &at),
            });
        }
        refusals
    }
}
