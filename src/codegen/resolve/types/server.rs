//! The blocks that server tools write, and the inputs of their calls.

use indexmap::{IndexMap, IndexSet};

use super::super::super::records::{Shape, ShapeId, ShapeKind};
use super::super::strs;
use super::names::{Names, pascal_case};
use super::{Block, Body, Fixed, InputCase, Lowering, docs};

impl Lowering<'_, '_> {
    pub(super) fn server_blocks(&mut self, named: &[(String, ShapeId)]) {
        self.scope = "server".to_owned();
        let (spec, written) = (self.resolver.spec, &self.file.server);
        let blocks = || written.call.iter().chain(&written.blocks);
        let known = strs(named.iter().map(|(name, _)| name));
        let at = spec.types.0.key("server");
        self.resolver.among("shape", blocks().chain(&written.any_result), &known, &at);

        let mut codes_by_tag: IndexMap<_, IndexSet<_>> =
            blocks().map(|tag| (tag, IndexSet::new())).collect();
        for result in spec.families.iter().flat_map(|(_, family)| family.results.values()) {
            codes_by_tag.entry(&result.block).or_default().extend(&result.error_codes);
        }
        let find = |wanted: &String| named.iter().find(|(name, _)| name == wanted).map(|it| it.1);
        for (tag, codes) in codes_by_tag {
            let id = find(tag).or(written.any_result.as_ref().and_then(find));
            self.block(tag, id.map(|id| self.shape(id)).unwrap_or_default(), &codes);
        }
    }

    fn block(&mut self, tag: &str, mut shape: Shape, codes: &IndexSet<&String>) {
        let name = self.names.claim(pascal_case(tag));
        self.error_codes = (!codes.is_empty()).then(|| self.error_code_enum(&name, codes));
        shape.fields.retain(|field| field.name != "type");
        let mut object = self.object(&name, &shape);
        let (key, values) = ("type".to_owned(), vec![tag.to_owned()]);
        object.fixed.insert(0, Fixed { key, values, required: true });
        let docs = vec![format!("A `{tag}` block."), "It is one of [`ServerBlock`].".to_owned()];
        self.add(&name, docs, Body::Struct(object));
        self.types.blocks.push(Block {
            tag: tag.to_owned(),
            name,
            is_call: self.file.server.call.as_deref() == Some(tag),
            error_codes: self.error_codes.take(),
        });
    }

    fn error_code_enum(&mut self, block: &str, codes: &IndexSet<&String>) -> String {
        let tool = block.trim_end_matches("Result").trim_end_matches("Tool");
        let name = self.names.claim(format!("{tool}ErrorCode"));
        let words = codes.iter().map(|&code| (code.clone(), None, format!("`{code}`")));
        let body = Body::Words(self.variants(&name, None, words.collect()));
        self.add(&name, vec![format!("Why the call that a [`{block}`] answers has failed.")], body);
        name
    }

    pub(super) fn server_inputs(&mut self) {
        let (spec, inputs) = (self.resolver.spec, &self.file.server.inputs);
        let at = spec.types.0.key("server").key("inputs");
        let calls: Vec<_> =
            spec.families.iter().flat_map(|(_, file)| file.server_calls()).collect();
        self.resolver.among("server call", inputs.keys(), &calls, &at);
        let mut variants = Names::of_variants();
        for (call, written) in inputs {
            let shape = self.resolver.build(written, None, &at.key(call));
            if !matches!(shape.kind, ShapeKind::Object | ShapeKind::Tagged) {
                self.resolver.findings.add(&at.key(call), "an input is an object");
            }
            let input = self.names.claim(format!("{}Input", pascal_case(call)));
            let summary = format!("The input of a `{call}` call.");
            let body = self.body(&input, &shape, false);
            self.add(&input, vec![summary.clone(), docs::input(&body).to_owned()], body);
            self.types.server_inputs.push(InputCase {
                key: call.clone(),
                variant: variants.claim(pascal_case(call)),
                summary,
                input,
                has_members: false,
            });
        }
    }
}
