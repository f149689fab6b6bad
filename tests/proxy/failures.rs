use std::io::{Read, Write};
use std::time::Duration;

use serde_json::Value;

use crate::rig::{CALL, JSON, MISNAMED, Rig, VALID, encoded};

#[test]
fn an_upstream_that_does_not_answer_is_a_502_in_the_services_shape() {
    let rig = Rig::new(&[]);
    let mut client = rig.post("", VALID);
    drop(rig.accept());
    let (head, body) = client.message();
    let body: Value = serde_json::from_slice(&body).unwrap();
    assert!(head.starts_with("HTTP/1.1 502") && !body.to_string().contains("sk-secret"), "{body}");
    assert_eq!((&body["type"], &body["error"]["type"]), (&"error".into(), &"api_error".into()));
}

#[test]
fn when_the_upstream_dies_the_client_gets_all_there_was_and_no_clean_end() {
    let rig = Rig::new(&["--mode", "fix"]);
    let (mut client, mut upstream) = rig.stream(MISNAMED);
    upstream.write_chunk(concat!(
        r#"data: {"index": 0, "content_block": {"type": "tool_use", "name": "files_open"}}"#,
        "\n\n",
        r#"data: {"index": 0, "delta": {"partial_json": "{\"file_na"}}"#,
        "\n\nevent: cut",
    ));
    drop(upstream);
    let chunks = Vec::from_iter(std::iter::from_fn(|| client.chunk()));
    let all = chunks.concat();
    assert!(
        all.contains("files.open") && all.contains("file_na") && all.ends_with("event: cut"),
        "{all}"
    );
    assert!(chunks.iter().all(|chunk| !chunk.is_empty()));
}

#[test]
fn a_compressed_response_that_is_cut_has_no_clean_end() {
    let rig = Rig::new(&["--mode", "fix"]);
    for encoding in ["gzip", "deflate"] {
        let (mut client, whole) = (rig.post("", MISNAMED), encoded(encoding, CALL));
        let headers = format!("{JSON}content-encoding: {encoding}\r\n");
        rig.serve("200 OK", &headers, &whole[..whole.len() - 12]);
        client.head();
        assert!(std::iter::from_fn(|| client.chunk()).all(|chunk| !chunk.is_empty()), "{encoding}");
    }
}

/// What the client gets of a response that nothing is restored in, and whether it ends cleanly.
fn relayed(rig: &Rig, encoding: &str, body: &[u8], is_chunked: bool) -> (Vec<u8>, bool) {
    let (mut client, mut upstream) = (rig.post("connection: close\r\n", VALID), rig.accept());
    upstream.message();
    let headers = format!("connection: close\r\ncontent-encoding: {encoding}\r\n");
    if is_chunked {
        let head = format!("HTTP/1.1 200 OK\r\n{headers}transfer-encoding: chunked\r\n\r\n");
        let size = format!("{:x}\r\n", body.len());
        upstream.write([head.as_bytes(), size.as_bytes(), body, b"\r\n0\r\n\r\n"].concat());
    } else {
        upstream.respond("200 OK", &headers, body);
    }
    assert!(client.head().contains(&format!("content-encoding: {encoding}")));
    let mut rest = Vec::new();
    client.0.read_to_end(&mut rest).unwrap();
    let is_clean =
        if is_chunked { rest.ends_with(b"\r\n0\r\n\r\n") } else { rest.len() == body.len() };
    (rest, is_clean)
}

#[test]
fn a_response_that_passes_compressed_ends_cleanly_only_if_it_is_whole() {
    let rig = Rig::new(&["--mode", "retry"]);
    for (encoding, is_chunked) in
        [("gzip", true), ("gzip", false), ("deflate", true), ("deflate", false)]
    {
        let whole = encoded(encoding, CALL);
        let (received, is_clean) = relayed(&rig, encoding, &whole, is_chunked);
        assert!(is_clean && received.windows(whole.len()).any(|part| part == whole));
        for length in 1..whole.len() {
            let is_clean = relayed(&rig, encoding, &whole[..length], is_chunked).1;
            assert!(!is_clean, "{encoding}, {length} bytes, chunked: {is_chunked}");
        }
    }
    let zlib = encoded("deflate", CALL);
    let without_frame = &zlib[2..zlib.len() - 4];
    assert_eq!(relayed(&rig, "deflate", without_frame, false), (without_frame.to_vec(), true));
}

