//! The registry's answers, on facts that a new version does not change.

use toolspec::registry::{
    self, Availability, Direction, RelationKind, ResolveError, Support, platforms, versions,
};

fn model(name: &str) -> &'static registry::Model {
    registry::model(name).unwrap()
}

fn resolve(
    family: &str,
    name: &str,
    platform: &'static registry::Platform,
    capabilities: &[&str],
) -> Result<registry::Resolution, ResolveError> {
    registry::resolve(registry::family(family).unwrap(), model(name), platform, capabilities)
}

#[test]
fn every_spelling_finds_its_model() {
    let spellings = [
        "claude-haiku-4-5",
        "claude-haiku-4-5@20251001",
        "anthropic.claude-haiku-4-5",
        "eu.anthropic.claude-haiku-4-5-20251001-v1:0",
        "arn:aws:bedrock:us-east-1:1:inference-profile/us.anthropic.claude-haiku-4-5-20251001-v1:0",
    ];
    for spelling in spellings {
        assert_eq!(model(spelling).id, "claude-haiku-4-5-20251001");
    }
    assert!(
        registry::model("arn:aws:bedrock:us-east-1:1:application-inference-profile/abc").is_none()
    );
    assert_eq!(
        model("claude-haiku-4-5").id_on(platforms::VERTEX),
        Some("claude-haiku-4-5@20251001")
    );
}

#[test]
fn a_pair_overrules_its_model_and_its_platform() {
    let (support, opus) = (&versions::COMPUTER_20251124.support, model("claude-opus-5-5"));
    assert_eq!(
        (support.on(opus, platforms::ANTHROPIC), support.on(opus, platforms::BEDROCK)),
        (Support::No, Support::Yes)
    );
    assert_eq!(support.on(model("claude-opus-4-8"), platforms::MANAGED_AGENTS), Support::No);
    assert_eq!(
        versions::WEB_FETCH_20250910.support.on(model("claude-opus-5"), platforms::ANTHROPIC),
        Support::Disputed
    );
    assert_eq!(
        versions::WEB_FETCH_20250910.support.on(model("claude-opus-5"), platforms::VERTEX),
        Support::No
    );
    assert_eq!(
        versions::WEB_SEARCH_20250305
            .support
            .on(model("claude-3-haiku-20240307"), platforms::ANTHROPIC),
        Support::Unknown
    );
}

#[test]
fn relations_run_both_ways() {
    let towards = |from: &registry::ToolVersion, to| {
        from.relations
            .iter()
            .find(|relation| relation.target == to)
            .map(|relation| (relation.kind, relation.direction))
    };
    let (old, new) = (versions::COMPUTER_20251124, versions::COMPUTER_TOOLSET_20260801);
    assert_eq!(towards(old, new), Some((RelationKind::Successor, Direction::Later)));
    assert_eq!(towards(new, old), Some((RelationKind::Successor, Direction::Earlier)));
    let (regex, bm25) =
        (versions::TOOL_SEARCH_TOOL_REGEX_20251119, versions::TOOL_SEARCH_TOOL_BM25_20251119);
    assert_eq!(towards(regex, bm25), Some((RelationKind::Variant, Direction::Peer)));
    assert!(!bm25.follows(regex) && new.follows(versions::COMPUTER_20241022));
}

#[test]
fn availability_has_five_answers() {
    let toolset = versions::BROWSER_TOOLSET_20260801;
    let answers = ["cache_control", "strict", "allowed_callers", "defer_loading"]
        .map(|property| toolset.availability(property));
    assert_eq!(
        answers,
        [Availability::Yes, Availability::No, Availability::OnlyValues, Availability::PerMember]
    );
    assert_eq!(versions::MCP_TOOLSET.availability("defer_loading"), Availability::InMcpConfig);
}

#[test]
fn the_toolsets_have_their_members() {
    let count = |version: &registry::ToolVersion| {
        let members = version.toolset.as_ref().unwrap().members;
        (members.len(), members.iter().filter(|member| member.enabled).count())
    };
    assert_eq!(
        (count(versions::COMPUTER_TOOLSET_20260801), count(versions::BROWSER_TOOLSET_20260801)),
        ((17, 17), (31, 27))
    );
}

#[test]
fn resolve_follows_the_model() {
    let editor =
        resolve("text_editor", "claude-3-7-sonnet-latest", platforms::ANTHROPIC, &[]).unwrap();
    assert_eq!(editor.entry, r#"{"type":"text_editor_20250124","name":"str_replace_editor"}"#);
    let computer = resolve("computer", "claude-sonnet-4-5", platforms::VERTEX, &[]).unwrap();
    assert_eq!(
        (computer.version.id, computer.betas[0].id),
        ("computer_20250124", "computer-use-2025-01-24")
    );
    assert_eq!(computer.placeholders, ["display_width_px", "display_height_px"]);
}

#[test]
fn resolve_says_why_there_is_no_version() {
    let why = |family, name, platform, capabilities| {
        resolve(family, name, platform, capabilities).unwrap_err().to_string()
    };
    assert!(
        why("web_search", "claude-haiku-4-5", platforms::ANTHROPIC, &["dynamic-filtering"])
            .contains("needs programmatic tool calling")
    );
    assert!(
        why("web_fetch", "claude-opus-4-8", platforms::BEDROCK, &[])
            .contains("web_fetch_20250910: not offered on bedrock")
    );
    assert!(
        why("bash", "claude-opus-4-8", platforms::BEDROCK, &["zoom"]).contains("no capability")
    );
    assert!(
        why("bash", "claude-fable-5-2", platforms::BEDROCK_MANTLE, &[]).contains("does not serve")
    );
}

#[test]
fn resolve_never_picks_between_variants() {
    let search = |capabilities| {
        resolve("tool_search", "claude-opus-4-8", platforms::ANTHROPIC, capabilities)
    };
    assert!(matches!(search(&[]), Err(ResolveError::Ambiguous(variants)) if variants.len() >= 2));
    assert!(search(&["bm25"]).unwrap().version.has_capability("bm25"));
}
