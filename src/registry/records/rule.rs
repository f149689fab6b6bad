//! The checker's rules, as data.

use super::*;

vocabulary! {
    /// How sure a finding is to matter. Later variants are graver.
    pub enum Severity {
        /// Something to know.
        Note = "note",
        /// The sources conflict, the model is retired, or the registry may be out of date.
        Warning = "warning",
        /// The service is documented, recorded or reported to refuse this.
        Error = "error",
    }

    /// Which callers a constraint asks an entry to have.
    pub(crate) enum Callers {
        /// `allowed_callers` is given.
        Listed = "listed",
        /// Code may call it, if only by default.
        Code = "code",
        /// `allowed_callers` lists code.
        ListedCode = "listed-code",
        /// Both the model and code may call it.
        DirectAndCode = "direct-and-code",
        /// `allowed_callers` lists a legacy caller.
        Legacy = "legacy",
    }
}

identified! {
    /// One thing that the checker looks for.
    pub struct Rule {
        /// Its name.
        pub id: &'static str,
        /// The title of its group.
        pub group: &'static str,
        /// Its severity. A finding that the sources leave in doubt has a lower one.
        pub severity: Severity,
        /// It rests on the registry's lists being complete, so it only warns of a request that may be newer.
        pub ages: bool,
        /// One sentence that states the fault.
        pub summary: &'static str,
        /// Why, and where the rule ends.
        pub explanation: &'static str,
        /// The versions that it is particular to; none if it is general.
        pub concerns: &'static [&'static ToolVersion],
        /// What to write instead.
        pub help: Option<&'static str>,
        /// The service's wording of the refusal, as patterns in which `*` stands for any text.
        pub service_says: &'static [&'static str],
        /// The numbers that it enforces.
        pub limits: &'static [Limit],
        /// The keywords, types or keys that it concerns.
        pub lists: &'static [WordList],
        pub(crate) constraint: Option<Constraint>,
        pub(crate) conditions: &'static [Condition],
        pub(crate) only_for: Option<Scope>,
        /// The fix of its findings, if it has no conditions; those have their own.
        pub(crate) fix: Option<RuleFix>,
        /// A header under which it does not hold.
        pub lifted_by: Option<&'static Beta>,
        pub(crate) yields_to: &'static [&'static Rule],
        /// What is lost by removing the value at fault, if that is a way to fix it.
        pub(crate) dropping_loses: Option<&'static str>,
        /// A request that breaks it.
        pub bad: Example,
        /// The same request, corrected.
        pub good: Example,
        /// URLs.
        pub sources: &'static [&'static str],
        /// Every source, with its kind and date.
        pub evidence: &'static [&'static Evidence],
    }

    /// A refusal that cannot be told from the request, so that no rule reports it.
    pub struct Refusal {
        /// Its name, which no rule has.
        pub id: &'static str,
        /// Why the service refuses.
        pub cause: &'static str,
        /// What to do about it.
        pub remedy: &'static str,
        /// The service's wording, as patterns in which `*` stands for any text.
        pub service_says: &'static [&'static str],
        /// URLs.
        pub sources: &'static [&'static str],
        /// Every source, with its kind and date.
        pub evidence: &'static [&'static Evidence],
    }
}

records! {
    /// A number that a rule enforces.
    pub struct Limit {
        /// Its name within the rule.
        pub name: &'static str,
        /// The number.
        pub value: usize,
    }

    /// Words that a rule concerns.
    pub struct WordList {
        /// Its name within the rule.
        pub name: &'static str,
        /// The words.
        pub words: &'static [&'static str],
    }

    /// A request that shows a rule.
    pub struct Example {
        /// The body, as JSON text.
        pub request: &'static str,
        /// Where it is sent.
        pub platform: &'static Platform,
        /// The API version that it is sent with, where that matters.
        pub api_version: Option<&'static ApiVersion>,
        /// The endpoint that it is sent to, where that matters.
        pub endpoint: Option<&'static Endpoint>,
        /// How to grow it to a limit that is too large to write out.
        pub repeat: Option<Repeat>,
    }

    /// Repeats a string, or the last item of an array or object with `#` as its number.
    pub struct Repeat {
        /// A JSON pointer to the string, array or object.
        pub at: &'static str,
        /// How often it stands in the end.
        pub times: usize,
    }

    /// What the spec writes as a rule's `relation`; `docs/spec-format.md` says what each kind reads.
    pub(crate) struct Constraint {
        pub kind: ConstraintKind,
        pub tools: Selector,
        pub other: Option<Selector>,
        pub at: Option<&'static str>,
        pub fields: &'static [&'static str],
        pub header: Option<&'static Beta>,
        pub max: usize,
        pub once: bool,
    }

    pub(crate) struct Selector {
        pub versions: &'static [&'static ToolVersion],
        pub deferred: Option<bool>,
        pub inline: Option<bool>,
        pub callers: Option<Callers>,
        pub set: &'static [&'static str],
    }
}

choices! {
    pub(crate) enum ConstraintKind {
        Forbidden,
        ExclusiveFields,
        NeedsOneField,
        NotEmpty,
        NeedsCompanion,
        ConflictsWithTool,
        ConflictsWithHeader,
        AtMost,
    }
}
