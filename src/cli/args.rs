//! The flags of the commands that read requests or query the registry.

use std::path::PathBuf;

use crate::registry::{self, Endpoint, Execution, Family, Platform, Status};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

/// A parser that takes the word of one of `all`, and lists the words in `--help`.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    word: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let mut words = Vec::new();
    for &item in all {
        words.push(word(item));
    }
    PossibleValuesParser::new(words).try_map(move |text| {
        all.iter().copied().find(|item| word(*item) == text).ok_or("not a possible value")
    })
}

pub fn platform() -> impl TypedValueParser<Value = &'static Platform> {
    one_of(registry::platforms(), |platform| platform.id)
}

fn endpoint() -> impl TypedValueParser<Value = &'static Endpoint> {
    one_of(registry::endpoints(), |endpoint| endpoint.id)
}

fn family() -> impl TypedValueParser<Value = &'static Family> {
    one_of(registry::families(), |family| family.id)
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Human,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum CheckFormat {
    Human,
    /// One line per request
    Json,
    /// Annotations for GitHub Actions
    Github,
    /// SARIF 2.1.0
    Sarif,
}

#[derive(Args)]
pub struct Output {
    /// Output for people or for programs
    #[arg(long, value_enum, default_value = "human")]
    pub format: Format,
}

#[derive(Args)]
pub struct Place {
    /// The model, by any of its ids
    #[arg(long)]
    pub model: Option<String>,
    /// The platform [default: the one that the request shows, or anthropic]
    #[arg(long, value_parser = platform())]
    pub platform: Option<&'static Platform>,
}

#[derive(Args)]
pub struct Target {
    #[command(flatten)]
    pub place: Place,
    /// An `anthropic-beta` value that is sent; may be repeated
    #[arg(long = "beta", value_name = "HEADER")]
    pub betas: Vec<String>,
    /// No beta header is sent, so a needed one is an error
    #[arg(long, conflicts_with = "betas")]
    pub no_betas: bool,
    /// The `anthropic-version` header that is sent; without it, what depends on it is not checked
    #[arg(long, value_name = "DATE")]
    pub api_version: Option<String>,
    /// Where the body is sent; with it, a missing `model` or `max_tokens` is an error
    #[arg(long, value_parser = endpoint())]
    pub endpoint: Option<&'static Endpoint>,
}

impl Target {
    pub fn gives_betas(&self) -> bool {
        self.no_betas || !self.betas.is_empty()
    }
}

#[derive(Args)]
#[command(next_help_heading = "MCP listings")]
pub struct ListingArgs {
    /// Check the tools as a client that sets `strict` on each would send them
    #[arg(long)]
    pub strict: bool,
    /// What the client puts ahead of each name; `{server}` is the file's name without its ending
    #[arg(long, value_name = "TEXT")]
    pub prefix: Option<String>,
    /// Check all the listings as one list, as a client of several servers sends them
    #[arg(long)]
    pub merge: bool,
}

#[derive(Args)]
pub struct CheckArgs {
    /// Requests, curl commands, tools, MCP listings, batches, logs, HAR files, VCR cassettes, or folders of them;
    /// `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub target: Target,
    /// The form of the output
    #[arg(long, value_enum, default_value = "human")]
    pub format: CheckFormat,
    /// Exit with 1 on a warning too
    #[arg(long)]
    pub deny_warnings: bool,
    #[command(flatten)]
    pub listing: ListingArgs,
}

#[derive(Args)]
pub struct FixArgs {
    /// What `check` takes, but no recording or folder; several need --diff or --write
    #[arg(value_name = "FILE", default_value = "-")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub target: Target,
    /// Also make the fixes that change behaviour
    #[arg(long = "unsafe")]
    pub allow_unsafe: bool,
    /// Carry the request over to this model
    #[arg(long, value_name = "MODEL")]
    pub to_model: Option<String>,
    /// Carry the request over to this platform
    #[arg(long, value_name = "PLATFORM", value_parser = platform())]
    pub to_platform: Option<&'static Platform>,
    /// Print a diff, not the request
    #[arg(long)]
    pub diff: bool,
    /// Replace the file, atomically
    #[arg(long, conflicts_with = "diff")]
    pub write: bool,
    /// The form of the report on standard error
    #[arg(long, value_enum, default_value = "human")]
    pub format: Format,
    /// Exit with 1 on a warning too
    #[arg(long)]
    pub deny_warnings: bool,
}

#[derive(Args)]
pub struct CacheArgs {
    /// A request
    pub first: PathBuf,
    /// The request that follows it
    pub second: Option<PathBuf>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct ListArgs {
    /// Only this family
    #[arg(long, value_parser = family())]
    pub family: Option<&'static Family>,
    /// Only the tools that run there
    #[arg(long, value_parser = one_of(Execution::ALL, Execution::as_str))]
    pub execution: Option<Execution>,
    /// Only the versions with this status
    #[arg(long, value_parser = one_of(Status::ALL, Status::as_str))]
    pub status: Option<Status>,
    /// Only the versions with this capability; may be repeated
    #[arg(long = "capability", value_name = "NAME")]
    pub capabilities: Vec<String>,
    #[command(flatten)]
    pub place: Place,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct ShowArgs {
    /// A tool's `type`, or a model, by any of their names
    #[arg(value_name = "TYPE|MODEL")]
    pub name: String,
    #[command(flatten)]
    pub place: Place,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct ResolveArgs {
    /// The family of tools
    #[arg(value_parser = family())]
    pub family: &'static Family,
    /// A capability that the version must have; may be repeated
    #[arg(long = "capability", value_name = "NAME")]
    pub capabilities: Vec<String>,
    #[command(flatten)]
    pub place: Place,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct BetasArgs {
    /// What `check` takes
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub target: Target,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub listing: ListingArgs,
}
