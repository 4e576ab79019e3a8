//! The site as tower-http sees it: from a folder or from inside the program, with its two pages told that there is
//! a server, and with a `.gz` beside each file. That is made once, so a class that arrives together delays no turn.

use std::collections::HashMap;
use std::future::{Ready, ready};
use std::io::{self, Cursor, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::{Arc, Mutex, OnceLock};
use std::task::{Context, Poll};
use std::time::SystemTime;

use axum::body::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs::{Backend, File, Metadata};

#[derive(Clone)]
pub struct Files {
    /// With none, the site is the one inside the program.
    folder: Option<PathBuf>,
    started: SystemTime,
    /// By the file's real path, so that other spellings of it take no memory.
    cache: Arc<Mutex<HashMap<PathBuf, Arc<Cached>>>>,
}

struct Cached {
    modified: SystemTime,
    plain: Bytes,
    gzipped: OnceLock<Bytes>,
}

#[cfg(feature = "site")]
fn built_in(path: &Path) -> Option<Bytes> {
    static SITE: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../dist");
    Some(SITE.get_file(path)?.contents().into())
}

#[cfg(not(feature = "site"))]
fn built_in(_: &Path) -> Option<Bytes> {
    None
}

/// The address is relative, so it is right under any sub-path. One that the site's owner wrote stays.
fn with_server(path: &Path, content: Bytes) -> Bytes {
    let (mark, place, addition) = match path.to_str() {
        Some("index.html") => (" server=", "<morabaraba-game", r#" server="./""#),
        Some("teachers.html") => {
            ("morabaraba-server", "<head>", r#"<meta name="morabaraba-server" content="./">"#)
        }
        _ => return content,
    };
    let page = String::from_utf8_lossy(&content);
    if page.contains(mark) { content } else { page.replacen(place, &format!("{place}{addition}"), 1).into() }
}

fn gzip(plain: &[u8]) -> Bytes {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(plain).and_then(|()| encoder.finish()).expect("memory takes every write").into()
}

/// Hidden files, and a database even if the data folder was put inside the site.
fn is_private(path: &Path) -> bool {
    path.iter()
        .map(|name| name.to_string_lossy())
        .any(|name| name.starts_with('.') || name.contains(".sqlite"))
}

impl Files {
    pub fn new(folder: Option<PathBuf>) -> Files {
        Files { folder, started: SystemTime::now(), cache: Arc::default() }
    }

    fn read(&self, path: &Path) -> Option<Arc<Cached>> {
        let Some(folder) = &self.folder else {
            return self.cached(path, self.started, || built_in(path));
        };
        let folder = folder.canonicalize().ok()?;
        let real = folder.join(path).canonicalize().ok()?;
        let below = real.strip_prefix(&folder).ok().filter(|below| !is_private(below))?;
        self.cached(below, real.metadata().ok()?.modified().ok()?, || Some(std::fs::read(&real).ok()?.into()))
    }

    fn cached(
        &self,
        path: &Path,
        modified: SystemTime,
        read: impl Fn() -> Option<Bytes>,
    ) -> Option<Arc<Cached>> {
        let mut cache = self.cache.lock().ok()?;
        if cache.get(path).is_none_or(|file| file.modified != modified) {
            let plain = with_server(path, read()?);
            cache.insert(path.into(), Arc::new(Cached { modified, plain, gzipped: OnceLock::new() }));
        }
        cache.get(path).cloned()
    }

    fn find(&self, path: &Path) -> Option<Opened> {
        let opened = |file: &Cached, content: &Bytes| Opened {
            content: Cursor::new(content.clone()),
            modified: file.modified,
            is_dir: false,
        };
        if path.as_os_str().is_empty() {
            return Some(Opened { content: Cursor::default(), modified: self.started, is_dir: true });
        }
        self.read(path).map(|file| opened(&file, &file.plain)).or_else(|| {
            let file = self.read(path.to_str()?.strip_suffix(".gz")?.as_ref())?;
            Some(opened(&file, file.gzipped.get_or_init(|| gzip(&file.plain))))
        })
    }
}

type Opening = Pin<Box<dyn Future<Output = io::Result<Opened>> + Send>>;

impl Backend for Files {
    type File = Opened;
    type Metadata = Opened;
    type OpenFuture = Opening;
    type MetadataFuture = Opening;

    fn open(&self, path: PathBuf) -> Opening {
        let files = self.clone();
        let found = tokio::task::spawn_blocking(move || files.find(path.strip_prefix(".").unwrap_or(&path)));
        Box::pin(async { found.await?.ok_or(io::ErrorKind::NotFound.into()) })
    }

    fn metadata(&self, path: PathBuf) -> Opening {
        self.open(path)
    }
}

#[derive(Clone)]
pub struct Opened {
    content: Cursor<Bytes>,
    modified: SystemTime,
    is_dir: bool,
}

impl Metadata for Opened {
    fn is_dir(&self) -> bool {
        self.is_dir
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Ok(self.modified)
    }

    fn len(&self) -> u64 {
        self.content.get_ref().len() as u64
    }
}

impl File for Opened {
    type Metadata = Opened;
    type MetadataFuture<'a> = Ready<io::Result<Opened>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.clone()))
    }
}

impl AsyncRead for Opened {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.content).poll_read(context, buffer)
    }
}

impl AsyncSeek for Opened {
    fn start_seek(mut self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.content).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.content).poll_complete(context)
    }
}
