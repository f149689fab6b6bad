//! Follows the names of sources, and stores equal evidence once.

use super::super::findings::At;
use super::super::records::{Evidence, EvidenceKind, Link, Table};
use super::super::spec::observed::check_date;
use super::super::spec::{Citation, Source, Sources};
use super::Resolver;

pub(super) fn is_url(text: &str) -> bool {
    text.starts_with("https://") && !text.contains(char::is_whitespace)
}

impl Resolver<'_> {
    /// A named source is checked even if nothing cites it.
    pub(super) fn check_named_sources(&mut self) {
        for (at, _, source) in self.spec.all_sources() {
            match source {
                Source::Cited(citation) => self.check_citation(citation, &at),
                Source::Text(url) => self.check_url(url, &at),
            }
        }
    }

    /// The addresses of those sources that have one.
    pub(super) fn sources(&mut self, sources: &Sources, at: &At) -> Vec<String> {
        let mut urls = Vec::new();
        for url in self.cited(sources, at).into_iter().filter_map(|evidence| evidence.url) {
            if !urls.contains(&url) {
                urls.push(url);
            }
        }
        urls
    }

    pub(super) fn evidence(&mut self, sources: &Sources, at: &At) -> Vec<Link> {
        self.cited(sources, at).into_iter().map(|evidence| self.store_evidence(evidence)).collect()
    }

    pub(super) fn store_evidence(&mut self, evidence: Evidence) -> Link {
        let index = self.evidence.iter().position(|stored| *stored == evidence);
        let index = index.unwrap_or_else(|| {
            self.evidence.push(evidence);
            self.evidence.len() - 1
        });
        Link(Table::Evidence, index.to_string())
    }

    pub(super) fn evidence_at(&self, link: &Link) -> &Evidence {
        &self.evidence[link.1.parse::<usize>().expect("the link comes from `store_evidence`")]
    }

    fn cited(&mut self, sources: &Sources, at: &At) -> Vec<Evidence> {
        if sources.as_slice().is_empty() {
            self.findings.add(at, "`source` is missing; give a URL or a name from meta.yaml");
        }
        let at = at.key("source");
        let mut all = Vec::new();
        for source in sources.as_slice() {
            match source {
                Source::Cited(citation) => {
                    self.check_citation(citation, &at);
                    all.push(evidence_of(source));
                }
                Source::Text(text) => match self.named_sources.get(text.as_str()) {
                    Some(named) => all.push(evidence_of(named)),
                    None if is_url(text) => all.push(evidence_of(source)),
                    None => {
                        let names: Vec<&str> = self.named_sources.keys().copied().collect();
                        self.findings.dangling(&at, "source", text, &names);
                    }
                },
            }
        }
        all
    }

    fn check_citation(&mut self, citation: &Citation, at: &At) {
        match &citation.url {
            Some(url) => self.check_url(url, at),
            None if citation.title.is_none() => self.findings.add(at, "give `url` or `title`"),
            None => {}
        }
        if let Some(Err(message)) = citation.date.as_deref().map(check_date) {
            self.findings.add(at, message);
        }
    }

    fn check_url(&mut self, url: &str, at: &At) {
        if !is_url(url) {
            self.findings.add(at, format!("`{url}` is no URL that starts with https://"));
        }
    }
}

fn evidence_of(source: &Source) -> Evidence {
    match source.clone() {
        Source::Text(url) => {
            Evidence { kind: EvidenceKind::Page, date: None, url: Some(url), title: None }
        }
        Source::Cited(Citation { url, title, kind, date }) => {
            Evidence { kind: kind.unwrap_or(EvidenceKind::Page), date, url, title }
        }
    }
}
