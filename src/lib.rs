//! The tools of Anthropic's Messages API as data.

pub mod registry;
