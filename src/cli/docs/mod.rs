//! `toolspec docs`.

mod find;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::config::Config;
use super::terminal::{self, note, plain};
use super::{Failure, Outcome, Status, files};
use crate::docs::{self, Dialect, Options, Site, Table};
use crate::export;
use find::Found;

#[derive(clap::Args)]
pub struct DocsArgs {
    /// Markdown or MDX files, folders or globs, or one table's name [default: `docs.files` of toolspec.toml]
    #[arg(value_name = "PATH|TABLE")]
    pub files: Vec<PathBuf>,
    /// Change nothing; show a diff and exit with 1 if anything is stale
    #[arg(long)]
    pub check: bool,
    /// Print a language file with every label, to translate
    #[arg(long, conflicts_with_all = ["files", "check"])]
    pub labels: bool,
    /// The language. Like each flag below, it holds for every marker that does not set its own
    #[arg(long, value_name = "CODE")]
    pub lang: Option<String>,
    /// The level of the first heading, from 1 to 5
    #[arg(long, value_name = "N")]
    pub level: Option<String>,
    /// Only the tools that run there: server or client
    #[arg(long, value_name = "WHERE")]
    pub execution: Option<String>,
    /// Only these families, with commas between them
    #[arg(long)]
    pub family: Option<String>,
    /// Only the versions with one of these statuses: stable, beta, legacy, retired. For `betas` also
    /// current, deprecated, unneeded
    #[arg(long)]
    pub status: Option<String>,
    /// Only what this model is not known to refuse
    #[arg(long)]
    pub model: Option<String>,
    /// Only what this platform is not known to refuse, with its headers
    #[arg(long)]
    pub platform: Option<String>,
    /// Only the notes on these topics, with commas between them
    #[arg(long)]
    pub topic: Option<String>,
}

/// The flags that stand for markers' options.
struct Flags<'a> {
    site: &'a Site,
    given: Vec<(&'static str, &'a str)>,
    /// Those that have changed no table so far.
    unused: Vec<&'static str>,
}

impl<'a> Flags<'a> {
    fn of(args: &'a DocsArgs, site: &'a Site) -> Outcome<Self> {
        let flags = [
            ("lang", &args.lang),
            ("level", &args.level),
            ("execution", &args.execution),
            ("family", &args.family),
            ("status", &args.status),
            ("model", &args.model),
            ("platform", &args.platform),
            ("topic", &args.topic),
        ];
        let given: Vec<_> =
            flags.into_iter().filter_map(|(key, value)| Some((key, value.as_deref()?))).collect();
        Options::parse(&given, site).map_err(Failure::Message)?;
        Ok(Self { site, unused: given.iter().map(|(key, _)| *key).collect(), given })
    }

    /// The table, with each flag that it takes and that `own` does not set.
    fn render(&mut self, table: &Table, own: &[(&str, &str)]) -> Result<String, String> {
        let mut options = own.to_vec();
        for &(key, value) in &self.given {
            if table.takes(key, value).is_ok() && own.iter().all(|(set, _)| *set != key) {
                options.push((key, value));
                self.unused.retain(|unused| *unused != key);
            }
        }
        table.render(&options, self.site)
    }
}

/// A file, what it holds now, and what it should.
struct Page {
    path: PathBuf,
    old: String,
    new: String,
}

pub(super) fn run(args: &DocsArgs, config: Config, out: &mut dyn Write) -> Outcome {
    let site = site(&config)?;
    let mut flags = Flags::of(args, &site)?;
    if args.labels {
        let options = Options::parse(&flags.given, &site).map_err(Failure::Message)?;
        out.write_all(docs::template(&options.labels).as_bytes())?;
        return Ok(Status::Clean);
    }
    if let Some(table) = table_named_by(args)? {
        out.write_all(table.render(&flags.given, &site).map_err(Failure::Message)?.as_bytes())?;
        return Ok(Status::Clean);
    }
    // Whoever keeps an export publishes the rules' examples, and should hear of one that is wrong.
    let keeps_export = args.files.is_empty() && config.docs.export.is_some();
    // Every file is rendered before any is written, so that one bad marker changes nothing.
    let pages = if args.files.is_empty() {
        configured(config, &mut flags)?
    } else {
        marked_pages(Path::new(""), &args.files, &mut flags)?
    };
    for key in flags.unused {
        note(&format!("--{key} changes nothing: each marker sets its own, or does not take it"));
    }
    let mut status = Status::Clean;
    for page in pages.iter().filter(|page| page.old != page.new) {
        let name = files::name(&page.path);
        if args.check {
            status = Status::Faulty;
            super::diff::write(out, &name, &page.old, &page.new)?;
        } else {
            files::replace(&page.path, page.new.as_bytes())?;
            let _ = writeln!(io::stderr(), "wrote {}", plain(&name));
        }
    }
    if status == Status::Faulty {
        terminal::complain("the docs are stale; run `toolspec docs`");
    }
    if keeps_export {
        for fault in crate::check::stale_examples() {
            status = Status::Faulty;
            terminal::complain(&fault);
        }
    }
    Ok(status)
}

