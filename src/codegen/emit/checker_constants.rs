//! The constants that the checker's code names, and that are no part of the public registry.

use super::super::records::{Table, constant_name};
use super::super::resolve::Registry;
use super::super::spec::Words;
use super::constants::{constant, constant_ident, module};
use super::tokens::is_keyword;

pub fn emit(registry: &Registry) -> String {
    let rules =
        module("rules", "rule", Table::Rule, &registry.rules, |it| (&it.id, it.summary.clone()));
    let mut shapes = String::new();
    for (name, id) in &registry.named_shapes {
        shapes += &constant(name, &id.link(), name);
    }
    let (capabilities, params, words) = (capabilities(registry), params(registry), words(registry));
    format!(
        "{rules}
        pub mod capabilities {{ {capabilities} }}
        pub mod shapes {{ use super::*; {shapes} }}
        pub mod params {{ {params} }}
        pub mod words {{ {words} }}\n"
    )
}

/// A name that is a keyword of Rust gets an underscore.
fn module_ident(name: &str) -> String {
    let name = constant_name(name).to_lowercase();
    if is_keyword(&name) { name + "_" } else { name }
}

fn capabilities(registry: &Registry) -> String {
    let mut text = String::new();
    for family in registry.families.iter().filter(|family| !family.capabilities.is_empty()) {
        text += &format!("/// Those of the `{}` family.\n", family.id);
        text += &format!("pub mod {} {{ use super::super::*;\n", module_ident(&family.id));
        for (name, capability) in &registry.capabilities {
            if let Some(link) = family.capabilities.iter().find(|link| link.1 == *name) {
                text += &constant(&capability.id, link, &capability.summary);
            }
        }
        text += "}\n";
    }
    text
}

fn word_list(name: &str, words: &[String]) -> String {
    format!("pub const {}: &[&str] = &{words:?};\n", constant_ident(name))
}

fn params(registry: &Registry) -> String {
    let mut text = String::new();
    for list in &registry.request_lists {
        text += &word_list(&list.name, &list.words);
    }
    for rule in &registry.rules {
        for list in &rule.lists {
            text += &word_list(&format!("{}_{}", rule.id, list.name), &list.words);
        }
        for limit in &rule.limits {
            let name = constant_ident(&format!("{}_{}", rule.id, limit.name));
            text += &format!("pub const {name}: usize = {};\n", limit.value);
        }
    }
    text
}

fn words(registry: &Registry) -> String {
    let mut text = String::new();
    for (group, meanings) in &registry.words {
        text += &format!("pub mod {} {{\n", module_ident(group));
        for (meaning, words) in meanings {
            text += &match words {
                Words::Many(words) => word_list(meaning, words),
                Words::One(word) => {
                    format!("pub const {}: &str = {word:?};\n", constant_ident(meaning))
                }
            };
        }
        text += "}\n";
    }
    text
}
