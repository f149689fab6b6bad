//! A whole JSON Schema as the judge, to hold our own verdicts against.

#![allow(dead_code, reason = "each test crate uses a part")]

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::Value;

const ADDRESS: &str = "https://example.com/schema";

pub struct Validator {
    schemas: Schemas,
    root: SchemaIndex,
}

impl Validator {
    pub fn new(schema: Value) -> Self {
        let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
        compiler.add_resource(ADDRESS, schema).unwrap();
        let root = compiler.compile(ADDRESS, &mut schemas).unwrap();
        Self { schemas, root }
    }

    pub fn fault(&self, value: &Value) -> Option<String> {
        self.schemas.validate(value, self.root).err().map(|error| format!("{error:#}"))
    }

    pub fn is_valid(&self, value: &Value) -> bool {
        self.schemas.validate(value, self.root).is_ok()
    }
}
