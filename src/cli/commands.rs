//! The commands, with their help.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::args::{BetasArgs, CacheArgs, CheckArgs, FixArgs, ListArgs, ResolveArgs, ShowArgs};
use super::docs::DocsArgs;
use super::explain::ExplainArgs;
use super::export::{DiffArgs, ExportArgs};

/// The tools of Anthropic's Messages API as data: query them, and check and repair requests offline.
///
/// Examples:
///   toolspec check request.json
///   toolspec fix --to-model claude-opus-5-5 --diff request.json
///   toolspec resolve computer --model claude-sonnet-4-6 --platform bedrock
///   toolspec explain strict-open-object
///
/// Exit status: 0 no error, 1 at least one error (or stale docs), 2 could not run.
#[derive(Parser)]
#[command(name = "toolspec", verbatim_doc_comment)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Read this file, not the nearest toolspec.toml
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Say whether the service would refuse a request, and why
    ///
    /// Examples:
    ///   toolspec check request.json
    ///   toolspec check --platform vertex --model claude-opus-4-8 --no-betas body.json
    ///   toolspec check --format github --deny-warnings tools.json
    ///   toolspec check --strict --merge --prefix 'mcp__{server}__' github.json slack.json
    ///   toolspec check session.har tests/cassettes
    ///   zcat log.jsonl.gz | toolspec check --format json
    #[command(verbatim_doc_comment)]
    Check(CheckArgs),
    /// Repair a request, or carry it over to another model or platform
    ///
    /// Examples:
    ///   toolspec fix request.json > fixed.json
    ///   toolspec fix --unsafe --diff request.json
    ///   toolspec fix --to-platform bedrock --to-model claude-opus-4-8 --write request.json
    #[command(verbatim_doc_comment)]
    Fix(FixArgs),
    /// Check or repair requests on their way to the API
    ///
    /// Examples:
    ///   toolspec proxy --mode retry
    ///   ANTHROPIC_BASE_URL=http://127.0.0.1:8787 your-application
    #[command(verbatim_doc_comment)]
    Proxy(super::proxy::Args),
    /// Run a command behind a proxy that repairs what the service refuses
    ///
    /// Example:
    ///   toolspec run -- python agent.py
    #[command(verbatim_doc_comment)]
    Run(super::run::Args),
    /// Turn recorded answers of the service into observations
    ///
    /// Example:
    ///   toolspec observe traffic.har > observed.yaml
    #[command(verbatim_doc_comment)]
    Observe(super::observe::Args),
    /// Ask the service what it takes, and record its answers; this spends money
    ///
    /// Examples:
    ///   toolspec probe --model claude-opus-5-5 --out probes.har
    ///   toolspec probe --model claude-opus-5-5 --out probes.har --yes
    #[command(verbatim_doc_comment)]
    Probe(super::probe::Args),
    /// Show a request's cached prefix, or whether it survives the change to a second request
    ///
    /// Example:
    ///   toolspec cache turn-1.json turn-2.json
    #[command(verbatim_doc_comment)]
    Cache(CacheArgs),
    /// List tool versions
    ///
    /// Example:
    ///   toolspec list --execution server --model claude-haiku-4-5
    #[command(verbatim_doc_comment)]
    List(ListArgs),
    /// Show a tool version's fields and support, or a model's settings, limits and tools
    ///
    /// Examples:
    ///   toolspec show claude-opus-4-8 --platform bedrock
    ///   toolspec show web_search_20260318 --model claude-opus-4-8 --platform vertex
    #[command(verbatim_doc_comment)]
    Show(ShowArgs),
    /// Pick the version of a family to use, with its headers and a minimal entry
    ///
    /// Example:
    ///   toolspec resolve web_fetch --model claude-opus-4-8 --capability cache-bypass
    #[command(verbatim_doc_comment)]
    Resolve(ResolveArgs),
    /// List the beta headers that requests need, or without a file, all that are known
    ///
    /// Example:
    ///   toolspec betas --platform bedrock body.json
    #[command(verbatim_doc_comment)]
    Betas(BetasArgs),
    /// Explain an error message of the service, or a rule, or list the rules
    ///
    /// Examples:
    ///   toolspec explain --error "tools.31.custom.name: String should match pattern" --request body.json
    ///   toolspec explain cache-ttl-order
    #[command(verbatim_doc_comment)]
    Explain(ExplainArgs),
    /// Rewrite the tables between markers in Markdown files, or print one table
    ///
    /// Examples:
    ///   toolspec docs --check
    ///   toolspec docs README.md
    ///   toolspec docs tools --lang ko
    ///   toolspec docs reference --family web_search
    ///
    /// A table stands between `<!-- toolspec:NAME -->` and `<!-- /toolspec -->`.
    /// In MDX, it stands between `{/* toolspec:NAME */}` and `{/* /toolspec */}`.
    #[command(verbatim_doc_comment)]
    Docs(DocsArgs),
    /// Print the whole registry as JSON
    Export(ExportArgs),
    /// Say what changed between two exports, and what of it could break a user
    ///
    /// Example:
    ///   toolspec diff registry-of-last-release.json
    #[command(verbatim_doc_comment)]
    Diff(DiffArgs),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}
