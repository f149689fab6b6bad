//! `toolspec proxy` between a raw client and a mock upstream, each on a loopback port of its own.

#[cfg(feature = "proxy")]
mod exchanges;
#[cfg(feature = "proxy")]
mod failures;
#[cfg(feature = "proxy")]
mod retrying;
#[cfg(feature = "proxy")]
mod rig;
#[cfg(all(feature = "proxy", unix))]
mod running;

#[cfg(all(feature = "cli", not(feature = "proxy")))]
#[test]
fn without_the_feature_the_command_says_how_to_get_it() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_toolspec"));
    let output = command.args(["proxy", "--upstream", "http://127.0.0.1:0"]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("--features proxy"));
}
