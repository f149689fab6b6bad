//! The answers in the support page are the library's. The Python tests see that a browser shows them.

#![cfg(feature = "cli")]

use std::{fs, process::Command};

use serde_json::{Value, json};
use toolspec::registry::{
    self, Availability, Deployment, Model, Need, Platform, ResolveError, Support, ToolVersion,
};

struct Page(Value);

impl Page {
    fn generate() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("toolspec.toml"), "[docs]\npage = \"page.html\"\n").unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_toolspec"));
        assert!(command.arg("docs").current_dir(&folder).output().unwrap().status.success());
        let html = fs::read_to_string(folder.path().join("page.html")).unwrap();
        let data = html.split("id=\"data\">").nth(1).unwrap().split("</script>").next().unwrap();
        Self(serde_json::from_str(data).unwrap())
    }

    fn at(&self, index: &Value) -> &Value {
        &self.0["pool"][index.as_u64().unwrap() as usize]
    }

    /// What the pair's list holds for the record with this id.
    fn answer(&self, list: &Value, records: &str, id: &str) -> &Value {
        let index = self.0[records].as_array().unwrap().iter().position(|it| it["id"] == id);
        self.at(&self.at(list)[index.unwrap()])
    }

    fn assert_version(&self, pair: &Value, version: &ToolVersion, target: Target) {
        let (model, platform) = target;
        let support = version.support.on(model, platform);
        let cell = self.answer(&pair["cells"], "subjects", version.id);
        assert_eq!(cell["support"], support.as_str(), "{version} {target:?}");
        let answer = Deployment::new(model.id, platform).unwrap().answer(&version.support);
        let assumed =
            answer.assumed.map(|it| json!({"model": it.from.id, "support": it.support.as_str()}));
        assert_eq!(cell["assumed"], json!(assumed), "{version} {target:?}");

        let usage = self.answer(&pair["uses"], "subjects", version.id);
        let needs = version.headers.iter().filter(|need| need.applies_on(platform));
        let headers = usage["headers"].as_array().unwrap().iter();
        assert_eq!(
            headers.map(|it| json!([it["anyOf"][0], it["disputed"]])).collect::<Value>(),
            needs
                .map(|it| json!([it.preferred().id, it.need == Need::Disputed]))
                .collect::<Value>()
        );
        for (index, used) in version.properties.iter().enumerate() {
            let feature = version.shape.field(used.property.id).and_then(|field| field.feature);
            let expected = match (used.availability, feature) {
                (Availability::No, _) => Support::No,
                (_, Some(feature)) => support.max(feature.support.on(model, platform)),
                (_, None) => support,
            };
            let shown = &self.at(&self.at(&usage["properties"])[index][0])["support"];
            assert_eq!(shown, expected.as_str(), "{version} {} {target:?}", used.property);
        }
    }

    fn assert_picks(&self, pair: &Value, (model, platform): Target) {
        for &family in registry::families() {
            let choices = &self.answer(&pair["picks"], "families", family.id)["choices"];
            let shown: Vec<_> =
                choices.as_array().unwrap().iter().map(|it| &it["version"]).collect();
            let found = match registry::resolve(family, model, platform, &[]) {
                Ok(found) => found,
                Err(ResolveError::Ambiguous(variants)) => {
                    assert_eq!(shown, variants.iter().map(|it| it.id).collect::<Vec<_>>());
                    continue;
                }
                Err(_) => {
                    assert!(shown.is_empty());
                    continue;
                }
            };
            assert_eq!(shown, [found.version.id]);
            let sample = self.at(&choices[0]["sample"]);
            let body: Value = serde_json::from_str(sample["body"].as_str().unwrap()).unwrap();
            assert_eq!(body["tools"][0], found.entry.parse::<Value>().unwrap());
            let betas: Vec<_> = found.betas.iter().map(|beta| beta.id).collect();
            let expected = match (betas.is_empty(), platform.betas_in_body) {
                (true, _) => json!([null, null]),
                (false, true) => json!([null, betas]),
                (false, false) => json!([format!("anthropic-beta: {}", betas.join(",")), null]),
            };
            assert_eq!(json!([sample["header"], body["anthropic_beta"]]), expected);
        }
    }
}

type Target = (&'static Model, &'static Platform);

#[test]
fn every_pair_has_the_answers_of_the_library() {
    let page = Page::generate();
    let mut pairs = page.0["pairs"].as_array().unwrap().iter();
    for &model in registry::models() {
        for &platform in registry::platforms() {
            let pair = pairs.next().unwrap();
            let closed = match Deployment::new(model.id, platform).unwrap().served() {
                Support::No => Some("unserved"),
                _ => model.is_retired_on(platform).then_some("retired"),
            };
            assert_eq!(pair["closed"].as_str(), closed, "{model} on {platform}");
            if closed.is_some() {
                continue;
            }
            for version in registry::versions() {
                page.assert_version(pair, version, (model, platform));
            }
            for setting in registry::settings() {
                let id = format!("setting-{setting}").replace(": ", "-");
                let cell = page.answer(&pair["cells"], "subjects", &id);
                assert_eq!(cell["support"], setting.on(model, platform).as_str());
            }
            let has_key =
                |feature| registry::settings().iter().any(|it| it.features.contains(feature));
            for feature in registry::features().iter().filter(|feature| !has_key(feature)) {
                let cell = page.answer(&pair["cells"], "subjects", &format!("feature-{feature}"));
                assert_eq!(cell["support"], feature.support.on(model, platform).as_str());
            }
            page.assert_picks(pair, (model, platform));
        }
    }
    assert!(pairs.next().is_none());
}
