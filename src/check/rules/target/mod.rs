//! The request against where it is sent: the model, the headers and the limits of size.

pub mod envelope;
pub mod fallback;
pub mod headers;
pub mod model;
pub mod size;
pub mod text;

pub use model::unknown_model;
