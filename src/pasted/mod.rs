//! Reads a request from the forms in which people get hold of it.
