//! The one place that builds a JSON Schema validator. It applies draft 2020-12 and loads nothing.

use boon::{Compiler, Draft, SchemaIndex, Schemas, SchemeUrlLoader, ValidationError};
use serde_json::Value;

/// The address that a schema has while it is compiled. Nothing is read from it.
const ADDRESS: &str = "https://toolspec.invalid/schema";

pub struct SchemaValidator {
    schemas: Schemas,
    root: SchemaIndex,
}

impl SchemaValidator {
    /// `None` if the schema has an outside reference, or a pattern that needs backtracking.
    pub fn compile(schema: Value) -> Option<Self> {
        let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
        compiler.set_default_draft(Draft::V2020_12);
        // The default loader would follow a `$ref` to a local file.
        compiler.use_loader(Box::new(SchemeUrlLoader::new()));
        compiler.add_resource(ADDRESS, schema).ok()?;
        let root = compiler.compile(ADDRESS, &mut schemas).ok()?;
        Some(Self { schemas, root })
    }

    pub fn fault<'s, 'v>(&'s self, value: &'v Value) -> Option<ValidationError<'s, 'v>> {
        self.schemas.validate(value, self.root).err()
    }
}
