//! Uses the registry alone: `cargo run --example query --no-default-features`.

use std::error::Error;

use toolspec::registry::{self, Deployment, Execution, platforms};

fn main() -> Result<(), Box<dyn Error>> {
    let name = std::env::args().nth(1).unwrap_or_else(|| registry::models()[0].id.to_owned());
    let here = Deployment::new(&name, platforms::BEDROCK)?;
    println!("Client tools for {name} on {}:", here.platform.title);

    for family in registry::families().iter().filter(|family| family.execution == Execution::Client)
    {
        match here.resolve(family, &[]) {
            Ok(found) => {
                println!("{} (support: {})", found.entry, here.answer(&found.version.support));
                found.betas.iter().for_each(|beta| println!("  with the header {beta}"));
            }
            Err(why) => println!("{family}: {why}"),
        }
    }
    Ok(())
}
