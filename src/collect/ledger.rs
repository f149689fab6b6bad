//! Weighs the sightings of each cell, and writes the result as observations.

use std::collections::HashMap;

use super::subject::{Cell, Class, Sighting, Subject, Witness};
use crate::config::observations::{AddedModel, Observation, ObservationsFile, Verdict};
use crate::registry::Platform;

#[derive(Default)]
pub struct Ledger {
    latest: HashMap<(Cell, Witness), Dated>,
}

/// The greater of two wins: the later, and on one day the acceptance.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Dated {
    day: Option<String>,
    is_accepted: bool,
}

impl Ledger {
    pub fn add(&mut self, sightings: Vec<Sighting>, day: Option<&str>) {
        for Sighting { cell, verdict, witness } in sightings {
            let is_accepted = verdict == Verdict::Accepted;
            let dated = Dated { day: day.map(str::to_owned), is_accepted };
            let latest = self.latest.entry((cell, witness)).or_insert_with(|| dated.clone());
            *latest = dated.max(latest.clone());
        }
    }

    /// Whether counting tokens is shown to judge these subjects as a message does: both refused
    /// one of them, and on none do they differ. Counting skips some checks, and says not which.
    pub fn counting_judges(&self, class: Class, platform: &Platform) -> bool {
        let mut both_refused = false;
        for ((cell, witness), counted) in &self.latest {
            if *witness == Witness::Count
                && cell.subject.class() == class
                && cell.platform == platform
                && let Some(sent) = self.latest.get(&(cell.clone(), Witness::Message))
            {
                if sent.is_accepted != counted.is_accepted {
                    return false;
                }
                both_refused |= !sent.is_accepted;
            }
        }
        both_refused
    }

    /// One observation for each cell, in an order that keeps the difference of two files small.
    pub fn observations(&self, source: &str) -> ObservationsFile {
        let mut trusted: HashMap<(Class, &Platform), bool> = HashMap::new();
        let mut best: HashMap<&Cell, (&Dated, Witness)> = HashMap::new();
        for ((cell, witness), dated) in &self.latest {
            let (class, platform) = (cell.subject.class(), cell.platform);
            let judges = || self.counting_judges(class, platform);
            if *witness == Witness::Count
                && !*trusted.entry((class, platform)).or_insert_with(judges)
            {
                continue;
            }
            let rival = best.entry(cell).or_insert((dated, *witness));
            if (&dated.day, *witness) > (&rival.0.day, rival.1) {
                *rival = (dated, *witness);
            }
        }
        let mut cells: Vec<(&Cell, &Dated)> =
            best.into_iter().map(|(cell, (dated, _))| (cell, dated)).collect();
        cells.sort_by_key(|(cell, _)| {
            (cell.platform.id, cell.subject.id(), cell.model.as_ref().map(|model| &model.id))
        });

        let mut file = ObservationsFile::default();
        for (cell, dated) in cells {
            if let Some(model) = cell.model.as_ref().filter(|model| model.is_new()) {
                let added = AddedModel { like: model.like.id.to_owned(), assumed: true };
                file.models.insert(model.id.clone(), added);
            }
            file.observations.push(observation(cell, dated, source));
        }
        file
    }
}

fn observation(cell: &Cell, dated: &Dated, source: &str) -> Observation {
    let id = Some(cell.subject.id().to_owned());
    let (version, feature, header) = match cell.subject {
        Subject::Version(_) => (id, None, None),
        Subject::Feature(_) => (None, id, None),
        Subject::Header(_) => (None, None, id),
    };
    Observation {
        version,
        feature,
        header,
        model: cell.model.as_ref().map(|model| model.id.clone()),
        platform: cell.platform.id.to_owned(),
        is: if dated.is_accepted { Verdict::Accepted } else { Verdict::Refused },
        date: dated.day.clone(),
        source: Some(source.to_owned()),
    }
}
