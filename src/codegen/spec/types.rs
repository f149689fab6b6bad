//! `spec/types.yaml`.

use super::{Map, Shape, Sources};

yaml_types! {
    /// What the Rust types of `toolspec::tools` need besides the shapes. The file is optional.
    #[derive(Default)]
    #[serde(default)]
    pub struct TypesFile {
        /// Types that several versions share, each with a place where its shape stands: a named
        /// shape or a version, then `/KEY` for a field or a variant and `/*` for the items.
        pub shared: Map<String>,
        /// Rust names: of a variant by its value or as `Type.Array`, and of a type by its usual name.
        pub names: Map<String>,
        /// What a field means, by `KEY`, `FAMILY.KEY`, `TYPE.KEY` or `server.KEY`; and a type, by its name.
        pub summaries: Map<String>,
        pub server: ServerTypes,
        /// For `summaries` and the inputs of `server`.
        pub source: Sources,
    }

    /// The blocks that server tools write. A family's `results` add theirs.
    #[derive(Default)]
    #[serde(default)]
    pub struct ServerTypes {
        /// The `type` of a call, which also names its shape.
        pub call: Option<String>,
        /// Further blocks, likewise.
        pub blocks: Vec<String>,
        /// The named shape of a result that has none under its own `type`.
        pub any_result: Option<String>,
        /// The input of each call, by the call's name.
        pub inputs: Map<Shape>,
    }
}
