//! What a fact rests on.

vocabulary! {
    /// What sort of source something is. Later variants are stronger.
    pub enum EvidenceKind {
        /// A page of the docs, or an SDK's types.
        Page = "page",
        /// A refusal quoted in public.
        Report = "report",
        /// What an official client sends, which is taken as accepted.
        Client = "client",
        /// A recorded or probed answer of the service.
        Answer = "answer",
    }
}

records! {
    /// One source of a fact. It displays as in `answer, 2026-09-05: https://…`.
    pub struct Evidence {
        /// What sort of source it is.
        pub kind: EvidenceKind,
        /// `YYYY-MM-DD` or `YYYY-MM`, if the source shows a date.
        pub date: Option<&'static str>,
        /// Its address, if it has one.
        pub url: Option<&'static str>,
        /// What it is called. A source without an address always has a title.
        pub title: Option<&'static str>,
    }
}
