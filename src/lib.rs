//! The tools of Anthropic's Messages API as data: query their versions, and check and repair
//! requests offline.
//!
//! | Module | Feature | Use it to |
//! | --- | --- | --- |
//! | [`registry`] | always | look up versions, fields, headers and platforms, and what a model takes |
//! | `tools` | `tools` | build, read and write entries of `tools`, and match on a call's input |
//! | `check` | `check` | learn whether the service would refuse a request, and why |
//! | `fix` | `check` | repair a request, or retarget it to another model or platform |
//! | `explain` | `check` | find the cause of an error that the service has already sent |
//! | `guard` | `check` | judge and repair one HTTP exchange, in a client or a gateway |
//! | `calls` | `check` | route the model's tool calls and answer them |
//! | `cache` | `check` | see what a change to `tools` costs the prompt cache |
//! | `config` | `config` | read `toolspec.toml` |
//! | `export` | `export` | get the registry as JSON, and compare two exports |
//!
//! The default features build the `toolspec` command, and `proxy` adds its server. A library
//! wants `default-features = false`, with the features above for more than the registry. With
//! `serde`, the registry's records and words can stand in a configuration struct.
//!
//! Types, rule names and JSON shapes follow semver. A fact may be corrected in any release.
//! This project is not affiliated with Anthropic.

pub mod registry;

#[cfg(feature = "bindings")]
#[doc(hidden)]
pub mod bindings;
#[cfg(feature = "check")]
pub mod cache;
#[cfg(feature = "check")]
pub mod calls;
#[cfg(feature = "check")]
pub mod check;
// Public only for `main.rs` and the Python package, which installs the same command.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod collect;
#[cfg(feature = "config")]
pub mod config;
#[cfg(feature = "cli")]
mod docs;
#[cfg(feature = "check")]
pub mod explain;
#[cfg(feature = "export")]
pub mod export;
#[cfg(feature = "check")]
pub mod fix;
#[cfg(feature = "check")]
pub mod guard;
#[cfg(feature = "check")]
mod json;
#[cfg(feature = "pasted")]
mod pasted;
#[cfg(feature = "proxy")]
mod proxy;
#[cfg(feature = "check")]
mod request;
#[cfg(feature = "check")]
mod text;
#[cfg(feature = "tools")]
pub mod tools;

/// Runs the code in the README and the guides.
#[cfg(all(doctest, feature = "check", feature = "tools"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/guides/crate.md")]
#[doc = include_str!("../docs/guides/gateway.md")]
#[doc = include_str!("../docs/guides/registry.md")]
struct Guides;

/// Runs the code of the released manual.
#[cfg(all(doctest, feature = "check", feature = "tools"))]
#[doc = include_str!("../tests/released/rust.md")]
struct ReleasedManual;
