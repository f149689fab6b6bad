//! The layout that `show` prints.

use std::io::{self, Write};

use crate::cli::terminal::table;

pub type Rows = Vec<Vec<String>>;

/// Each table that has rows, under its title.
pub fn write(out: &mut dyn Write, sections: &[(&str, Rows)]) -> io::Result<()> {
    for (title, rows) in sections.iter().filter(|(_, rows)| !rows.is_empty()) {
        writeln!(out, "\n{title}")?;
        table(out, "  ", rows)?;
    }
    Ok(())
}

/// One row for each text.
pub fn column(texts: &[&str]) -> Rows {
    texts.iter().map(|&text| vec![text.to_owned()]).collect()
}
