//! The JSON Schema of the spec files, derived from the loader's types.
//! `SNAPSHOTS=overwrite cargo test --test codegen` rewrites it.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::codegen::{self, spec};
use crate::in_project;
use crate::schema::Validator;

const PATH: &str = "docs/schemas/spec.schema.json";

fn derive() -> Value {
    let mut generator = schemars::generate::SchemaSettings::draft2020_12().into_generator();
    let files = [
        generator.subschema_for::<spec::MetaFile>(),
        generator.subschema_for::<spec::PlatformsFile>(),
        generator.subschema_for::<spec::ModelsFile>(),
        generator.subschema_for::<spec::BetasFile>(),
        generator.subschema_for::<spec::FeaturesFile>(),
        generator.subschema_for::<spec::PropertiesFile>(),
        generator.subschema_for::<spec::RequestFile>(),
        generator.subschema_for::<spec::DisagreementsFile>(),
        generator.subschema_for::<spec::FamilyFile>(),
        generator.subschema_for::<spec::RulesFile>(),
        generator.subschema_for::<spec::LocaleFile>(),
        generator.subschema_for::<spec::ApiFile>(),
        generator.subschema_for::<spec::HttpFile>(),
        generator.subschema_for::<spec::TypesFile>(),
        generator.subschema_for::<spec::WordsFile>(),
        generator.subschema_for::<spec::RefusalsFile>(),
        generator.subschema_for::<spec::TopicFile>(),
        generator.subschema_for::<spec::observed::ObservationsFile>(),
    ];
    let mut schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": "Generated from src/codegen/spec/ by `SNAPSHOTS=overwrite cargo test --test codegen`.",
        "title": "A file of toolspec's spec",
        "anyOf": files,
        "$defs": generator.take_definitions(true),
    });
    schema.sort_all_objects();
    schema
}

#[test]
fn the_committed_schema_is_that_of_the_loader() {
    let committed =
        snapbox::Data::read_from(&in_project(PATH), Some(snapbox::data::DataFormat::Text));
    snapbox::assert_data_eq!(format!("{:#}\n", derive()), committed.raw());
}

#[test]
fn each_file_names_the_schema_and_fits_it() {
    let (files, mut validators) = (codegen::read(&in_project("spec")).unwrap(), HashMap::new());
    for file in files.iter().filter(|file| file.path != "probes.yaml") {
        let start = format!(
            "# yaml-language-server: $schema={}{PATH}#",
            "../".repeat(1 + file.path.matches('/').count())
        );
        let fragment = file
            .text
            .lines()
            .next()
            .unwrap()
            .strip_prefix(&start)
            .unwrap_or_else(|| panic!("{} must start with {start}/$defs/KIND", file.path));
        let validator = validators.entry(fragment).or_insert_with(|| {
            let mut schema = derive();
            schema["$ref"] = format!("#{fragment}").into();
            Validator::new(schema)
        });
        let content: Value = serde_yaml::from_str(&file.text).unwrap();
        assert_eq!(validator.fault(&content), None, "{}", file.path);
    }
}
