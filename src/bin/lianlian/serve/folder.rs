//! The site as a folder in memory, so that nothing outside it can be served. Each file has a gzipped twin.

use std::collections::{BTreeMap, HashMap};
use std::future::{Ready, ready};
use std::io::{self, Cursor, ErrorKind, SeekFrom, Write};
use std::path::{Component, Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::SystemTime;

use axum::body::Bytes;
use flate2::write::GzEncoder;
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs::{Backend, File, Metadata};

#[derive(Clone)]
pub struct Folder {
    files: Arc<HashMap<PathBuf, Bytes>>,
    made: SystemTime,
}

/// An open file, or without contents the folder itself.
#[derive(Clone)]
pub struct Entry {
    contents: Cursor<Bytes>,
    is_root: bool,
    made: SystemTime,
}

impl Folder {
    pub fn new(site: BTreeMap<String, Vec<u8>>) -> io::Result<Self> {
        let mut files = HashMap::new();
        for (path, bytes) in site {
            let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::best());
            encoder.write_all(&bytes)?;
            files.insert(format!("{path}.gz").into(), encoder.finish()?.into());
            files.insert(path.into(), bytes.into());
        }
        Ok(Self { files: Arc::new(files), made: SystemTime::now() })
    }

    fn entry(&self, path: &Path) -> io::Result<Entry> {
        let path: PathBuf = path.components().filter(|part| *part != Component::CurDir).collect();
        let is_root = path.as_os_str().is_empty();
        let contents =
            if is_root { Bytes::new() } else { self.files.get(&path).ok_or(ErrorKind::NotFound)?.clone() };
        Ok(Entry { contents: Cursor::new(contents), is_root, made: self.made })
    }
}

impl Backend for Folder {
    type File = Entry;
    type Metadata = Entry;
    type OpenFuture = Ready<io::Result<Entry>>;
    type MetadataFuture = Ready<io::Result<Entry>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        ready(self.entry(&path))
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        ready(self.entry(&path))
    }
}

impl Metadata for Entry {
    fn is_dir(&self) -> bool {
        self.is_root
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Ok(self.made)
    }

    fn len(&self) -> u64 {
        self.contents.get_ref().len() as u64
    }
}

impl File for Entry {
    type Metadata = Self;
    type MetadataFuture<'a> = Ready<io::Result<Self>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.clone()))
    }
}

impl AsyncRead for Entry {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        into: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.contents).poll_read(cx, into)
    }
}

impl AsyncSeek for Entry {
    fn start_seek(mut self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.contents).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.contents).poll_complete(cx)
    }
}
