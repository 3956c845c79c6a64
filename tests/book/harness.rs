//! Books in temporary folders, and the `dotbook` command run on them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use dotbook::cache::Proofs;
use dotbook::diagnostic::Diagnostic;
use dotbook::load::{self, Book};
use dotbook::pipeline;
use dotbook::write::{Contents, OutputFile};
use serde_json::Value;
use tempfile::TempDir;

/// A block whose claims include `[4 to 2](check:two-threes.score)`.
pub const TWO_THREES: &str =
    "```boxes id=two-threes turn=B\n+-+-+-+\n\n+-+-+-+\n\n+-+-+-+\n```\n\n";

/// A book in a folder of its own, inside a temporary folder that stands for the world outside it.
pub struct TestBook {
    world: TempDir,
}

impl TestBook {
    /// A book with a title and no lessons.
    pub fn new() -> Self {
        let book = Self::empty().file("book.toml", "[book]\ntitle = \"Test\"\n");
        fs::create_dir(book.path("content")).unwrap();
        book
    }

    /// A folder with nothing in it.
    pub fn empty() -> Self {
        let book = Self { world: TempDir::new().unwrap() };
        fs::create_dir(book.root()).unwrap();
        book
    }

    pub fn file(self, path: &str, contents: impl AsRef<[u8]>) -> Self {
        self.write(path, contents);
        self
    }

    /// Adds a file under `content/`.
    pub fn lesson(self, path: &str, contents: impl AsRef<[u8]>) -> Self {
        self.file(&format!("content/{path}"), contents)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    #[cfg(unix)]
    pub fn link(self, path: &str, target: &str) -> Self {
        std::os::unix::fs::symlink(target, self.path(path)).unwrap();
        self
    }

    pub fn root(&self) -> PathBuf {
        self.world.path().join("root")
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root().join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    /// Every file under a folder of the book.
    pub fn tree(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let top = self.path(folder);
        let entries = walkdir::WalkDir::new(&top).into_iter().map(Result::unwrap);
        let name =
            |path: &Path| path.strip_prefix(&top).unwrap().to_string_lossy().replace('\\', "/");
        let files = entries.filter(|entry| entry.file_type().is_file());
        files.map(|entry| (name(entry.path()), fs::read(entry.path()).unwrap())).collect()
    }

    /// Runs only the first stage.
    pub fn load(&self) -> (Option<Book>, Vec<Diagnostic>) {
        let mut diagnostics = Vec::new();
        (load::book(&self.root(), &mut diagnostics), diagnostics)
    }

    /// The book, which must load without a word.
    #[track_caller]
    pub fn loaded(&self) -> Book {
        let (book, diagnostics) = self.load();
        assert_eq!(brief(&diagnostics), "");
        book.unwrap()
    }

    /// The site's text files by path, made in memory. The book must have no errors.
    #[track_caller]
    pub fn pages(&self) -> BTreeMap<String, String> {
        let mut diagnostics = Vec::new();
        let compiled = pipeline::compile(&self.loaded(), &Proofs::default(), &mut diagnostics);
        let files = compiled.files.unwrap_or_else(|| panic!("{}", brief(&diagnostics)));
        let text = |file: OutputFile| match file.contents {
            Contents::Bytes(bytes) => Some((file.path, String::from_utf8(bytes).ok()?)),
            _ => None,
        };
        files.into_iter().filter_map(text).collect()
    }

    /// `dotbook`, ready to run in the book's folder.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dotbook"));
        command.args(args).current_dir(self.root());
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        self.command(args).output().unwrap().into()
    }

    /// The message of each fault that `check` finds.
    pub fn fault_messages(&self) -> Vec<String> {
        let json = self.run(&["check", "--json"]).json();
        let faults = json["failures"].as_array().unwrap();
        faults.iter().map(|fault| fault["message"].as_str().unwrap().to_owned()).collect()
    }

    /// Builds into `book/`, which must succeed.
    #[track_caller]
    pub fn build(&self) -> Ran {
        self.run(&["build"]).succeeded()
    }
}

/// What a run of the command gave.
#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Ran {
    #[track_caller]
    pub fn succeeded(self) -> Self {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self
    }

    /// Requires status 1, and `message` on standard error.
    #[track_caller]
    pub fn failed_with(self, message: &str) -> Self {
        assert_eq!(self.status, Some(1), "{}", self.stderr);
        assert!(self.stderr.contains(message), "no `{message}` in:\n{}", self.stderr);
        self
    }

    /// Standard output, which must be one JSON value.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// One line for each diagnostic: `error content/a.md:3 message (help)`.
pub fn brief(diagnostics: &[Diagnostic]) -> String {
    let line = |diagnostic: &Diagnostic| {
        let severity = if diagnostic.is_error() { "error" } else { "warning" };
        let line = diagnostic.line().map(|line| format!(":{line}")).unwrap_or_default();
        let help = diagnostic.help.as_ref().map(|help| format!(" ({help})")).unwrap_or_default();
        format!(
            "{severity} {}{line} {}{help}",
            diagnostic.file().unwrap_or_default(),
            diagnostic.message
        )
    };
    diagnostics.iter().map(line).collect::<Vec<_>>().join("\n")
}
