mod reference;
mod sites;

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
fn every_marker_of_format_1_still_gives_its_table() {
    let names = "tools properties callers relations graph fields members inputs models platforms \
                 model-support platform-support support-notes betas rules disagreements";
    let markers = |name| {
        let forms = [" toolspec:{} ", "toolspec: {} lang=en", " toolspec:{}  lang=ko "];
        forms.map(|form| format!("<!--{}-->\n<!-- /toolspec -->\n", form.replace("{}", name)))
    };
    let folder = Folder::with(&[("a.md", &names.split(' ').flat_map(markers).collect::<String>())]);
    assert_eq!(folder.run("docs a.md").status, 0);
    let text = folder.read("a.md");
    for name in names.split(' ') {
        let table = folder.run(&format!("docs {name}")).out;
        assert!(table.lines().count() > 3 && text.matches(&table).count() >= 2, "{name}");
    }
}

#[test]
fn a_missing_translation_is_in_english() {
    let table = pipe("docs tools --lang ko", "").out;
    assert!(table.starts_with("| 도구 | `type` |") && table.contains("[Bash]("));
}

/// The first code span of each row's cell in that column.
fn column(table: &str, index: usize) -> Vec<&str> {
    let cells = table.lines().skip(2).filter_map(|row| row.split(" | ").nth(index));
    cells.filter_map(|cell| cell.split('`').nth(1)).collect()
}

#[test]
fn korean_tables_link_to_korean_pages_in_the_order_of_the_reference() {
    let tools = pipe("docs tools --lang ko", "").out;
    let order = "web_search web_fetch code_execution advisor tool_search mcp memory bash text_editor computer browser";
    let families: Vec<_> = column(&tools, 1)
        .iter()
        .map(|name| toolspec::registry::version(name).unwrap().family.id)
        .filter(|family| order.split(' ').any(|listed| listed == *family))
        .collect();
    assert_eq!(families[..11].join(" "), order);
    assert!(tools.contains("`tool_search_tool_regex_20251119`<br />`tool_search_tool_bm25_2"));
    let properties = pipe("docs properties --lang ko", "").out;
    assert!(properties.contains("[프롬프트 캐싱](https://platform.claude.com/docs/ko/build-with"));
    assert!(!(tools + &properties).contains("/docs/en/"));
}

#[test]
fn a_marker_keeps_its_table_in_a_list_a_quote_or_a_component() {
    let table = pipe("docs callers", "").out;
    let places = [
        ("a.md", "1. Step\n\n   <!-- toolspec:callers -->\n", "   ", "<!-- /toolspec -->\n"),
        ("a.md", "- a\n  - b\n    <!-- toolspec:callers -->\n", "    ", "<!-- /toolspec -->\n"),
        ("a.md", "- <!-- toolspec:callers -->\n", "  ", "<!-- /toolspec -->\n"),
        ("a.md", "> <!-- toolspec:callers -->\n", "> ", "<!-- /toolspec -->\n"),
        ("a.md", "{/* toolspec:callers */}\n", "", "{/* /toolspec */}\n"),
        ("a.mdx", "<Tab>\n\n      {/*toolspec:callers*/}\n", "      ", "{/* /toolspec */}\n</Tab>"),
    ];
    for (name, start, indent, end) in places {
        let folder = Folder::with(&[(name, &format!("{start}{indent}{end}"))]);
        assert_eq!(folder.run(&format!("docs {name}")).err, format!("wrote {name}\n"));
        let rows: String = table.lines().map(|row| [indent, row, "\n"].concat()).collect();
        let blank = indent.trim_end();
        assert_eq!(folder.read(name), format!("{start}{blank}\n{rows}{blank}\n{indent}{end}"));
        assert_eq!(folder.run(&format!("docs --check {name}")).status, 0);
    }
}

#[test]
fn a_marker_in_a_fence_of_mdx_is_an_example() {
    let text = "<Tab>\n    ```mdx\n    {/* toolspec:example */}\n    ```\n</Tab>\n";
    let folder = Folder::with(&[("a.mdx", text)]);
    assert!(folder.run("docs a.mdx").err.contains("no `{/* toolspec:NAME */}` marker"));
    assert_eq!(folder.read("a.mdx"), text);
}

#[test]
fn options_narrow_a_table() {
    let table = |args: &str| pipe(&format!("docs {args}"), "").out;
    assert_eq!(
        column(&table("tools --family bash,memory"), 1),
        ["memory_20250818", "bash_20250124"]
    );
    assert!(!table("tools --execution server").contains("Client"));
    assert_eq!(
        column(&table("tools --family text_editor --status legacy"), 1),
        ["text_editor_20250429"]
    );
    let bedrock = table("tools --platform bedrock");
    assert!(!bedrock.contains("web_search") && bedrock.contains("2025-10-19` (Disputed) | Yes |"));
    let computer = table("tools --family computer --model claude-opus-5-5");
    assert!(
        computer.contains("`computer_toolset_20260801` | Client |")
            && computer.ends_with("Yes |\n")
    );
    assert!(!computer.contains("computer_20250124") && !computer.contains("bash"));
    assert_eq!(column(&table("models --model claude-haiku-4-5"), 1).len(), 1);
    assert_eq!(column(&table("betas --family advisor"), 0), ["advisor-tool-2026-03-01"]);
    assert_eq!(column(&table("properties --family mcp"), 0), ["cache_control", "defer_loading"]);
    assert!(table("tools --model claude-3-opus-20240229").contains("\n\nThe model is retired on"));
    assert_eq!(table("tools --family bash --execution server"), "Nothing matches.\n");
}

