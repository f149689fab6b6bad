//! Reads the spec's files and checks their shape.

use std::{fs, io, path::Path};

use serde::de::DeserializeOwned;

use super::findings::{At, Finding, Findings, closest};
use super::migrate::{migrate, without_retired_keys};
use super::spec::Spec;

/// A YAML file, with its path below `spec/`.
#[derive(Debug, Clone)]
pub struct File {
    pub path: String,
    pub text: String,
}

const MAX_TYPOS_PER_FILE: usize = 20;

/// Reads every YAML file at or below `root`.
pub fn read(root: &Path) -> Result<Vec<File>, Vec<Finding>> {
    let mut files = Vec::new();
    let mut pending = vec![String::new()];
    while let Some(path) = pending.pop() {
        let mut visit = || -> io::Result<()> {
            let full = root.join(&path);
            if full.is_dir() {
                for entry in fs::read_dir(full)? {
                    let name = entry?.file_name().to_string_lossy().into_owned();
                    if !name.starts_with('.') {
                        pending.push(format!("{path}/{name}").trim_start_matches('/').to_owned());
                    }
                }
            } else if path.ends_with(".yaml") || path.ends_with(".yml") {
                files.push(File { path: path.clone(), text: fs::read_to_string(full)? });
            }
            Ok(())
        };
        visit().map_err(|error| vec![Finding::new(&At::file(&path), error)])?;
    }
    Ok(files)
}

/// Parses every file. Gives nothing if one is unreadable, since its names would seem to dangle.
pub fn load(files: &[File], findings: &mut Findings) -> Option<Spec> {
    let mut files: Vec<&File> = files.iter().collect();
    files.sort_by_key(|file| &file.path);
    let mut loader = Loader { files, findings, places: Vec::new() };
    let (meta, platforms) = (loader.one("meta.yaml"), loader.one("platforms.yaml"));
    let (models, betas) = (loader.one("models.yaml"), loader.one("betas.yaml"));
    let (features, properties) = (loader.one("features.yaml"), loader.one("properties.yaml"));
    let (request, disagreements) = (loader.one("request.yaml"), loader.one("disagreements.yaml"));
    let (api, http) = (loader.optional("api.yaml"), loader.optional("http.yaml"));
    let (refusals, topics) = (loader.optional("refusals.yaml"), loader.all("request/"));
    let (families, rules) = (loader.all("tools/"), loader.all("rules/"));
    let (types, locales) = (loader.optional("types.yaml"), loader.all("locales/"));
    let (words, observed) = (loader.optional("words.yaml"), loader.all("observed/"));
    // `src/collect/` reads this one for itself.
    loader.places.push("probes.yaml");
    loader.report_unread();
    let mut spec = Spec {
        meta: meta?,
        platforms: platforms?,
        models: models?,
        betas: betas?,
        features: features?,
        properties: properties?,
        request: request?,
        disagreements: disagreements?,
        api: api?,
        http: http?,
        types: types?,
        words: words?,
        refusals: refusals?,
        observed: observed?.into_iter().map(|(at, _, file)| (at, file)).collect(),
        topics: topics?.into_iter().map(|(at, _, file)| (at, file)).collect(),
        families: families?.into_iter().map(|(at, _, file)| (at, file)).collect(),
        rules: rules?.into_iter().map(|(at, _, file)| (at, file)).collect(),
        locales: locales?,
    };
    migrate(&mut spec);
    Some(spec)
}

struct Loader<'a> {
    files: Vec<&'a File>,
    findings: &'a mut Findings,
    /// The files and folders that were asked for.
    places: Vec<&'static str>,
}

impl Loader<'_> {
    fn report_unread(&mut self) {
        for File { path, .. } in &self.files {
            let holds = |place: &&str| place.ends_with('/') && path.starts_with(place);
            if !self.places.iter().any(|place| place == path || holds(place)) {
                self.findings.dangling(&At::file(path), "spec file", path, self.places.clone());
            }
        }
    }

    /// A file that a stored spec may lack.
    fn optional<T: DeserializeOwned + Default>(&mut self, path: &'static str) -> Option<(At, T)> {
        if self.files.iter().any(|file| file.path == path) {
            return self.one(path);
        }
        self.places.push(path);
        Some((At::file(path), T::default()))
    }

    fn one<T: DeserializeOwned>(&mut self, path: &'static str) -> Option<(At, T)> {
        self.places.push(path);
        let at = At::file(path);
        let Some(file) = self.files.iter().find(|file| file.path == path) else {
            self.findings.add(&at, "the file is missing");
            return None;
        };
        let migrated = without_retired_keys(path, &file.text);
        let text = migrated.as_ref().unwrap_or(&file.text);
        parse(&at, text, self.findings).map(|parsed| (at, parsed))
    }

    /// The files of a folder, each with its name less the extension.
    fn all<T: DeserializeOwned>(&mut self, folder: &'static str) -> Option<Vec<(At, String, T)>> {
        self.places.push(folder);
        let parsed: Vec<_> = (self.files.iter())
            .filter_map(|file| Some((file, file.path.strip_prefix(folder)?.split('.').next()?)))
            .map(|(file, stem)| {
                let at = At::file(&file.path);
                parse(&at, &file.text, self.findings).map(|parsed| (at, stem.to_owned(), parsed))
            })
            .collect();
        parsed.into_iter().collect()
    }
}

fn parse<T: DeserializeOwned>(at: &At, text: &str, findings: &mut Findings) -> Option<T> {
    let mut text = text.trim_start_matches('\u{feff}').to_owned();
    // Typed maps keep the last of two equal keys; only the untyped one objects.
    if let Err(error) = serde_yaml::from_str::<serde_yaml::Value>(&text) {
        findings.add(at, error);
        return None;
    }
    // Serde stops at the first fault. Correcting each typo in a copy brings out the rest.
    for _ in 0..MAX_TYPOS_PER_FILE {
        let error = match serde_yaml::from_str(&text) {
            Ok(parsed) => return Some(parsed),
            Err(error) => error,
        };
        let message = error.to_string();
        let Some((place, typo, meant)) = typo_in(&message) else {
            findings.add(at, &message);
            return None;
        };
        let (line, start) = error.location().map_or((1, 0), |at| (at.line(), at.index()));
        findings.add(
            at,
            format!("{place}unknown word `{typo}` at line {line}; did you mean `{meant}`?"),
        );
        let start = start + text.get(start..)?.find(typo)?;
        text.replace_range(start..start + typo.len(), meant);
    }
    None
}

/// The key path, the wrong word and the closest right one, from serde's "unknown field" message.
fn typo_in(message: &str) -> Option<(&str, &str, &str)> {
    let (place, rest) =
        message.split_once("unknown field ").or_else(|| message.split_once("unknown variant "))?;
    let mut quoted = rest.split('`').skip(1).step_by(2);
    let typo = quoted.next()?;
    Some((place, typo, closest(typo, quoted)?))
}
