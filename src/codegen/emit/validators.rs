//! One validator function per shape. They test; the helpers of `src/check/validate/` explain.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::super::records::{Field, Shape, ShapeId, ShapeKind, ValueFeature};
use super::super::resolve::Registry;
use super::super::spec::char_ranges;
use super::tokens::AsTokens;

pub fn emit(registry: &Registry) -> TokenStream {
    let emitter = ValidatorEmitter { registry };
    let functions = registry.shapes.iter().enumerate().map(|(index, (place, shape))| {
        let (name, body) = (emitter.function(ShapeId(index)), emitter.body(ShapeId(index), shape));
        let allow_null = shape.nullable.then(|| {
            quote!(if node.is_null() {
                return;
            })
        });
        let doc = format!(" {place}");
        // Copies of these in every caller would double the code and the time to build it.
        let inline = matches!(shape.kind, ShapeKind::Object | ShapeKind::Tagged)
            .then(|| quote!(#[inline(never)]));
        quote! {
            #[doc = #doc]
            #inline
            fn #name<'a>(v: &mut Validator<'_, 'a>, node: Node<'a>) {
                #allow_null
                #body
            }
        }
    });
    let names = (0..registry.shapes.len()).map(|index| emitter.function(ShapeId(index)));
    quote! {
        /// Indexed by `Shape::index`.
        pub static VALIDATORS: &[for<'a> fn(&mut Validator<'_, 'a>, Node<'a>)] = &[#(#names),*];
        #(#functions)*
    }
}

struct ValidatorEmitter<'a> {
    registry: &'a Registry,
}

