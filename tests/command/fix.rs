use super::*;

#[test]
fn the_request_goes_to_standard_output_and_the_account_to_standard_error() {
    let ran = pipe("fix --format json -", FAULTY);
    let account: Value = serde_json::from_str(&ran.err).unwrap();
    assert_eq!((ran.status, ran.out.as_str()), (0, CLEAN));
    assert_eq!(
        (&account["changes"][0]["rule"], &account["renames"][0]["from"]),
        (&"name-fixed".into(), &"shell".into())
    );

    let needs_unsafe = r#"{"name": "a.b", "input_schema": {"type": "object"}}"#;
    assert_eq!(
        (pipe("fix", needs_unsafe).status, pipe("fix --unsafe", needs_unsafe).status),
        (1, 0)
    );
    assert!(pipe("fix --unsafe", needs_unsafe).err.contains("effect: "));
}

#[test]
fn a_request_with_no_error_comes_back_byte_for_byte() {
    for bytes in [
        format!("\u{feff}\n{CLEAN}\r\n\r\n").into_bytes(),
        utf16(CLEAN),
        utf16(&format!("{CLEAN}\r\n{CLEAN}")),
    ] {
        assert_eq!(pipe("fix --unsafe", &bytes).bytes, bytes);
    }
}

#[test]
fn lines_that_cannot_be_read_are_kept() {
    let ran = pipe(
        "fix",
        [format!("{FAULTY}\r\n\n{{oops\n").as_bytes(), b"\xff\n", FAULTY.as_bytes()].concat(),
    );
    assert_eq!(
        (ran.status, ran.bytes),
        (2, [format!("{CLEAN}\r\n\n{{oops\n").as_bytes(), b"\xff\n", CLEAN.as_bytes()].concat())
    );
}

#[test]
fn write_replaces_what_it_can_and_leaves_the_rest_whole() {
    let folder = Folder::with(&[("a.json", FAULTY), ("broken.json", "{"), ("locked.json", FAULTY)]);
    let locked = folder.0.path().join("locked.json");
    let mut permissions = fs::metadata(&locked).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&locked, permissions).unwrap();
    assert_eq!(
        (folder.run("fix a.json locked.json").status, folder.run("fix --write -").status),
        (2, 2)
    );
    assert_eq!(
        (folder.run("fix --diff a.json").status, folder.read("a.json")),
        (0, FAULTY.to_owned())
    );

    let ran = folder.run("fix --write broken.json locked.json a.json");
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));
    assert_eq!(
        ["a.json", "broken.json", "locked.json"].map(|name| folder.read(name)),
        [CLEAN, "{", FAULTY]
    );
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 3);
}

#[cfg(unix)]
#[test]
fn write_follows_a_link_and_keeps_the_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::with(&[("real.json", FAULTY)]);
    let (real, link) = (folder.0.path().join("real.json"), folder.0.path().join("link.json"));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    assert_eq!(folder.run("fix --write link.json").status, 0);
    assert_eq!(
        (
            folder.read("real.json").as_str(),
            link.is_symlink(),
            fs::metadata(real).unwrap().permissions().mode() & 0o777
        ),
        (CLEAN, true, 0o640)
    );
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_midway_leaves_the_old_file() {
    let (request, markdown) =
        (FAULTY.to_owned() + &" ".repeat(9000), "<!-- toolspec:rules -->\n<!-- /toolspec -->\n");
    let folder = Folder::with(&[("a.json", &request), ("a.md", markdown)]);
    for args in ["fix --write a.json", "docs a.md"] {
        let script =
            format!("trap '' XFSZ; ulimit -f 4; exec '{}' {args}", env!("CARGO_BIN_EXE_toolspec"));
        let output =
            Command::new("sh").args(["-c", &script]).current_dir(folder.0.path()).output().unwrap();
        assert!(
            output.status.code() == Some(2)
                && String::from_utf8_lossy(&output.stderr).contains("not replaced"),
            "{output:?}"
        );
    }
    assert_eq!(
        (
            folder.read("a.json"),
            folder.read("a.md").as_str(),
            fs::read_dir(folder.0.path()).unwrap().count()
        ),
        (request, markdown, 2)
    );
}

#[cfg(unix)]
#[test]
fn write_keeps_the_owner_and_leaves_a_fifo_alone() {
    use std::os::unix::fs::{FileTypeExt, MetadataExt, chown};
    let folder = Folder::with(&[("a.json", FAULTY)]);
    let (file, fifo) = (folder.0.path().join("a.json"), folder.0.path().join("fifo"));
    // Only root can give a file away. For anyone else the owner stays trivially.
    let _ = chown(&file, Some(4321), Some(4322));
    let owner = || fs::metadata(&file).map(|file| (file.uid(), file.gid())).unwrap();
    let before = owner();
    assert!(Command::new("mkfifo").arg(&fifo).status().unwrap().success());
    let ran = folder.run("fix --write fifo a.json");
    assert!(ran.status == 2 && ran.err.contains("fifo: --write needs a regular file"));
    assert!(fs::metadata(fifo).unwrap().file_type().is_fifo());
    assert_eq!((owner(), folder.read("a.json").as_str()), (before, CLEAN));
}

#[cfg(unix)]
#[test]
fn an_interrupted_write_leaves_only_the_old_file() {
    use std::os::unix::process::ExitStatusExt;
    let lines = format!("{FAULTY}\n").repeat(5000);
    let folder = Folder::with(&[("a.jsonl", &lines)]);
    let files = || fs::read_dir(folder.0.path()).unwrap().count();
    for (name, number) in [("-INT", 2), ("-TERM", 15)] {
        // Nothing reads its account, so it stalls midway.
        let mut child =
            command(folder.0.path(), "fix --write --format json a.jsonl").spawn().unwrap();
        while files() == 1 {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        Command::new("sh").args(["-c", &format!("kill {name} {}", child.id())]).status().unwrap();
        assert_eq!((child.wait().unwrap().signal(), files()), (Some(number), 1));
    }
    assert_eq!(folder.read("a.jsonl"), lines);
}

#[test]
fn no_temporary_folder_is_needed() {
    let padding = " ".repeat(17 << 20);
    let folder = Folder::with(&[("a.jsonl", &format!("{CLEAN}{padding}\n{FAULTY}\n"))]);
    let expected = format!("{CLEAN}{padding}\n{CLEAN}\n");
    let run = |args| {
        let mut command = command(folder.0.path(), args);
        command.env("TMPDIR", folder.0.path().join("missing"));
        finish(command, b"")
    };
    assert!(run("fix a.jsonl").out == expected);
    assert!(run("fix --write a.jsonl").status == 0 && folder.read("a.jsonl") == expected);
}

#[test]
fn the_diff_of_a_minified_request_shows_only_what_changed() {
    let tool = |name| {
        format!(
            r#"{{"name":"{name}","description":"{}","input_schema":{{"type":"object"}}}}"#,
            "é".repeat(50_000)
        )
    };
    let ran =
        pipe("fix --unsafe --diff", format!("[{},{},{}]", tool("a.b"), tool("c"), tool("d e")));
    let lines: Vec<_> = ran.out.lines().collect();
    assert!(lines.len() == 14 && ran.out.len() < 1400, "{:.2000}", ran.out);
    assert_eq!(lines[2], "@@ line 1, column 12 @@");
    assert!(
        lines[3].starts_with(r#"-[{"name":"a.b""#) && lines[4].starts_with(r#"+[{"name":"a_b""#)
    );
    assert!(lines[7].contains("Also known as `a.b`."));
    assert!(lines[9].contains(r#""d e""#) && lines[10].contains(r#""d_e""#));
}