#[test]
fn a_client_that_leaves_cancels_the_upstream_request() {
    let rig = Rig::new(&[]);
    let (client, mut upstream) = (rig.post("", VALID), rig.accept());
    upstream.message();
    drop(client);
    assert!(upstream.is_closed());

    let (client, mut upstream) = rig.stream(VALID);
    drop(client);
    assert!(upstream.is_closed());
}

#[test]
fn a_client_that_stalls_holds_back_its_upstream_and_nobody_else() {
    let rig = Rig::new(&[]);
    let mut half_sent = rig.connect();
    half_sent
        .write("POST /v1/messages HTTP/1.1\r\nhost: proxy\r\ncontent-length: 60000000\r\n\r\n{");

    let (_not_reading, mut upstream) = rig.stream(VALID);
    let socket = upstream.0.get_mut();
    socket.set_write_timeout(Some(Duration::from_millis(500))).unwrap();
    let mebibyte = format!("100000\r\n{}\r\n", "x".repeat(1 << 20));
    let taken = (0..128).take_while(|_| socket.write_all(mebibyte.as_bytes()).is_ok()).count();
    assert!(taken < 128, "the proxy kept reading");

    let (mut client, mut upstream) = rig.stream(VALID);
    upstream.write_chunk("data: 1\n\n");
    assert_eq!(client.chunk().unwrap(), "data: 1\n\n");
}

#[test]
fn a_body_over_the_limit_is_forwarded_unchecked() {
    let rig = Rig::new(&["--mode", "refuse", "--max-body", "1"]);
    let body = " ".repeat(3 << 20) + MISNAMED;
    for chunked in [false, true] {
        std::thread::scope(|scope| {
            let client = scope.spawn(|| {
                if !chunked {
                    return rig.post("", &body).head();
                }
                let mut client = rig.connect();
                client.write("POST /v1/messages HTTP/1.1\r\nhost: proxy\r\ntransfer-encoding: chunked\r\n\r\n");
                [&body, ""].into_iter().for_each(|chunk| client.write_chunk(chunk));
                client.head()
            });
            let mut upstream = rig.accept();
            assert!(upstream.message().1 == body.as_bytes());
            upstream.respond("413 Too Large", "connection: close\r\n", b"");
            assert!(client.join().unwrap().starts_with("HTTP/1.1 413"));
        });
    }
}

#[cfg(unix)]
fn stopping_with_an_open_stream() -> (Rig, crate::rig::Peer, crate::rig::Peer) {
    let rig = Rig::new(&[]);
    let mut idle = rig.connect();
    let (client, upstream) = rig.stream(VALID);
    rig.signal();
    assert!(idle.is_closed());
    (rig, client, upstream)
}

#[cfg(unix)]
#[test]
fn a_signal_lets_open_streams_finish() {
    let (rig, mut client, mut upstream) = stopping_with_an_open_stream();
    for chunk in ["data: 1\n\n", ""] {
        upstream.write_chunk(chunk);
        assert_eq!(client.chunk().unwrap(), chunk);
    }
    assert_eq!(rig.wait().0, Some(0));
}

#[cfg(unix)]
#[test]
fn half_a_header_does_not_hold_up_the_stop() {
    let rig = Rig::new(&[]);
    let health = "GET /toolspec/health HTTP/1.1\r\nhost: proxy\r\n\r\n";
    let (mut fresh, mut used, mut other) = (rig.connect(), rig.connect(), rig.connect());
    used.write(health);
    used.message();
    for client in [&mut fresh, &mut used] {
        client.write("POST /v1/messages HTTP/1.1\r\nhost: pro");
    }
    // By the time of this answer, the proxy has read both halves.
    other.write(health);
    other.message();
    rig.signal();
    assert!(fresh.is_closed() && used.is_closed());
    assert_eq!(rig.wait().0, Some(0));
}

#[cfg(unix)]
#[test]
fn a_second_signal_stops_at_once() {
    let (rig, _client, _upstream) = stopping_with_an_open_stream();
    rig.signal();
    assert_eq!(rig.wait().0, Some(130));
}
