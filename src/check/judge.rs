//! One reading of a document, from its requests to their findings. It tries no repair.

use super::findings::Findings;
use super::options::Options;
use super::report::Report;
use super::room::Room;
use super::{offers, targets};
use crate::json::{Document, InputError};
use crate::request::{Hints, Part, Request, Target};

impl Options {
    /// The requests of a document. Any object that is sent to an endpoint is one.
    pub(crate) fn parts<'a>(&self, doc: &'a Document<'a>) -> Result<Vec<Part<'a>>, InputError> {
        match self.endpoint {
            _ if self.holds_moved_bodies => Part::split_edited(doc.root()),
            Some(_) => Part::split_sent(doc.root()),
            None => Part::split(doc.root()),
        }
    }

    pub(crate) fn read<'a>(&self, part: Part<'a>) -> Request<'a> {
        Request::read(part, &self.allowed_types)
    }

    pub(crate) fn target<'a>(&'a self, part: Part<'a>) -> Target<'a> {
        let hints = Hints {
            platform: self.platform,
            default_platform: self.default_platform,
            model: self.model.as_deref(),
            default_model: self.default_model.as_deref(),
            model_aliases: &self.model_aliases,
            observations: &self.observations,
            betas: self.betas.as_deref(),
            api_version: self.api_version,
            endpoint: self.endpoint,
            claude_envelope: self.claude_envelope,
        };
        Target::of(part, &hints)
    }

    pub(crate) fn findings<'a>(&'a self, request: &Request<'a>, room: &mut Room) -> Findings<'a> {
        let target = self.target(request.part);
        let mut findings = targets::judge(request, &target, self, *room);
        findings.settle(request, self);
        if room.bytes() == 0 {
            findings.keep_gravest();
        }
        *room = findings.room;
        findings.list.iter_mut().for_each(|finding| offers::attach(request, &target, finding));
        findings
    }

    /// One report for each request. A fix in it is lawful, but a repair may yet decline it.
    pub(crate) fn reports(&self, doc: &Document<'_>) -> Result<Vec<Report>, InputError> {
        self.reports_then(doc, &mut |_, _| {})
    }

    /// The same, and `then` gets each request's findings once they are reported.
    pub(crate) fn reports_then(
        &self,
        doc: &Document<'_>,
        then: &mut dyn FnMut(&Request<'_>, Findings<'_>),
    ) -> Result<Vec<Report>, InputError> {
        let (mut room, mut room_for_patches) = (Room::for_input(doc), Room::for_input(doc));
        let parts = self.parts(doc)?;
        let mut reports = Vec::with_capacity(parts.len());
        for part in parts {
            let request = self.read(part);
            let findings = self.findings(&request, &mut room);
            reports.push(Report::new(&request, &findings, &mut room_for_patches));
            then(&request, findings);
        }
        Ok(reports)
    }
}
