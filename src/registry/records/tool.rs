//! Tool families, their versions, and what the versions are made of.

use super::*;

vocabulary! {
    /// Who runs a tool's calls.
    pub enum Execution {
        /// The service.
        Server = "server",
        /// The application.
        Client = "client",
    }

    /// The form of an entry in `tools`.
    pub enum ToolKind {
        /// The application gives the name and the schema.
        UserDefined = "user-defined",
        /// One tool with a fixed name.
        Provided = "provided",
        /// A fixed set of member tools that the application runs.
        ClientToolset = "client-toolset",
        /// The tools of one MCP server.
        Mcp = "mcp",
    }

    /// Where a version is in its life.
    pub enum Status {
        /// Generally available.
        Stable = "stable",
        /// Behind a beta header.
        Beta = "beta",
        /// Still taken, but no longer offered by the docs.
        Legacy = "legacy",
        /// Made for a model that is retired.
        Retired = "retired",
    }

    /// How two versions relate. Their dates imply nothing.
    pub enum RelationKind {
        /// Both are current; the later one adds a capability.
        CapabilityKeyed = "capability-keyed",
        /// Each is meant for other models.
        ModelKeyed = "model-keyed",
        /// They are alternatives; neither replaces the other.
        Variant = "variant",
        /// The earlier one is kept only for old integrations.
        Legacy = "legacy",
        /// The later one replaces the earlier in another form.
        Successor = "successor",
    }

    /// Which end of a relation its target is.
    pub enum Direction {
        /// The target came first.
        Earlier = "earlier",
        /// The target follows.
        Later = "later",
        /// They are variants.
        Peer = "peer",
    }

    /// Whether a version takes a common property.
    pub enum Availability {
        /// On the entry.
        Yes = "yes",
        /// Nowhere.
        No = "no",
        /// On the entry, with only [`PropertyUse::values`].
        OnlyValues = "only-values",
        /// For each member, inside `configs`.
        PerMember = "per-member",
        /// Inside `default_config` or `configs`.
        InMcpConfig = "in-mcp-config",
    }

    /// What a toolset member returns when it succeeds.
    pub enum MemberResult {
        /// Text.
        Text = "text",
        /// An image.
        Image = "image",
        /// One `browser_state` block and nothing else.
        State = "state",
        /// The same, reporting the tab that it opened.
        NewTabState = "new-tab-state",
    }

    /// A level of the prompt cache. A change voids its own level and all later ones.
    pub enum CacheLevel {
        /// The tool definitions.
        Tools = "tools",
        /// The system prompt.
        System = "system",
        /// The conversation.
        Messages = "messages",
    }
}

