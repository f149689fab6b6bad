use proptest::prelude::*;

use super::*;

fn masked(json: &str) -> String {
    Secrets::of_json(json).masked(json, 0..json.len())
}

#[test]
fn a_key_is_read_by_its_sense() {
    let secret = "apiKey X-API-KEY api_key_2 APIKEY authorizationToken aws_secret_access_key \
        AWSSecretKey clientSecret db.password Set-Cookie Ocp-Apim-Subscription-Key x-goog-api-key";
    for key in secret.split(' ') {
        assert_eq!(masked(&format!(r#"{{"{key}" : "é"}}"#)), format!(r#"{{"{key}" : "**"}}"#));
    }
    for key in "max_tokens author key keyword secretary tokenizer environment".split(' ') {
        assert!(!masked(&format!(r#"{{"{key}": "x"}}"#)).contains('*'), "{key}");
    }
}

#[test]
fn a_key_too_long_to_read_counts_as_secret() {
    assert!(masked(&format!(r#"{{"{}": "x"}}"#, "k".repeat(2000))).ends_with(r#""*"}"#));
}

#[test]
fn a_secret_key_covers_what_is_under_it_but_not_a_schema() {
    let cases = [
        r#"{"auth": [{"type": "a", "b": ["X"]}, "X"], "c": "d", "tok\u0065n": "X"}"#,
        r#"{"properties": {"token": {"pattern": "a", "default": "X"}, "secret": "X"}}"#,
    ];
    for case in cases {
        assert_eq!(masked(case), case.replace('X', "*"));
    }
}

#[test]
fn text_is_read_by_its_look() {
    let cases = [
        "see https://§@example.com/a?§ and wss://example.com:8443/a#§",
        r"https:\/\/§@example.com\/a?§\nnext",
        "`https://§…`",
        r#"{\"apiKey\": \"§\", \"city\": \"Oslo\"}"#,
        "export GITHUB_TOKEN=§ && curl -H X-Api-Key: §",
        "the token: ask bob@example.com, or see http://[::1]:80/schema#/$defs/a?",
    ];
    for case in cases {
        assert_eq!(mask_text(&case.replace('§', "u:p=1")), case.replace('§', "*****"));
    }
    assert_eq!(mask_text("me:pw@example.com/feed?id=1"), "*****@example.com/feed?****");
    assert_eq!(mask_text("https://me:a/b@example.com"), "https://******@example.com");
    assert_eq!(mask_text("use sk-0123456789abcdef"), "use sk-****************");
    assert_eq!(mask_text("Authorization: Bearer a1 b"), "Authorization: ********* b");
}

proptest! {
    #[test]
    fn every_byte_keeps_its_offset(
        text in r#"(://|:\\/\\/|token|sk-|Bearer |a\.b|[é…@?=:#/ "'\\{}\[\],a]){0,24}"#
    ) {
        prop_assert_eq!((masked(&text).len(), mask_text(&text).len()), (text.len(), text.len()));
    }
}
