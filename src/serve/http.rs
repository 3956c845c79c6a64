//! Just enough HTTP for a preview: one `GET` or `HEAD` a connection.

use std::io::{self, Read, Write};
use std::net::TcpStream;

/// Browsers send every cookie that any program on localhost has set, so a head can be long.
const LONGEST_HEAD: usize = 64 << 10;

pub(super) struct Request {
    pub method: String,
    /// The path, still percent-encoded, without the query.
    pub path: String,
    pub host: Option<String>,
}

impl Request {
    /// `None` if what arrives is not HTTP.
    pub fn read(mut stream: &TcpStream) -> io::Result<Option<Self>> {
        let (mut head, mut chunk) = (Vec::new(), [0; 4096]);
        while head.len() < LONGEST_HEAD {
            match stream.read(&mut chunk)? {
                0 => return Err(io::ErrorKind::UnexpectedEof.into()),
                length => head.extend(&chunk[..length]),
            }
            let mut headers = [httparse::EMPTY_HEADER; 100];
            let mut request = httparse::Request::new(&mut headers);
            match request.parse(&head) {
                Ok(httparse::Status::Partial) => continue,
                Ok(httparse::Status::Complete(_)) => {}
                Err(_) => break,
            }
            let host =
                request.headers.iter().find(|header| header.name.eq_ignore_ascii_case("host"));
            return Ok(Some(Self {
                method: request.method.unwrap_or_default().to_owned(),
                path: request
                    .path
                    .and_then(|target| target.split('?').next())
                    .unwrap_or_default()
                    .to_owned(),
                host: host.map(|header| String::from_utf8_lossy(header.value).to_lowercase()),
            }));
        }
        Ok(None)
    }

    /// A web page elsewhere could read the preview by pointing its own name at this machine.
    pub fn is_for_this_machine(&self) -> bool {
        self.host.as_deref().is_none_or(|host| {
            let name = host.rsplit_once(':').map_or(host, |(name, _)| name);
            matches!(name, "localhost" | "127.0.0.1" | "[::1]") || name.ends_with(".localhost")
        })
    }
}

pub(super) struct Response {
    status: &'static str,
    header: String,
    body: Vec<u8>,
}

impl Response {
    /// `name` is a file name whose extension gives the type of `body`.
    pub fn file(status: &'static str, name: &str, body: impl Into<Vec<u8>>) -> Self {
        let kind = mime_guess::from_path(name).first_or_octet_stream();
        let charset = if kind.type_() == mime_guess::mime::TEXT { "; charset=utf-8" } else { "" };
        Self { status, header: format!("Content-Type: {kind}{charset}"), body: body.into() }
    }

    pub fn plain(status: &'static str, text: &str) -> Self {
        Self::file(status, "message.txt", format!("{text}\n"))
    }

    /// `path` must be percent-encoded.
    pub fn redirect(path: &str) -> Self {
        Self { status: "302 Found", header: format!("Location: {path}"), body: Vec::new() }
    }

    pub fn send(&self, mut stream: &TcpStream, with_body: bool) -> io::Result<()> {
        let headers = format!("{}\r\nContent-Length: {}", self.header, self.body.len());
        send_head(stream, self.status, &headers)?;
        if with_body { stream.write_all(&self.body) } else { Ok(()) }
    }
}

pub(super) fn send_head(mut stream: &TcpStream, status: &str, headers: &str) -> io::Result<()> {
    let always = "Cache-Control: no-cache\r\nX-Content-Type-Options: nosniff\r\nConnection: close";
    stream.write_all(format!("HTTP/1.1 {status}\r\n{headers}\r\n{always}\r\n\r\n").as_bytes())
}