fn configured(config: Config, flags: &mut Flags<'_>) -> Outcome<Vec<Page>> {
    let Config { docs: wanted, folder, .. } = config;
    let mut pages = marked_pages(&folder, &wanted.files, flags)?;
    let generated: [(_, &dyn Fn() -> String); 3] = [
        (wanted.page, &|| docs::page(&flags.site.observations)),
        (wanted.export, &|| export::pretty(export::registry())),
        (wanted.schema, &|| export::pretty(export::tools_schema())),
    ];
    for (path, render) in generated {
        let Some(path) = path.map(|path| folder.join(path)) else { continue };
        let old = fs::read_to_string(&path).unwrap_or_default();
        // A checkout on Windows may have changed the line ends, which is not staleness.
        let new = if old.contains("\r\n") {
            render().replace("\r\n", "\n").replace('\n', "\r\n")
        } else {
            render()
        };
        pages.push(Page { path, old, new });
    }
    if pages.is_empty() && wanted.files.is_empty() {
        return Err(Failure::Message(
            "name Markdown files or a table, or set `docs.files` in toolspec.toml".to_owned(),
        ));
    }
    Ok(pages)
}

fn site(config: &Config) -> Outcome<Site> {
    let observations = Rc::new(config.options.observations.clone());
    let mut site = Site { observations, ..Site::default() };
    for (language, path) in &config.docs.languages {
        let path = config.folder.join(path);
        let labels = docs::read_language(&files::read_text(&path)?);
        let labels = labels.map_err(|error| Failure::at(files::name(&path), error))?;
        site.languages.insert(language.clone(), labels);
    }
    Ok(site)
}

/// The table to print, if the one argument is a bare word and no file.
fn table_named_by(args: &DocsArgs) -> Outcome<Option<&'static Table>> {
    let [path] = args.files.as_slice() else { return Ok(None) };
    let name = path.to_string_lossy();
    if path.is_file() || !name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_') {
        return Ok(None);
    }
    match Table::named(&name) {
        Ok(table) if !path.is_dir() => Ok(Some(table)),
        // Printing checks nothing, so `--check` means the folder.
        Ok(table) if !args.check => {
            note(&format!("this is the table `{name}`; for the folder, write `./{name}`"));
            Ok(Some(table))
        }
        Err(unknown) if !path.is_dir() => Err(Failure::Message(unknown)),
        _ => Ok(None),
    }
}

/// The Markdown files that these paths, relative to `folder`, stand for.
fn marked_pages(folder: &Path, paths: &[PathBuf], flags: &mut Flags<'_>) -> Outcome<Vec<Page>> {
    let mut pages: Vec<Page> = Vec::new();
    for written in paths {
        let Found { paths, is_search } = find::files(folder, written)?;
        let mut has_marker = false;
        for path in paths {
            if is_search && !find::mentions_toolspec(&path)? {
                continue;
            }
            let Some(page) = marked_page(path, flags)? else { continue };
            has_marker = true;
            if pages.iter().all(|earlier| earlier.path != page.path) {
                pages.push(page);
            }
        }
        if !has_marker {
            let marker = match dialect(written) {
                Dialect::Mdx => "{/* toolspec:NAME */}",
                Dialect::Markdown => "<!-- toolspec:NAME -->",
            };
            note(&format!("{} has no `{marker}` marker", files::name(&folder.join(written))));
        }
    }
    Ok(pages)
}

fn dialect(path: &Path) -> Dialect {
    let is_mdx = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("mdx"));
    if is_mdx { Dialect::Mdx } else { Dialect::Markdown }
}

/// `None` if the file has no marker.
fn marked_page(path: PathBuf, flags: &mut Flags<'_>) -> Outcome<Option<Page>> {
    let name = files::name(&path);
    let old = fs::read_to_string(&path).map_err(|error| Failure::at(&name, error))?;
    let new = docs::rewrite(&old, dialect(&path), |wanted| {
        flags.render(Table::named(wanted.table)?, &wanted.options)
    })
    .map_err(|fault| Failure::at(format!("{name}:{}", fault.line), fault.message))?;
    Ok(new.map(|new| Page { path, old, new }))
}
