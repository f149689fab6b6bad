//! From bytes to verdict, side by side: the floor, a peer, and toolspec.
//!
//! `cargo bench` uses the built-in requests. `cargo bench -- FILE...` uses those files, and
//! `cargo bench -- --write DIR` saves the built-in ones.

mod workloads;

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use serde::de::IgnoredAny;
use serde_json::Value;
use toolspec::check::Checker;
use toolspec::{fix, registry};

const ROUNDS: usize = 21;
const ROUND: Duration = Duration::from_millis(30);

/// The median seconds per call of each contestant. They take turns, so that noise falls on all alike.
fn race<const N: usize>(contestants: [&dyn Fn() -> bool; N]) -> [f64; N] {
    let mut samples = [[0.0; ROUNDS]; N];
    for round in 0..ROUNDS {
        for (contestant, samples) in contestants.iter().zip(&mut samples) {
            // This also lets the allocator settle after the last contestant.
            assert!(contestant(), "every workload is valid");
            let (start, mut calls) = (Instant::now(), 0);
            while start.elapsed() < ROUND {
                black_box(contestant());
                calls += 1;
            }
            samples[round] = start.elapsed().as_secs_f64() / f64::from(calls);
        }
    }
    samples.map(|mut samples| {
        samples.sort_by(f64::total_cmp);
        samples[ROUNDS / 2]
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let workloads: Vec<(String, Vec<u8>)> = match &args[..] {
        [] => workloads::all()?,
        [flag, folder] if flag == "--write" => {
            fs::create_dir_all(folder)?;
            return Ok(workloads::all()?.iter().try_for_each(|(name, text)| {
                fs::write(Path::new(folder).join(format!("{name}.json")), text)
            })?);
        }
        paths => paths
            .iter()
            .map(|path| Ok((path.clone(), fs::read(path)?)))
            .collect::<std::io::Result<_>>()?,
    };
    let (mut compiler, mut compiled) = (boon::Compiler::new(), boon::Schemas::new());
    let exported = serde_json::from_str(include_str!("../../docs/schemas/tools.schema.json"))?;
    compiler.add_resource("urn:tools", exported)?;
    let tools_schema = compiler.compile("urn:tools", &mut compiled)?;
    let meta_schema =
        compiler.compile("https://json-schema.org/draft/2020-12/schema", &mut compiled)?;
    let checker = Checker::default();

    println!(
        "| Request | Size | Floor | Peer | toolspec | toolspec / floor | Peer / toolspec | fix / check |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: |");
    for (name, bytes) in &workloads {
        let floor = || serde_json::from_slice::<IgnoredAny>(black_box(bytes)).is_ok();
        let peer = || {
            let request: Value = serde_json::from_slice(black_box(bytes)).unwrap_or_default();
            let mut schemas = request["tools"]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(|tool| tool.get("input_schema"));
            compiled.validate(&request["tools"], tools_schema).is_ok()
                && schemas.all(|schema| compiled.validate(schema, meta_schema).is_ok())
        };
        let ours =
            || checker.check_bytes(black_box(bytes)).is_ok_and(|report| !report.has_errors());
        let (text, options) = (str::from_utf8(bytes)?, fix::Options::default());
        let fixing =
            || fix::fix(black_box(text), &checker, &options).is_ok_and(|it| it.changes.is_empty());
        let [floor, peer, ours, fixing] =
            race([&floor, &peer, &ours, &fixing]).map(|seconds| seconds * 1e6);
        let size = bytes.len() as f64 / 1e3;
        println!(
            "| {name} | {size:.0} kB | {floor:.1} µs | {peer:.1} µs | {ours:.1} µs | {:.2} | {:.2} | {:.2} |",
            ours / floor,
            peer / ours,
            fixing / ours
        );
    }

    let types: Vec<String> =
        registry::versions().iter().map(|version| version.id.to_owned()).collect();
    let [all_types] =
        race([&|| types.iter().all(|name| registry::version(black_box(name)).is_some())]);
    println!("\nA lookup by type: {:.1} ns", all_types * 1e9 / types.len() as f64);
    Ok(())
}
