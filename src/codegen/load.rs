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
        observed: observed?,
        topics: topics?,
        families: families?,
        rules: rules?,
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
                self.findings.dangling(&At::file(path), "spec file", path, &self.places);
            }
        }
    }

    /// A file that a stored spec may lack.
    fn optional<T: DeserializeOwned + Default>(&mut self, path: &'static str) -> Option<(At, T)> {
        if self.file(path).is_some() {
            return self.one(path);
        }
        self.places.push(path);
        Some((At::file(path), T::default()))
    }

    fn one<T: DeserializeOwned>(&mut self, path: &'static str) -> Option<(At, T)> {
        let (at, text) = (At::file(path), self.required_text(path)?);
        let parsed = parse(&at, &text, self.findings)?;
        Some((at, parsed))
    }

    fn file(&self, path: &str) -> Option<&File> {
        self.files.iter().copied().find(|file| file.path == path)
    }

    fn required_text(&mut self, path: &'static str) -> Option<String> {
        self.places.push(path);
        let Some(file) = self.file(path) else {
            self.findings.add(&At::file(path), "the file is missing");
            return None;
        };
        Some(without_retired_keys(path, &file.text).unwrap_or(file.text.clone()))
    }

    /// The files of a folder.
    fn all<T: DeserializeOwned>(&mut self, folder: &'static str) -> Option<Vec<(At, T)>> {
        self.places.push(folder);
        let (mut all, mut is_whole) = (Vec::new(), true);
        for file in &self.files {
            if file.path.starts_with(folder) {
                let at = At::file(&file.path);
                match parse(&at, &file.text, self.findings) {
                    Some(parsed) => all.push((at, parsed)),
                    None => is_whole = false,
                }
            }
        }
        is_whole.then_some(all)
    }
}

fn parse<T: DeserializeOwned>(at: &At, text: &str, findings: &mut Findings) -> Option<T> {
    let mut text = well_formed(at, text, findings)?;
    // Serde stops at the first fault. Correcting each typo in a copy brings out the rest.
    for _ in 0..MAX_TYPOS_PER_FILE {
        match serde_yaml::from_str(&text) {
            Ok(parsed) => return Some(parsed),
            Err(error) => text = corrected(at, text, &error, findings)?,
        }
    }
    None
}

/// The text less a byte order mark, if it is YAML.
fn well_formed(at: &At, text: &str, findings: &mut Findings) -> Option<String> {
    let text = text.trim_start_matches('\u{feff}');
    // Typed maps keep the last of two equal keys; only the untyped one objects.
    if let Err(error) = serde_yaml::from_str::<serde_yaml::Value>(text) {
        findings.add(at, error);
        return None;
    }
    Some(text.to_owned())
}

/// Reports the error. If it is about a typo, gives the text without that.
fn corrected(
    at: &At,
    mut text: String,
    error: &serde_yaml::Error,
    findings: &mut Findings,
) -> Option<String> {
    let message = error.to_string();
    let Some((place, typo, meant)) = typo_in(&message) else {
        findings.add(at, &message);
        return None;
    };
    let (line, start) = error.location().map_or((1, 0), |at| (at.line(), at.index()));
    findings
        .add(at, format!("{place}unknown word `{typo}` at line {line}; did you mean `{meant}`?"));
    let start = start + text.get(start..)?.find(typo)?;
    text.replace_range(start..start + typo.len(), meant);
    Some(text)
}

/// The key path, the wrong word and the closest right one, from serde's "unknown field" message.
fn typo_in(message: &str) -> Option<(&str, &str, &str)> {
    let (place, rest) =
        message.split_once("unknown field ").or_else(|| message.split_once("unknown variant "))?;
    let quoted: Vec<&str> = rest.split('`').skip(1).step_by(2).collect();
    let (typo, known) = quoted.split_first()?;
    Some((place, typo, closest(typo, known)?))
}
