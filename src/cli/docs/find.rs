//! The Markdown files that a path, a folder or a glob stands for.

use std::ffi::OsStr;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};
use walkdir::{DirEntry, WalkDir};

use super::super::{Failure, Outcome, files};

const EXTENSIONS: [&str; 3] = ["md", "mdx", "markdown"];
const PACKAGES: &str = "node_modules";

pub struct Found {
    pub paths: Vec<PathBuf>,
    /// They were not named one by one, so most may have nothing to do with us.
    pub is_search: bool,
}

/// A path that exists is no glob, since a page may be named `[slug].mdx`.
pub(super) fn files(folder: &Path, written: &Path) -> Outcome<Found> {
    let path = folder.join(written);
    let paths = if path.is_dir() {
        under(&path)?
    } else if !path.exists() && written.to_string_lossy().contains(['*', '?', '[']) {
        matching(folder, written)?
    } else {
        return Ok(Found { paths: vec![path], is_search: false });
    };
    if paths.is_empty() {
        return Err(Failure::at(files::name(&path), "no Markdown or MDX file is there"));
    }
    Ok(Found { paths, is_search: true })
}

/// Whether the file could have a marker. It lets a search pass over files in other encodings.
pub(super) fn mentions_toolspec(path: &Path) -> Outcome<bool> {
    let mut bytes = Vec::new();
    let read = fs::File::open(path).and_then(|file| files::decode(file).read_to_end(&mut bytes));
    read.map_err(|error| Failure::at(files::name(path), error))?;
    Ok(String::from_utf8_lossy(&bytes).to_ascii_lowercase().contains("toolspec"))
}

fn is_markdown(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    path.is_file() && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

fn under(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let is_own = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == PACKAGES)
    };
    let mut paths = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_own) {
        paths.push(entry.map_err(|error| Failure::at(files::name(folder), error))?.into_path());
    }
    paths.retain(|path| is_markdown(path));
    Ok(paths)
}

fn matching(folder: &Path, written: &Path) -> Outcome<Vec<PathBuf>> {
    let name = files::name(written);
    let mut pattern = Path::new(&Pattern::escape(&folder.to_string_lossy())).join(written);
    // To the library, a last `**` stands for folders alone.
    if pattern.ends_with("**") {
        pattern.push("*");
    }
    let options = MatchOptions { require_literal_leading_dot: true, ..MatchOptions::new() };
    let matches = glob::glob_with(&pattern.to_string_lossy(), options);
    let matches =
        matches.map_err(|error| Failure::at(&name, format!("not a glob: {}", error.msg)))?;
    let mut paths: Vec<_> =
        matches.collect::<Result<_, _>>().map_err(|error| Failure::at(&name, error))?;
    // A wildcard does not lead into installed packages.
    let depth_in_packages =
        |path: &Path| path.iter().filter(|it| *it == OsStr::new(PACKAGES)).count();
    paths
        .retain(|path| is_markdown(path) && depth_in_packages(path) == depth_in_packages(&pattern));
    Ok(paths)
}
