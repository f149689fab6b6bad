//! What holds for many tools and fits no table, as lists of the labels `note.TOPIC.NAME`.

use super::labels::{english_keys, topics};
use super::markdown::{blocks, section, sources};
use super::options::Options;

pub fn notes(options: &Options) -> String {
    if let [topic] = options.topics[..] {
        return list(options, topic);
    }
    let topics = if options.topics.is_empty() { topics() } else { options.topics.clone() };
    blocks(topics.into_iter().map(|topic| {
        let title = options.say(&format!("topic.{topic}"));
        section(options.level.unwrap_or(3), &title, &list(options, topic))
    }))
}

pub fn list(options: &Options, topic: &str) -> String {
    let prefix = format!("note.{topic}.");
    let keys = english_keys().filter(|key| key.starts_with(&prefix));
    let items: String = keys.map(|key| format!("- {}\n", options.say(key))).collect();
    let urls = options.labels.get(&format!("source.{topic}")).unwrap_or_default();
    let urls: Vec<_> = urls.split_whitespace().collect();
    blocks([items, format!("{}: {}\n", options.say("sources"), sources(&urls))])
}