impl ValidatorEmitter<'_> {
    fn function(&self, id: ShapeId) -> Ident {
        match self.registry.versions.iter().find(|version| version.shape == id) {
            Some(version) => format_ident!("entry_{}", version.id.replace(['-', '.'], "_")),
            None => format_ident!("shape_{}", id.0),
        }
    }

    fn body(&self, id: ShapeId, shape: &Shape) -> TokenStream {
        let this = id.emit();
        let test = type_test(shape.kind);
        let guard = quote!(if !#test { return v.wrong_type(node, #this); });
        match shape.kind {
            ShapeKind::Any => quote!(),
            ShapeKind::Boolean => guard,
            ShapeKind::String if is_free_text(shape) => {
                let not_empty = shape
                    .min
                    .map(|_| quote!(if node.is_empty_text() { v.out_of_bounds(node, #this); }));
                quote!(#guard #not_empty)
            }
            ShapeKind::Integer | ShapeKind::Number => {
                let bounds =
                    bounds(shape, &this, quote!(node.as_f64().unwrap_or_default()), |bound| {
                        Literal::f64_unsuffixed(bound as f64)
                    });
                quote!(#guard #bounds)
            }
            ShapeKind::String => string(shape, &this),
            ShapeKind::Array => {
                let bounds = bounds(shape, &this, quote!(node.len()), Literal::i64_unsuffixed);
                let items = shape.items.map(|items| self.function(items));
                let items =
                    items.map(|check| quote!(for item in node.items() { #check(v, item); }));
                quote!(#guard #bounds #items)
            }
            ShapeKind::Object => {
                let object = self.object(shape, &this);
                quote!(#guard #object)
            }
            ShapeKind::Tagged => {
                let tag = &shape.tag;
                let names = shape.variants.iter().map(|variant| &variant.name);
                let checks = shape.variants.iter().map(|variant| {
                    let check = self.function(variant.shape);
                    let tied = shape.features.iter().find(|tied| tied.value == variant.name);
                    let uses = tied.map(|tied| tied.feature.emit());
                    let uses = uses.map(|feature| quote!(if let Some(tag) = node.get(#tag) { v.uses(#feature, tag); }));
                    quote!({ #check(v, node); #uses })
                });
                quote! {
                    #guard
                    match node.str_at(#tag) {
                        #(Some(#names) => #checks)*
                        _ => v.unknown_variant(node, #this),
                    }
                }
            }
            ShapeKind::Either => {
                let tests = shape
                    .alternatives
                    .iter()
                    .map(|id| type_test(self.registry.shapes[id.0].1.kind));
                let checks = shape.alternatives.iter().map(|&id| self.function(id));
                quote! {
                    #(if #tests { return #checks(v, node); })*
                    v.wrong_type(node, #this);
                }
            }
        }
    }

    fn object(&self, shape: &Shape, this: &TokenStream) -> TokenStream {
        let required: Vec<&String> =
            shape.fields.iter().filter(|field| field.required).map(|field| &field.name).collect();
        let arms = shape.fields.iter().map(|field| {
            let (name, check) =
                (Literal::byte_string(field.name.as_bytes()), self.function(field.shape));
            let feature = uses(field);
            let check = if field.required {
                quote!(required += 1; #check(v, value);)
            } else {
                quote!(v.optional(value, #check);)
            };
            quote!(#name => { #check #feature })
        });
        let other = match shape.items.map(|items| self.function(items)) {
            Some(check) => quote!(#check(v, value)),
            None if shape.open && shape.refuses.is_empty() => quote!({}),
            None if shape.open => {
                let words = shape
                    .refuses
                    .iter()
                    .map(|refused| Literal::byte_string(refused.word.as_bytes()));
                quote!(if matches!(key, #(#words)|*) { v.stray_key(node, value, #this) })
            }
            None => quote!(v.stray_key(node, value, #this)),
        };
        let mut body = quote! {
            for (key, value) in node.members_by_bytes() {
                match key {
                    #(#arms)*
                    _ => #other,
                }
            }
        };
        if shape.open && shape.fields.is_empty() && shape.refuses.is_empty() {
            body = quote!();
        } else if !required.is_empty() {
            let count = required.len().emit();
            body = quote! {
                let mut required = 0;
                #body
                if required < #count { v.missing_keys(node, #this); }
            };
        }
        // A null that the field does not take is a fault of its own.
        let wanted = shape.fields.iter().filter(|field| shape.needs_one_of.contains(&field.name));
        let absent = wanted.map(|Field { name, shape, .. }| {
            if self.registry.shapes[shape.0].1.nullable {
                quote!(node.present(#name).is_none())
            } else {
                quote!(node.get(#name).is_none())
            }
        });
        let needs_one = (!shape.needs_one_of.is_empty())
            .then(|| quote!(if #(#absent)&&* { v.needs_one(node, #this); }));
        quote!(#body #needs_one)
    }
}

/// Notes that the value of a field uses the field's feature.
fn uses(field: &Field) -> Option<TokenStream> {
    let feature = field.feature.as_ref()?.emit();
    let exempt =
        field.feature_unless.iter().map(|json| match serde_json::from_str::<String>(json) {
            Ok(text) => quote!(value.as_str() != Some(#text)),
            Err(_) => {
                let number = json.parse::<f64>().ok().emit();
                quote!(value.as_f64() != #number)
            }
        });
    if field.feature_unless.is_empty() {
        return Some(quote!(v.uses(#feature, value);));
    }
    Some(quote!(if #(#exempt)&&* { v.uses(#feature, value); }))
}

fn type_test(kind: ShapeKind) -> TokenStream {
    match kind {
        ShapeKind::Any | ShapeKind::Either => quote!(true),
        ShapeKind::Boolean => quote!(node.is_bool()),
        ShapeKind::Integer => quote!(node.is_integer()),
        ShapeKind::Number => quote!(node.is_number()),
        ShapeKind::String => quote!(node.is_string()),
        ShapeKind::Array => quote!(node.is_array()),
        ShapeKind::Object | ShapeKind::Tagged => quote!(node.is_object()),
    }
}

fn bounds(
    shape: &Shape,
    this: &TokenStream,
    measure: TokenStream,
    literal: fn(i64) -> Literal,
) -> TokenStream {
    let below = shape.min.map(literal).map(|min| quote!(size < #min));
    let above = shape.max.map(literal).map(|max| quote!(size > #max));
    let tests: Vec<_> = below.into_iter().chain(above).collect();
    if tests.is_empty() {
        return quote!();
    }
    quote! {
        let size = #measure;
        if #(#tests)||* { v.out_of_bounds(node, #this); }
    }
}

/// Such a string may be long, and is never read.
fn is_free_text(shape: &Shape) -> bool {
    shape.values.is_empty()
        && shape.prefix.is_none()
        && shape.chars.is_none()
        && shape.min.is_none_or(|min| min == 1)
        && shape.max.is_none()
}

fn string(shape: &Shape, this: &TokenStream) -> TokenStream {
    let values = &shape.values;
    let choice = (!values.is_empty())
        .then(|| quote!(if !matches!(text, #(#values)|*) { return v.not_a_choice(node, #this); }));
    let prefix = shape.prefix.as_ref().map(
        |prefix| quote!(if !text.starts_with(#prefix) { return v.wrong_prefix(node, #this); }),
    );
    let chars = shape.chars.as_deref().and_then(char_ranges).map(|(negated, ranges)| {
        let is_listed = |c: char| ranges.iter().any(|(from, to)| (*from..=*to).contains(&c));
        // A bit for each ASCII character that is allowed, which settles most texts without decoding.
        let allowed = (0..128).filter(|&byte| is_listed(char::from(byte)) != negated);
        let mask = Literal::u128_unsuffixed(allowed.map(|byte| 1 << byte).sum());
        let ranges = ranges
            .iter()
            .map(|(from, to)| if from == to { quote!(#from) } else { quote!(#from..=#to) });
        let not = (!negated).then(|| quote!(!));
        quote! {
            const ALLOWED: [bool; 256] = ascii_table(#mask);
            if !text.bytes().all(|byte| ALLOWED[usize::from(byte)])
                && let Some(illegal) = text.chars().find(|c| #not matches!(c, #(#ranges)|*))
            {
                return v.illegal_char(node, illegal, #this);
            }
        }
    });
    // Within these bytes a text is within its bounds, however wide its characters are.
    let least = Literal::i64_unsuffixed(shape.min.map_or(0, bytes_that_hold));
    let most = Literal::i64_unsuffixed(shape.max.unwrap_or(i32::MAX.into()));
    let bounds = bounds(shape, this, quote!(text.chars().count()), Literal::i64_unsuffixed);
    let bounds = (!bounds.is_empty())
        .then(|| quote!(if !(#least..=#most).contains(&text.len()) { #bounds }));
    let uses = shape.features.iter().map(|ValueFeature { value, feature }| {
        let feature = feature.emit();
        quote!(if text == #value { v.uses(#feature, node); })
    });
    quote! {
        let Some(text) = node.as_str() else { return v.wrong_type(node, #this) };
        #choice #prefix #chars #bounds #(#uses)*
    }
}

/// The fewest bytes that are sure to hold so many characters.
fn bytes_that_hold(characters: i64) -> i64 {
    const WIDEST_CHARACTER: i64 = 4;
    let too_few = characters.saturating_sub(1).saturating_mul(WIDEST_CHARACTER);
    too_few.saturating_add(1).clamp(0, i32::MAX.into())
}