identified! {
    /// A tool and all its versions.
    pub struct Family {
        /// Its name in the spec.
        pub id: &'static str,
        /// Its name for people.
        pub title: &'static str,
        /// Who runs its calls.
        pub execution: Execution,
        /// The first level of the prompt cache that adding or removing it voids.
        pub cached_in: CacheLevel,
        /// The block that answers each of its server calls.
        pub results: &'static [ServerResult],
        /// Its calls in the history need its header, even without the tool.
        pub history_needs_header: bool,
        /// What one version or another can do.
        pub capabilities: &'static [&'static Capability],
        /// In the order of the spec.
        pub versions: &'static [&'static ToolVersion],
        /// URLs.
        pub sources: &'static [&'static str],
    }

    /// Something that some versions of a family can do.
    pub struct Capability {
        /// Its name within the family.
        pub id: &'static str,
        /// What it is.
        pub summary: &'static str,
        /// A feature without which it does not work.
        pub needs: Option<&'static Feature>,
    }

    /// One `type` of entry in `tools`, with everything that it inherits filled in.
    pub struct ToolVersion {
        /// The `type` string.
        pub id: &'static str,
        /// Other `type` strings that stand for it.
        pub aliases: &'static [&'static str],
        /// Its family.
        pub family: &'static Family,
        /// The form of its entry.
        pub kind: ToolKind,
        /// Where it is in its life.
        pub status: Status,
        /// The `name` that its entry must have, if that is fixed.
        pub name: Option<&'static str>,
        /// How it relates to other versions, in both directions.
        pub relations: &'static [Relation],
        /// All that it can do.
        pub capabilities: &'static [&'static Capability],
        /// The capabilities that are new in it.
        pub adds: &'static [&'static Capability],
        /// Its whole entry, common properties included.
        pub shape: &'static Shape,
        /// The availability of every common property.
        pub properties: &'static [PropertyUse],
        /// `allowed_callers` when it is absent; empty if the type has no such key.
        pub default_callers: &'static [&'static Caller],
        /// The input of its calls, for a client tool.
        pub input: Option<&'static Shape>,
        /// Commands of `input` that are offered only when a field of the entry is true.
        pub command_switches: &'static [CommandSwitch],
        /// Its members, for a client toolset.
        pub toolset: Option<Toolset>,
        /// How an entry of an earlier version becomes one of this.
        pub migration: Option<Migration>,
        /// Top-level keys that a request with a minimal entry needs too, as a JSON object.
        pub alongside: Option<&'static str>,
        /// The headers that it needs or once needed.
        pub headers: &'static [HeaderNeed],
        /// Which models and platforms take it.
        pub support: SupportTable,
        pub(crate) made_for: &'static [&'static Model],
        pub(crate) not_for: &'static [&'static Model],
        /// Which models its `model` field may name.
        pub advisors: Option<Advisors>,
        /// URLs.
        pub sources: &'static [&'static str],
    }

    /// An optional property that many tool types share.
    pub struct Property {
        /// Its key.
        pub id: &'static str,
        /// What it does.
        pub summary: &'static str,
        /// Its value.
        pub shape: &'static Shape,
        /// URLs; the first is its guide.
        pub sources: &'static [&'static str],
    }

    /// A value of `allowed_callers`.
    pub struct Caller {
        /// The value.
        pub id: &'static str,
        /// What it means.
        pub summary: &'static str,
        /// The caller is code in a sandbox, not the model.
        pub is_code: bool,
        /// The caller is the model itself.
        pub is_direct: bool,
        /// The docs no longer name it.
        pub legacy: bool,
        /// An equivalent caller, whose tag responses carry.
        pub same_as: Option<&'static Caller>,
        /// URLs.
        pub sources: &'static [&'static str],
    }
}

records! {
    /// The block that answers a server call.
    pub struct ServerResult {
        /// The `name` of the call.
        pub call: &'static str,
        /// The `type` of the block.
        pub block: &'static str,
        /// What its `content.error_code` may be; anything, if empty.
        pub error_codes: &'static [&'static str],
    }

    /// A link from one version to another.
    pub struct Relation {
        /// How they relate.
        pub kind: RelationKind,
        /// Which end the target is.
        pub direction: Direction,
        /// The other version.
        pub target: &'static ToolVersion,
    }

    /// How one version takes one common property.
    pub struct PropertyUse {
        /// The property.
        pub property: &'static Property,
        /// Whether and where.
        pub availability: Availability,
        /// The items allowed under [`Availability::OnlyValues`].
        pub values: &'static [&'static str],
        /// It is unavailable, but the sources leave open whether `false` is refused.
        pub tolerates_false: bool,
    }

    /// A command that is offered only when a field of the entry is true.
    pub struct CommandSwitch {
        /// The command.
        pub command: &'static str,
        /// The field.
        pub field: &'static str,
    }

    /// The fixed members of a client toolset, and how their calls are answered.
    pub struct Toolset {
        /// The `toolset_name` of its calls.
        pub name: &'static str,
        /// The result of each call that follows a failure in a batch.
        pub halt_text: &'static str,
        /// The block types that a member's result may hold.
        pub result_blocks: &'static [&'static str],
        /// A member's input streams as one delta.
        pub input_in_one_delta: bool,
        /// Its members.
        pub members: &'static [Member],
    }

    /// One tool of a client toolset.
    pub struct Member {
        /// The `name` of its calls.
        pub name: &'static str,
        /// Whether it is on unless `configs` says otherwise.
        pub enabled: bool,
        /// The input of its calls.
        pub input: &'static Shape,
        /// What it returns when it succeeds.
        pub result: MemberResult,
    }

    /// The steps of a move to a version that do not follow from the two versions' fields.
    pub struct Migration {
        /// Fields of the earlier entry that this version has no use for.
        pub drops: &'static [&'static str],
        /// What the application must do differently.
        pub note: &'static str,
    }

    /// Which model may consult which.
    pub struct Advisors {
        /// Strongest first. A model may consult its own tier and those before it.
        pub tiers: &'static [&'static [&'static Model]],
        /// Models that never advise.
        pub never: &'static [&'static Model],
        /// URLs.
        pub sources: &'static [&'static str],
    }
}
