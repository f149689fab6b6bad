//! What a docs site brings along: many files, a formatter, a language, and its own observations.

use crate::Folder;

const MARKER: &str = "<!-- toolspec:callers -->\n<!-- /toolspec -->\n";

fn written(folder: &Folder, args: &str) -> Vec<String> {
    let ran = folder.run(args);
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.err.replace('\\', "/").replace("wrote ", "").lines().map(str::to_owned).collect()
}

fn site() -> Folder {
    Folder::with(&[
        ("site/a.md", MARKER),
        ("site/[slug].mdx", MARKER),
        ("site/deep/b.MD", MARKER),
        ("site/plain.md", "# No table\n"),
        ("site/notes.txt", MARKER),
        ("site/.cache/c.md", MARKER),
        ("site/node_modules/d.md", MARKER),
        ("tools/e.md", MARKER),
    ])
}

#[test]
fn a_folder_or_a_glob_stands_for_its_markdown() {
    assert_eq!(written(&site(), "docs site"), ["site/[slug].mdx", "site/a.md", "site/deep/b.MD"]);
    assert_eq!(written(&site(), "docs site/**/*.md site/a.md"), ["site/a.md"]);
    assert_eq!(written(&site(), "docs site/**"), written(&site(), "docs site"));
    assert_eq!(written(&site(), "docs site/[slug].mdx"), ["site/[slug].mdx"]);
    let ran = site().run("docs site/*.rst");
    assert!(ran.status == 2 && ran.err.contains("no Markdown or MDX file"), "{}", ran.err);
}

#[test]
fn a_folder_with_the_name_of_a_table_can_be_meant() {
    let folder = site();
    let printed = folder.run("docs tools");
    assert!(printed.out.starts_with("| Tool |") && printed.err.contains("`./tools`"));
    assert_eq!(folder.run("docs --check tools").status, 1);
    assert_eq!(written(&folder, "docs ./tools"), ["./tools/e.md"]);
}

#[test]
fn a_configured_glob_is_relative_to_its_file() {
    let config = "[docs]\nfiles = ['pages/**/*.md']\n";
    let folder = Folder::with(&[("[x]/toolspec.toml", config), ("[x]/pages/a/b.md", MARKER)]);
    assert_eq!(written(&folder, "docs --config [x]/toolspec.toml"), ["[x]/pages/a/b.md"]);
}

#[test]
fn a_table_is_stale_only_if_it_shows_something_else() {
    let markers = "> <!-- toolspec:reference family=advisor -->\n> <!-- /toolspec -->\n";
    let folder = Folder::with(&[("a.md", markers)]);
    folder.run("docs a.md");
    let fresh = folder.read("a.md");
    let check = |from: &str, to: &str| {
        assert!(fresh.contains(from), "{from}");
        let changed = fresh.replace(from, to);
        let folder = Folder::with(&[("a.md", &changed)]);
        let status = folder.run("docs --check a.md").status;
        folder.run("docs a.md");
        assert_eq!(folder.read("a.md"), if status == 0 { changed } else { fresh.clone() });
        status
    };
    let layouts = [
        (" | ", "   |   "),
        ("| --- |", "| :-------- |"),
        ("\"tools\": [{", "\"tools\": [\n> {"),
        ("this tool's calls", "this\n> tool's calls"),
    ];
    assert_eq!(layouts.map(|(from, to)| check(from, to)), [0; 4]);
    let changes = [
        ("`max_uses`", "max_uses"),
        ("at least 1024", "at least 1025"),
        ("/advisor-tool)", "/advisor)"),
        ("\"name\": \"advisor\"", "\"name\": \"adviser\""),
        ("> ### ", "> #### "),
        ("> | `max_uses`", "| `max_uses`"),
    ];
    assert_eq!(changes.map(|(from, to)| check(from, to)), [1; 6]);
}

#[test]
fn a_language_is_a_file() {
    let config = "[docs.languages]\nja = 'ja.yaml'\nko = 'ja.yaml'\n";
    let with = |labels: &str| Folder::with(&[("toolspec.toml", config), ("ja.yaml", labels)]);
    let folder = with(
        "\u{feff}labels:\r\n  tool: ツール | <b>\r\n  runs-on:\r\n  family.web_search: ウェブ検索\r\n",
    );
    let table = folder.run("docs tools --lang ja").out;
    assert!(table.starts_with("| ツール \\| \\<b\\> | `type` | Runs on |"), "{table}");
    assert!(table.contains("[ウェブ検索]("));
    assert!(folder.run("docs tools --lang ko").out.contains("\\> | `type` | 실행 위치 |"));
    assert!(folder.run("docs tools --lang fr").err.contains("one of: en, ja, ko"));

    for site in ["https://example.com/ja", "https://example.com/ja/"] {
        let table = with(&format!("labels:\n  site: {site}")).run("docs tools --lang ja").out;
        assert!(table.contains("(https://example.com/ja/agents-and-tools/"), "{table}");
    }

    let ran = with("labels:\n  tool: a\n  family.web_serch: b\n").run("docs tools");
    assert_eq!(ran.status, 2);
    assert!(
        ran.err.contains("did you mean `family.web_search`?") && ran.err.contains("line 3"),
        "{}",
        ran.err
    );
}

#[test]
fn the_printed_labels_are_a_whole_language_file() {
    let plain = Folder::with(&[]);
    let labels = plain.run("docs --labels --lang ko").out;
    let folder =
        Folder::with(&[("toolspec.toml", "docs.languages.xx = 'x.yaml'"), ("x.yaml", &labels)]);
    for table in ["reference", "notes", "rules", "properties"] {
        let korean = plain.run(&format!("docs {table} --lang ko")).out;
        assert!(!korean.is_empty());
        assert_eq!(folder.run(&format!("docs {table} --lang xx")).out, korean);
    }
}

#[test]
fn observations_win_in_the_tables() {
    let observed = "format: 1
models: {claude-opus-77: {like: claude-opus-4-8}}
observations:
  - {version: web_search_20250305, model: claude-opus-4-8, platform: bedrock, is: accepted}
  - {version: bash_20250124, model: claude-opus-77, platform: anthropic, is: refused}
";
    let config = "observations = ['observed.yaml']";
    let folder = Folder::with(&[("toolspec.toml", config), ("observed.yaml", observed)]);
    let search = "docs tools --family web_search --model claude-opus-4-8 --platform bedrock";
    assert_eq!(Folder::with(&[]).run(search).out, "Nothing matches.\n");
    assert!(folder.run(search).out.ends_with("`web_search_20250305` | Server | None | Yes |\n"));

    let tools = folder.run("docs tools --model claude-opus-77").out;
    assert!(tools.contains("`memory_20250818`") && !tools.contains("`bash_20250124`"), "{tools}");
    let by_model = folder.run("docs model-support --family bash --status stable").out;
    assert!(by_model.ends_with("| claude-opus-77 |\n"), "{by_model}");
}