#[test]
fn settings_and_limits_are_by_model() {
    let row = |args: &str, name: &str| {
        let table = pipe(&format!("docs {args}"), "").out;
        table.lines().find(|row| row.contains(name)).unwrap().to_owned()
    };
    assert!(row("settings --model claude-opus-5-5", "prefilled").ends_with(" | No | None |"));
    assert!(row("settings --model claude-haiku-4-5", "prefilled").ends_with(" | Yes | None |"));
    let everywhere = row("settings", "prefilled");
    let cells: Vec<_> = everywhere.split(" | ").collect();
    assert!(cells[1].contains("Haiku 4.5") && cells[3].contains("Opus 5.5"));
    assert!(row("limits --model claude-haiku-4-5", "64000").ends_with(" | 64000 |"));
}

#[test]
fn a_flag_holds_for_each_marker_that_does_not_set_its_own() {
    let marker = |options| format!("<!-- toolspec:{options} -->\n<!-- /toolspec -->\n");
    let text = ["tools family=\"bash\"", "callers lang=en", "refusals"].map(marker).concat();
    let folder = Folder::with(&[("a.md", &text)]);
    let ran = folder.run("docs a.md --lang ko --family memory");
    assert_eq!((ran.status, &*ran.err), (0, "wrote a.md\n"));
    for args in ["tools --lang ko --family bash", "callers --family memory", "refusals --lang ko"] {
        assert!(folder.read("a.md").contains(&folder.run(&format!("docs {args}")).out), "{args}");
    }
    let folder = Folder::with(&[("a.md", &marker("rules lang=ko"))]);
    let ran = folder.run("docs a.md --lang ko");
    assert!(ran.status == 0 && ran.err.contains("--lang changes nothing"), "{}", ran.err);
    assert_eq!(folder.run("docs a.md --lang xx").status, 2);
}

#[test]
fn the_entry_of_each_reference_section_passes_the_check() {
    for family in toolspec::registry::families() {
        let page = pipe(&format!("docs reference --family {family} --level 1"), "").out;
        assert!(
            page.starts_with(&format!("# {}\n", family.title)) && page.contains("\n## Versions")
        );
        assert!(family.versions.iter().all(|version| page.contains(&format!("| `{version}` |"))));
        let body = page.split("```json\n").nth(1).unwrap().split("```").next().unwrap();
        let betas = match page.split("anthropic-beta: ").nth(1) {
            Some(rest) => format!("--beta {}", rest.lines().next().unwrap()),
            None => "--no-betas".to_owned(),
        };
        let ran = pipe(&format!("check {betas}"), body);
        assert_eq!(ran.status, 0, "{family}: {}", ran.out);
    }
}

#[test]
fn a_reference_section_says_how_to_move() {
    let page = pipe("docs reference --family computer --platform bedrock", "").out;
    for words in [
        "Move `defer_loading` to each member in `configs`.",
        "You can now set `enable_zoom`.",
        "Send the header `computer-use-2025-11-24`.",
        "| `screenshot` | on | none | image |",
    ] {
        assert!(page.contains(words), "{words}");
    }
    let beta = pipe("docs reference --family computer --status beta --platform bedrock", "").out;
    assert!(beta.contains(r#""anthropic_beta": ["computer-use-2025-11-24"]"#));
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
        ("{/* toolspec:tools */}\n", "b.md:1: this marker has no `{/* /toolspec */}`"),
        ("<!-- toolspec:tools colour=red -->\n", "b.md:1: unknown option `colour`"),
        ("<!-- toolspec:tools family=bash, mcp -->\n", "b.md:1: broken marker; `mcp` is not"),
        ("<!-- toolspec:tools family=web -->\n", "b.md:1: unknown family `web`; write one of"),
        ("<!-- toolspec:tools model=opus -->\n", "b.md:1: unknown model `opus`"),
        ("<!-- toolspec:tools lang=ko lang=en -->\n", "b.md:1: `lang` is given twice"),
        ("<!-- toolspec:models family=bash -->\n", "b.md:1: `models` has no option `family`"),
        (
            "<!-- toolspec:tools model=claude-opus-5-6 platform=bedrock-mantle -->\n",
            "b.md:1: bedrock-mantle does not serve",
        ),
        (
            "text\n     <!-- toolspec:tools -->\n     <!-- /toolspec -->\n",
            "b.md:3: the table would change what is read as code",
        ),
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
        !folder.read("tools.html").contains("{{data}}")
            && !folder.read("tools.html").contains(" src=")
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
