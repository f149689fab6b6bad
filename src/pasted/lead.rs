//! What may stand ahead of a command on its line.

const PROMPT_SIGNS: [char; 5] = ['$', '%', '>', '#', '❯'];
/// Words that run the command which follows them.
const RUNNERS: [&str; 6] = ["time", "timeout", "env", "sudo", "command", "exec"];

/// Whether the next word is a command: after a prompt, variables, a word like `time`, or `name=$(`.
pub fn leads_to_command(before: &str) -> bool {
    if before.trim_start().starts_with('#') {
        return false;
    }
    if before.ends_with("=$(") {
        return true;
    }
    let after_prompt = before.split_once(PROMPT_SIGNS).filter(|(prompt, _)| is_prompt(prompt));
    is_preamble(before)
        || after_prompt.is_some_and(|(_, rest)| is_preamble(rest.trim_start_matches(PROMPT_SIGNS)))
}

/// A sign alone, or one after a user or a path. Prose and quoted text are neither.
fn is_prompt(text: &str) -> bool {
    let names_place = text.contains(['@', '~', '\\']) && !text.contains(['"', '\'', '{']);
    text.trim().is_empty() || names_place
}

fn is_preamble(text: &str) -> bool {
    let Some(words) = shlex::split(text) else { return false };
    let is_runner = |word: &String| RUNNERS.contains(&word.as_str());
    let has_runner = words.iter().any(is_runner);
    let is_argument = |word: &str| word.starts_with(|c: char| c == '-' || c.is_ascii_digit());
    let ends_word = text.is_empty() || text.ends_with([' ', '\t']);
    ends_word
        && words
            .iter()
            .all(|word| is_assignment(word) || is_runner(word) || has_runner && is_argument(word))
}

fn is_assignment(word: &str) -> bool {
    let is_name = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    word.split_once('=').is_some_and(|(name, _)| is_name(name))
}
