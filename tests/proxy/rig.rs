//! A proxy, with the test playing both its client and its upstream.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

pub const VALID: &str = r#"{ "model": "claude-opus-4-8", "max_tokens": 64, "messages": [{"role": "user", "content": "Hi"}]}"#;
pub const MISNAMED: &str = r#"{"model": "claude-opus-4-8", "max_tokens": 64, "messages": [{"role": "user", "content": "private words"}],
    "tools": [{"name": "files.open", "input_schema": {"type": "object", "properties": {"file name": {}}}}]}"#;
pub const STREAM: &str =
    "HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n";

pub const CALL: &str =
    r#"{"content": [{"type": "tool_use", "name": "files_open", "input": {"file_name": 1}}]}"#;
pub const RESTORED_CALL: &str =
    r#"{"content": [{"type": "tool_use", "name": "files.open", "input": {"file name": 1}}]}"#;
pub const BAD_NAME: &str = r#"{"error": {"message": "tools.0.custom.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'"}}"#;
pub const JSON: &str = "content-type: application/json\r\n";

/// The command, with no variable of a proxy or of the service in its environment.
pub fn toolspec() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_toolspec"));
    for (name, _) in std::env::vars_os() {
        let upper = name.to_string_lossy().to_uppercase();
        if upper.starts_with("ANTHROPIC_") || upper.ends_with("_PROXY") {
            command.env_remove(name);
        }
    }
    command
}

pub fn command(upstream: &str) -> Command {
    let mut command = toolspec();
    command.args(["proxy", "--port", "0", "--upstream", upstream]);
    command
}

pub fn encoded(encoding: &str, text: &str) -> Vec<u8> {
    let (mut bytes, level) = (Vec::new(), flate2::Compression::fast());
    let mut encoder: Box<dyn Read> = match encoding {
        "gzip" => Box::new(flate2::read::GzEncoder::new(text.as_bytes(), level)),
        _ => Box::new(flate2::read::ZlibEncoder::new(text.as_bytes(), level)),
    };
    encoder.read_to_end(&mut bytes).unwrap();
    bytes
}

pub struct Rig {
    pub mock: TcpListener,
    pub address: String,
    child: Child,
    stdout: BufReader<std::process::ChildStdout>,
}

impl Rig {
    pub fn new(flags: &[&str]) -> Self {
        Self::with(|mock| {
            let mut command = command(&format!("http://{mock}/base"));
            command.args(flags);
            command
        })
    }

    pub fn with(command: impl FnOnce(&str) -> Command) -> Self {
        let mock = TcpListener::bind("127.0.0.1:0").unwrap();
        let mut command = command(&mock.local_addr().unwrap().to_string());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stdout, mut line) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        stdout.read_line(&mut line).unwrap();
        let port = line.trim().strip_prefix("listening on http://127.0.0.1:").unwrap();
        Self { mock, address: format!("127.0.0.1:{port}"), child, stdout }
    }

    pub fn connect(&self) -> Peer {
        Peer::new(TcpStream::connect(&self.address).unwrap())
    }

    pub fn post(&self, headers: &str, body: impl AsRef<[u8]>) -> Peer {
        let mut client = self.connect();
        client.post(headers, body.as_ref());
        client
    }

    /// The next connection to the upstream.
    pub fn accept(&self) -> Peer {
        Peer::new(self.mock.accept().unwrap().0)
    }

    /// The client and the upstream of a stream that has just begun.
    pub fn stream(&self, body: &str) -> (Peer, Peer) {
        let (mut client, mut upstream) = (self.post("", body), self.accept());
        upstream.message();
        upstream.write(STREAM);
        client.head();
        (client, upstream)
    }

    /// Answers the next request on a connection of its own, and gives that request.
    pub fn serve(&self, status: &str, headers: &str, body: impl AsRef<[u8]>) -> (String, Vec<u8>) {
        let mut upstream = self.accept();
        let request = upstream.message();
        upstream.respond(status, &format!("connection: close\r\n{headers}"), body.as_ref());
        request
    }

    pub fn upstream_is_unused(&self) -> bool {
        self.mock.set_nonblocking(true).unwrap();
        self.mock.accept().is_err()
    }

    pub fn signal(&self) {
        self.signal_with("-TERM");
    }

    pub fn signal_with(&self, signal: &str) {
        let id = self.child.id().to_string();
        assert!(Command::new("kill").args([signal, &id]).status().unwrap().success());
    }

    /// Its exit status and the rest of its output, once it has stopped.
    pub fn wait(mut self) -> (Option<i32>, String) {
        let mut log = String::new();
        self.stdout.read_to_string(&mut log).unwrap();
        self.child.stderr.take().unwrap().read_to_string(&mut log).unwrap();
        (self.child.wait().unwrap().code(), log)
    }

    pub fn log(self) -> String {
        self.signal();
        self.wait().1
    }
}

impl Drop for Rig {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// One end of a connection.
pub struct Peer(pub BufReader<TcpStream>);

impl Peer {
    fn new(stream: TcpStream) -> Self {
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.set_nodelay(true).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.get_mut().write_all(bytes.as_ref()).unwrap();
    }

    pub fn post(&mut self, headers: &str, body: &[u8]) {
        let head =
            "POST /v1/messages?key=sk-secret HTTP/1.1\r\nhost: proxy\r\nx-api-key: sk-secret";
        let head = format!("{head}\r\n{headers}content-length: {}\r\n\r\n", body.len());
        self.write([head.as_bytes(), body].concat());
    }

    pub fn write_chunk(&mut self, text: &str) {
        self.write(format!("{:x}\r\n{text}\r\n", text.len()));
    }

    pub fn respond(&mut self, status: &str, headers: &str, body: &[u8]) {
        self.write(format!("HTTP/1.1 {status}\r\n{headers}content-length: {}\r\n\r\n", body.len()));
        self.write(body);
    }

    pub fn head(&mut self) -> String {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            assert_ne!(self.0.read_line(&mut head).unwrap(), 0, "closed after {head:?}");
        }
        head
    }

    fn bytes(&mut self, count: usize) -> Vec<u8> {
        let mut bytes = vec![0; count];
        self.0.read_exact(&mut bytes).unwrap();
        bytes
    }

    /// Empty at the end of the body, and `None` if the connection was cut before it.
    pub fn chunk(&mut self) -> Option<String> {
        let mut size = String::new();
        self.0.read_line(&mut size).ok().filter(|&read| read > 0)?;
        let chunk = self.bytes(usize::from_str_radix(size.trim(), 16).unwrap());
        self.bytes(2);
        Some(String::from_utf8(chunk).unwrap())
    }

    pub fn message(&mut self) -> (String, Vec<u8>) {
        let head = self.head();
        let body = match head.lines().find_map(|line| line.strip_prefix("content-length: ")) {
            Some(length) => self.bytes(length.parse().unwrap()),
            None if head.contains("transfer-encoding: chunked") => {
                let chunks = std::iter::repeat_with(|| self.chunk().unwrap());
                chunks.take_while(|chunk| !chunk.is_empty()).collect::<String>().into()
            }
            None => Vec::new(),
        };
        (head, body)
    }

    pub fn is_closed(&mut self) -> bool {
        match self.0.read(&mut [0]) {
            Ok(read) => read == 0,
            Err(error) => error.kind() == std::io::ErrorKind::ConnectionReset,
        }
    }
}
