//! The record of which files in an output folder a build wrote.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::file::Hash;
use crate::diagnostic::Diagnostic;
use crate::paths;

pub(crate) const MANIFEST: &str = ".dotbook-manifest";
const VERSION: u64 = 1;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Manifest {
    version: u64,
    /// Each file's hash, in hexadecimal. While a build is replacing a file, it has two.
    files: BTreeMap<String, BTreeSet<String>>,
}

impl Default for Manifest {
    fn default() -> Self {
        Self { version: VERSION, files: BTreeMap::new() }
    }
}

impl Manifest {
    /// An empty manifest if the folder has none, and `None` if it is damaged.
    pub fn read(dir: &Path) -> Result<Option<Self>, Diagnostic> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let path = dir.join(MANIFEST);
        let bytes = match fs::read(&path) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Some(Self::default())),
            Err(error) => return Err(super::failed("read", &path, &error)),
        };
        if serde_json::from_slice(&bytes).is_ok_and(|Versioned { version }| version > VERSION) {
            let fault =
                Diagnostic::error(format!("{} was built by a newer dotbook", dir.display()));
            return Err(fault.with_help("update dotbook, or build into another folder"));
        }
        let manifest = serde_json::from_slice::<Self>(&bytes).ok();
        Ok(manifest.filter(|manifest| manifest.paths().all(paths::stays_inside)))
    }

    /// Replaces the manifest in `dir` in one step, by way of the folder `staging`.
    pub fn save(&self, dir: &Path, staging: &Path) -> io::Result<()> {
        let draft = staging.join(MANIFEST);
        fs::write(&draft, serde_json::to_vec(self)?)?;
        fs::rename(draft, dir.join(MANIFEST))
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn lists(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    pub fn wrote(&self, path: &str, hash: Hash) -> bool {
        self.files.get(path).is_some_and(|hashes| hashes.contains(&format!("{hash:016x}")))
    }

    pub fn add(&mut self, path: &str, hash: Hash) {
        self.files.entry(path.to_owned()).or_default().insert(format!("{hash:016x}"));
    }
}
