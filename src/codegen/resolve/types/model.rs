//! The Rust items to emit, with every name and doc comment decided.

#[derive(Default)]
pub struct Types {
    pub items: Vec<Item>,
    pub entries: Vec<Entry>,
    pub families: Vec<FamilyType>,
    /// The common properties, as `Tool` has them.
    pub properties: Vec<Accessor>,
    pub blocks: Vec<Block>,
    pub server_inputs: Vec<InputCase>,
}

/// The type that stands for any version of a family.
pub struct FamilyType {
    pub id: String,
    pub name: String,
    pub docs: Vec<String>,
    pub accessors: Vec<Accessor>,
}

/// The methods that reach one field in whichever version.
pub struct Accessor {
    pub key: String,
    pub ty: Type,
    pub docs: Vec<String>,
    pub getter: Option<String>,
    pub setter: String,
    /// Only for a field that no version requires.
    pub clearer: Option<String>,
    /// Which versions take it, as a sentence, if not all do. The setter can then fail.
    pub limited_to: Option<String>,
}

/// A content block that a server tool writes.
pub struct Block {
    /// Its `type`.
    pub tag: String,
    pub name: String,
    pub is_call: bool,
    /// The enum of its error codes.
    pub error_codes: Option<String>,
}

/// A variant of `Input` or of `ServerInput`.
pub struct InputCase {
    /// The version's id, or the call's name.
    pub key: String,
    pub variant: String,
    pub summary: String,
    /// The type that the variant holds.
    pub input: String,
    /// The call's name selects a variant of that type too.
    pub has_members: bool,
}

/// A version, and the names of the items that belong to it.
pub struct Entry {
    pub id: String,
    pub family: String,
    pub name: String,
    pub summary: String,
    /// Its `name` is a field, not a fixed key.
    pub has_own_name: bool,
    pub input: Option<InputCase>,
    /// The enum of its members, if it is a client toolset.
    pub members: Option<String>,
}

pub struct Item {
    pub name: String,
    /// Paragraphs.
    pub docs: Vec<String>,
    pub body: Body,
}

pub enum Body {
    Struct(Object),
    /// A closed set of strings.
    Words(Vec<Variant>),
    /// Objects told apart by the value of this key.
    Tagged(String, Vec<Variant>),
    /// The inputs of a toolset's members, told apart by the call's name.
    Members(Vec<Variant>),
    /// Values told apart by JSON type.
    Either(Vec<Alternative>),
}

pub struct Alternative {
    pub name: String,
    /// The variant of `serde_json::Value` that selects it.
    pub json_type: &'static str,
    pub ty: Type,
}

#[derive(Default)]
pub struct Object {
    pub fixed: Vec<Fixed>,
    pub fields: Vec<Field>,
}

/// A key that leaves nothing to choose, and so has no field.
pub struct Fixed {
    pub key: String,
    /// The value to write, then its aliases.
    pub values: Vec<String>,
    pub required: bool,
}

pub struct Field {
    pub label: Label,
    pub ty: Type,
    pub required: bool,
}

pub struct Variant {
    pub label: Label,
    pub object: Object,
    pub constructor: Option<String>,
}

/// What a field or variant is called in JSON and in Rust, and what is said about it.
pub struct Label {
    pub key: String,
    pub name: String,
    pub docs: Vec<String>,
}

#[derive(Clone, PartialEq)]
pub enum Type {
    Json,
    /// JSON with the order of its keys, where no struct holds that.
    OrderedJson,
    Bool,
    Integer,
    Number,
    String,
    Nullable(Box<Type>),
    List(Box<Type>),
    Array(Box<Type>, usize),
    Map(Box<Type>, Box<Type>),
    Item(String),
}
