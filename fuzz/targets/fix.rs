//! Whatever can be checked can be fixed and retargeted, within the laws that one input can show.

#![no_main]

#[path = "../../tests/support/laws.rs"]
mod laws;

use toolspec::check::Checker;
use toolspec::registry;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let checker = Checker::default();
    if checker.check(text).is_err() {
        return;
    }
    let allow_unsafe = !text.len().is_multiple_of(4);
    laws::fix_and_verify(text, &checker, allow_unsafe);

    let (models, platforms) = (registry::models(), registry::platforms());
    let mut options = laws::fix_options(allow_unsafe);
    options.to_model = Some(models[text.len() % models.len()].id.to_owned());
    options.to_platform = Some(platforms[text.len() % platforms.len()]);
    laws::retarget_and_verify(text, &options);
});
