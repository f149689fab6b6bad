//! Uses the registry alone: `cargo run --example query --no-default-features`.

use std::error::Error;

use toolspec::registry::{self, Execution, platforms};

fn main() -> Result<(), Box<dyn Error>> {
    let name = std::env::args().nth(1).unwrap_or_else(|| registry::models()[0].id.to_owned());
    let model = registry::model(&name).ok_or("unknown model")?;
    println!("Client tools for {} on {}:", model.title, platforms::BEDROCK.title);

    for family in registry::families().iter().filter(|family| family.execution == Execution::Client)
    {
        match registry::resolve(family, model, platforms::BEDROCK, &[]) {
            Ok(found) => {
                println!("{} (support: {})", found.entry, found.support);
                found.betas.iter().for_each(|beta| println!("  with the header {beta}"));
            }
            Err(why) => println!("{family}: {why}"),
        }
    }
    Ok(())
}
