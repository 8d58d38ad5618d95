//! A preview server that answers as GitHub Pages does: base path, gzip, `404.html`.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, LOCATION, VARY,
};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{AppendHeaders, IntoResponse, Response};
use percent_encoding::percent_decode_str;

use crate::base::Base;
use crate::gzip::{gzip, is_compressible};

/// Where the preview's contact form posts.
pub const MESSAGES_PATH: &str = "/preview-messages";
/// Not trunk's 8080, so that a preview's worker never meets `trunk serve`.
const USUAL_PORT: u16 = 8000;

pub struct Server {
    pub folder: PathBuf,
    pub base: Base,
    /// The file that takes the contact form's messages, if any does.
    pub messages: Option<PathBuf>,
}

impl Server {
    /// Serves on loopback until stopped.
    pub fn run(self, port: Option<u16>) -> Result<()> {
        ensure!(
            self.folder.join("index.html").is_file(),
            "{} holds no built site",
            self.folder.display()
        );
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = match port {
            Some(port) => bind(port)
                .with_context(|| format!("cannot serve on port {port}; try another --port"))?,
            None => bind(USUAL_PORT).or_else(|_| bind(0))?,
        };
        listener.set_nonblocking(true)?;
        println!(
            "Decrypt is at http://{}{} (Ctrl+C stops it)",
            listener.local_addr()?,
            self.base.0
        );
        let app = axum::Router::new().fallback(answer).with_state(Arc::new(self));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            Ok(axum::serve(tokio::net::TcpListener::from_std(listener)?, app).await?)
        })
    }

    fn get(&self, path: &str, headers: &HeaderMap) -> Response {
        let found = path.strip_prefix(&self.base.0).and_then(|below| {
            let below = PathBuf::from(&*percent_decode_str(below).decode_utf8().ok()?);
            let stays_inside = below.components().all(|part| matches!(part, Component::Normal(_)));
            stays_inside.then(|| self.folder.join(below))
        });
        let candidates = found.iter().flat_map(|found| match path.ends_with('/') {
            true => vec![found.join("index.html")],
            false => vec![found.clone(), format!("{}.html", found.display()).into()],
        });
        match candidates.into_iter().find(|file| file.is_file()) {
            Some(file) => send(StatusCode::OK, &file, headers),
            None if format!("{path}/") == self.base.0
                || found.is_some_and(|found| found.join("index.html").is_file()) =>
            {
                (StatusCode::MOVED_PERMANENTLY, [(LOCATION, format!("{path}/"))]).into_response()
            }
            None => send(StatusCode::NOT_FOUND, &self.folder.join("404.html"), headers),
        }
    }
}

async fn answer(
    State(server): State<Arc<Server>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    match (method, &server.messages) {
        (Method::GET | Method::HEAD, _) => server.get(uri.path(), &headers),
        (Method::POST, Some(file)) if uri.path() == MESSAGES_PATH => match append(file, &body) {
            Ok(()) => r#"{"ok":true}"#.into_response(),
            Err(error) => {
                let reply = serde_json::json!({ "error": error.to_string() });
                (StatusCode::BAD_REQUEST, reply.to_string()).into_response()
            }
        },
        _ => StatusCode::METHOD_NOT_ALLOWED.into_response(),
    }
}

/// Written again as JSON, a message is one line and cannot steer the terminal that shows it.
fn append(file: &Path, body: &[u8]) -> Result<()> {
    let message: serde_json::Value = serde_json::from_slice(body)?;
    writeln!(OpenOptions::new().create(true).append(true).open(file)?, "{message}")?;
    println!("A message was appended to {}", file.display());
    Ok(())
}

fn send(status: StatusCode, file: &Path, request: &HeaderMap) -> Response {
    let Ok(body) = fs::read(file) else { return StatusCode::NOT_FOUND.into_response() };
    let kind = mime_guess::from_path(file).first_or_octet_stream();
    let charset = if kind.type_() == "text" { "; charset=utf-8" } else { "" };
    let accepted = request.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    let compress =
        accepted.is_some_and(|accepted| accepted.contains("gzip")) && is_compressible(file);
    let headers = [
        (CONTENT_TYPE, format!("{kind}{charset}")),
        (CACHE_CONTROL, "max-age=600".into()),
        (VARY, "Accept-Encoding".into()),
    ];
    let encoding = AppendHeaders(compress.then_some((CONTENT_ENCODING, "gzip")));
    (status, headers, encoding, if compress { gzip(&body) } else { body }).into_response()
}

#[test]
fn messages_are_appended_one_to_a_line() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("messages.log");
    append(&file, b"{\n\"message\": \"a\\nb\"}").unwrap();
    append(&file, br#"{"message": "\u001b"}"#).unwrap();
    assert!(append(&file, b"not JSON").is_err());
    assert_eq!(
        fs::read_to_string(file).unwrap(),
        "{\"message\":\"a\\nb\"}\n{\"message\":\"\\u001b\"}\n"
    );
}
