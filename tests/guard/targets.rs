use toolspec::check::Options;
use toolspec::guard::Target;
use toolspec::registry::{self, platforms};

fn summary(url: &str) -> Option<String> {
    let target = Target::of(url, &[])?;
    let platform = target.platform.map_or("-", |platform| platform.id);
    Some(format!("{} {platform} {}", target.endpoint.id, target.model.as_deref().unwrap_or("-")))
}

#[test]
fn the_url_gives_the_endpoint_the_platform_and_the_model() {
    let vertex = "https://us-east5-aiplatform.googleapis.com/v1/projects/p/locations/l/publishers/anthropic/models";
    let bedrock = "https://bedrock-runtime.us-east-1.amazonaws.com/model";
    for (url, expected) in [
        ("https://API.anthropic.com:443/v1/messages?beta=true", "messages anthropic -"),
        ("https://api.anthropic.com/v1/messages/count_tokens", "count-tokens anthropic -"),
        ("/v1/messages/batches", "batches - -"),
        ("http://localhost:4000/anthropic/v1/messages/", "messages - -"),
        ("https://api.anthropic.com@gateway.example/v1/messages", "messages - -"),
        ("https://aws-external-anthropic.us-west-2.api.aws/v1/messages", "messages aws -"),
        (
            "https://claude.googleapis.com/v1/projects/p/invoke/v1/messages",
            "messages google-cloud -",
        ),
        ("https://acme.services.ai.azure.com/anthropic/v1/messages", "messages foundry -"),
        (
            "https://bedrock-mantle.eu-west-1.api.aws/anthropic/v1/messages",
            "messages bedrock-mantle -",
        ),
        (
            "https://bedrock-runtime.us-east-1.amazonaws.com/anthropic/v1/messages",
            "messages bedrock -",
        ),
        (
            "https://vpce-0a-b.bedrock-runtime.us-east-1.vpce.amazonaws.com/anthropic/v1/messages",
            "messages bedrock -",
        ),
        (&format!("{vertex}/claude-x%401:streamRawPredict"), "messages vertex claude-x@1"),
        (&format!("{vertex}/count-tokens:rawPredict"), "count-tokens vertex -"),
        (
            &format!("{bedrock}/us.anthropic.x-v1%3A0/invoke"),
            "messages bedrock us.anthropic.x-v1:0",
        ),
    ] {
        assert_eq!(summary(url).as_deref(), Some(expected), "{url}");
    }
    for url in [
        "https://api.openai.com/v1/chat/completions",
        "https://api.openai.com/v1/threads/t/messages",
        "https://api.anthropic.com/v1/messages/batches/b/cancel",
        "https://api.anthropic.com/v1/files?next=/v1/messages",
        &format!("{bedrock}/amazon.nova-pro-v1:0/invoke"),
        "/%é%4",
        "",
    ] {
        assert_eq!(summary(url), None, "{url}");
    }
}

#[test]
fn the_headers_give_the_version_the_betas_and_the_signature() {
    let headers =
        [("Anthropic-Beta", "a, b"), ("anthropic-beta", "c"), ("ANTHROPIC-VERSION", "2023-06-01")];
    let target = Target::of("/v1/messages", &headers).unwrap();
    assert_eq!(target.betas, ["a", "b", "c"]);
    assert_eq!(target.api_version, registry::api_version("2023-06-01"));

    let signed = |url, value| Target::of(url, &[("Authorization", value)]).unwrap().signed;
    assert!(signed("/v1/messages", "AWS4-HMAC-SHA256 Credential=x"));
    assert!(signed("/v1/messages?a=1&X-Amz-Signature=0f", ""));
    assert!(!signed("/v1/messages", "Bearer aws4-x"));
}

#[test]
fn a_set_platform_wins_over_the_url_and_a_sent_version_over_a_set_one() {
    let mut options = Options::default();
    options.platform = Some(platforms::FOUNDRY_AZURE);
    options.api_version = registry::api_version("2023-06-01");
    let url = "https://acme.services.ai.azure.com/anthropic/v1/messages";
    Target::of(url, &[("anthropic-version", "2099-01-01")]).unwrap().apply(&mut options);
    assert_eq!(options.platform, Some(platforms::FOUNDRY_AZURE));
    assert_eq!((options.api_version, options.betas), (None, Some(vec![])));
}
