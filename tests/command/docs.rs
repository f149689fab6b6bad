use serde_json::json;

use super::*;

#[test]
fn the_generated_files_of_this_project_are_fresh() {
    let ran = finish(command(Path::new(env!("CARGO_MANIFEST_DIR")), "docs --check"), b"");
    assert_eq!(ran.status, 0, "run `cargo run -- docs`\n{}{}", ran.out, ran.err);
}

#[test]
fn only_what_is_between_markers_changes() {
    let before = "\u{feff}# Mine\r\n\r\n```\r\n<!-- toolspec:example -->\r\n```\r\nWrite `<!-- /toolspec -->`.\r\n\r\n<!-- toolspec:callers lang=ko -->\r\n";
    let after = "<!-- /toolspec -->\r\nThe end";
    let folder = Folder::with(&[("a.md", &format!("{before}old\r\n{after}"))]);
    let stale = folder.run("docs --check a.md");
    assert!(
        stale.status == 1
            && stale.out.contains("\n-old\n")
            && folder.read("a.md").contains("old\r\n")
    );

    assert_eq!(folder.run("docs a.md").status, 0);
    let table = folder.run("docs callers --lang ko").out;
    assert!(table.starts_with("| 값 | 뜻 |"));
    assert_eq!(
        folder.read("a.md"),
        format!("{before}\r\n{}\r\n{after}", table.replace('\n', "\r\n"))
    );
    assert_eq!(folder.run("docs --check a.md").status, 0);
    let resaved = folder.read("a.md").replacen("|\r\n", "|  \n", 1);
    assert_eq!(Folder::with(&[("a.md", &resaved)]).run("docs --check a.md").status, 0);
}

#[test]
fn a_missing_translation_is_in_english() {
    let table = pipe("docs tools --lang ko", "").out;
    assert!(table.starts_with("| 도구 | `type` |") && table.contains("[Bash]("));
}

#[test]
fn a_broken_marker_has_its_line_and_changes_no_file() {
    let good = "<!-- toolspec:tools -->\n<!-- /toolspec -->\n";
    let broken = [
        ("text\n<!-- toolspec:tols -->\n<!-- /toolspec -->\n", "b.md:2: unknown table `tols`"),
        ("<!-- toolspec:tools lang=xx -->\n<!-- /toolspec -->\n", "b.md:1: unknown language"),
        ("\n\n<!-- toolspec:tools -->\nmy prose\n", "b.md:3: this marker has no"),
        (
            "<!-- toolspec:tools -->\nmy prose\n<!-- toolspec:betas -->\n<!-- /toolspec -->\n",
            "b.md:3: the marker of line 1",
        ),
        ("<!-- /toolspec -->\n", "b.md:1: this ends a table"),
        ("<!-- toolspec:tools -->\r<!-- /toolspec -->\r", "b.md:1: the lines end in bare carriage"),
        ("<!-- toolspec tools -->\n", "b.md:1: broken marker"),
        ("See <!-- toolspec:tools -->\n<!-- /toolspec -->\n", "b.md:1: broken marker"),
    ];
    for (text, message) in broken {
        let folder = Folder::with(&[("a.md", good), ("b.md", text)]);
        let ran = folder.run("docs a.md b.md");
        assert!(ran.status == 2 && ran.err.contains(message), "{}", ran.err);
        assert_eq!([folder.read("a.md"), folder.read("b.md")], [good, text]);
    }
}

#[test]
fn the_configuration_names_what_docs_writes() {
    let folder = Folder::with(&[
        ("toolspec.toml", include_str!("format-1.toml")),
        ("README.md", "<!-- toolspec:graph -->\n<!-- /toolspec -->\n"),
    ]);
    assert_eq!(
        [
            folder.run("docs --check").status,
            folder.run("docs").status,
            folder.run("docs --check").status
        ],
        [1, 0, 0]
    );
    assert!(
        folder
            .read("README.md")
            .contains("computer_20251124 -->|successor| computer_toolset_20260801")
    );
    assert_eq!(
        [folder.read("registry.json"), folder.read("tools.schema.json")],
        [folder.run("export").out, folder.run("export --schema").out]
    );
    assert!(
        !folder.read("tools.html").contains("{{") && !folder.read("tools.html").contains(" src=")
    );
}

#[test]
fn diff_marks_what_could_break_a_user() {
    let old = pipe("export", "").json();
    let search = "/versions/web_search_20250305";
    let edits = [
        (
            "/versions",
            "x_29990101",
            json!({"status": "beta"}),
            "version `x_29990101`: added",
            false,
        ),
        ("/versions", "bash_20241022", Value::Null, "version `bash_20241022`: removed", true),
        (
            &format!("{search}/fields"),
            "depth",
            json!({"type": "integer"}),
            "field `depth`: added",
            false,
        ),
        (
            &format!("{search}/fields"),
            "depth",
            json!({"required": true}),
            "field `depth`: added",
            true,
        ),
        (
            &format!("{search}/fields/max_uses"),
            "min",
            json!(2),
            "field `max_uses`, min: was 1, now 2",
            true,
        ),
        (&format!("{search}/fields/max_uses"), "min", json!(0), "min: was 1, now 0", false),
        (
            &format!("{search}/fields/max_uses"),
            "nullable",
            Value::Null,
            "nullable: was true, now unset",
            true,
        ),
        (
            &format!("{search}/fields/name"),
            "values",
            json!(["web_search", "search"]),
            "values: added search",
            false,
        ),
        (
            &format!("{search}/support/platforms"),
            "vertex",
            json!("no"),
            "platform `vertex`: was \"yes\", now \"no\"",
            true,
        ),
        (
            &format!("{search}/support/platforms"),
            "bedrock",
            json!("yes"),
            "platform `bedrock`",
            false,
        ),
        (
            search,
            "headers",
            json!([{"need": "required", "any_of": ["x-2999-01-01"]}]),
            "now [required [x-2999-01-01]]",
            true,
        ),
        (
            "/rules/strict-enum-case",
            "severity",
            json!("error"),
            "rule `strict-enum-case`, severity",
            true,
        ),
        ("/rules/cache-too-many/limits", "max", json!(99), "limit `max`", false),
    ];
    for (object, key, value, words, could_break) in edits {
        let mut new = old.clone();
        new.pointer_mut(object).unwrap()[key] = value;
        let changes =
            Folder::with(&[("old.json", &old.to_string()), ("new.json", &new.to_string())])
                .run("diff old.json new.json --format json")
                .json();
        assert_eq!(
            (changes.as_array().unwrap().len(), &changes[0]["could_break"]),
            (1, &json!(could_break)),
            "{changes}"
        );
        assert!(changes[0]["message"].as_str().unwrap().contains(words), "{changes}");
    }
}

#[test]
fn diff_reads_format_1_and_nothing_else() {
    let export = pipe("export", "").out;
    assert_eq!(
        pipe("diff -", utf16(&export)).out,
        "0 changes; 0 could break a user (marked `!`).\n"
    );
    assert!(
        pipe("diff -", r#"{"format": 1, "versions": {}}"#)
            .out
            .contains("  version `bash_20250124`: added\n")
    );
    assert_eq!(
        [r#"{"format": 2, "versions": {}}"#, "{}", "{"].map(|text| pipe("diff -", text).status),
        [2; 3]
    );
}
