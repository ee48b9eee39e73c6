//! The `abelia-curvegen` command.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use abelia_curvegen::{Destination, LAW_SUITES, MAX_FILE_BYTES, Search};
use abelia_curvegen::{catalog, check, complete, find, module};
use anyhow::{Context, Result, ensure};
use clap::Parser;

/// Finds, completes and checks curves, and writes their Rust modules for abelia.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Makes a run repeatable [default: random for find, and otherwise 0]
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Write to this file instead of standard output
    #[arg(long, global = true, value_name = "PATH")]
    out: Option<PathBuf>,
    /// Overwrite the output file if it exists
    #[arg(long, global = true)]
    force: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Search for a curve, and write its curve file
    Find {
        #[command(subcommand)]
        search: Box<Search>,
        /// The curve's name [default: its kind and size]
        #[arg(long, global = true)]
        name: Option<String>,
    },
    /// Derive the keys that a curve file leaves out
    #[command(after_help = DRAFTS)]
    Complete {
        /// The curve file, or - for standard input
        file: PathBuf,
    },
    /// Test each claim of a curve file, and estimate its security
    Check {
        /// The curve file, or - for standard input
        file: PathBuf,
    },
    /// Write the module of one curve, with a line that applies the law suites to it
    Emit {
        /// The curve file, or - for standard input
        file: PathBuf,
        /// First derive the keys that the file leaves out
        #[arg(long)]
        complete: bool,
        /// Leave out that line, for a crate without abelia-laws
        #[arg(long)]
        no_laws: bool,
        /// Write it for abelia's own catalog, which has its own tests
        #[arg(long)]
        catalog: bool,
    },
    /// Rewrite abelia's own catalog: catalog.rs, and one module per curve under catalog/
    Catalog {
        /// The directory of curve files
        curves_dir: PathBuf,
        /// The source directory of abelia-params
        params_src_dir: PathBuf,
    },
}

const DRAFTS: &str = r#"Each of these is enough:
  {"name": "c", "family": {"name": "bls12", "x": "0x8508c00000000001"}}
  {"name": "c", "p": P, "a": A, "b": B, "order": N}              (or "trace": T)
  {"name": "c", "p": P, "a": A, "b": B, "r": R, "discriminant": D}
  {"name": "c", "p": P, "f": [0, 9, 0, 0, 0, 1], "r": R, "lambda": L}
  {"name": "c", "binary": [83, 7, 4, 2, 0], "h": [0, 1], "f": [...], "order": N}
  {"name": "c", "p": P, "a": A, "b": B, "trace": T, "trace_zero": {"degree": 3}}
Any key of a whole curve file may be given too; it is kept and checked."#;

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(Arguments { command, seed, out, force }: Arguments) -> Result<()> {
    // Before a long search, not after it.
    if let Some(out) = &out {
        ensure!(force || !out.exists(), "{} exists; --force overwrites it", out.display());
        let directory = out.parent().filter(|parent| !parent.as_os_str().is_empty());
        ensure!(directory.is_none_or(Path::is_dir), "{}: no such directory", out.display());
    }
    let completed = |json: &str| complete(json, seed.unwrap_or(0));
    let text = match command {
        Command::Find { search, name } => {
            find(&search, name.as_deref(), seed.unwrap_or_else(|| rand::random::<u32>().into()))?
        }
        Command::Complete { file } => with_file(&file, completed)?,
        Command::Check { file } => with_file(&file, check)?,
        Command::Emit { file, complete, no_laws, catalog } => with_file(&file, |json| {
            let json = if complete { &completed(json)? } else { json };
            let destination = if catalog { Destination::Catalog } else { Destination::UserCrate };
            let text = module(json, destination).map_err(|error| {
                let is_partial = error.to_string().contains("missing field");
                if is_partial {
                    error.context("--complete derives the keys left out")
                } else {
                    error
                }
            })?;
            Ok(text + if no_laws || catalog { "" } else { LAW_SUITES })
        })?,
        Command::Catalog { curves_dir, params_src_dir: root } => {
            ensure!(out.is_none(), "--out: the catalog is written under its source directory");
            ensure!(root.is_dir(), "{} is not a directory", root.display());
            let files = catalog(&curves_dir)?;
            fs::create_dir_all(root.join("catalog")).with_context(|| root.display().to_string())?;
            return files.iter().try_for_each(|(path, text)| write(&root.join(path), text, true));
        }
    };
    match out {
        Some(out) => write(&out, &text, force),
        None => Ok(io::stdout().write_all(text.as_bytes())?),
    }
}

/// Runs `work` on the text of a file, whose name an error then starts with.
fn with_file(path: &Path, work: impl FnOnce(&str) -> Result<String>) -> Result<String> {
    let read = || -> Result<String> {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        io::read_to_string(source.take(MAX_FILE_BYTES as u64 + 1)).map_err(|error| {
            match error.kind() {
                io::ErrorKind::InvalidData => {
                    anyhow::anyhow!("it is not UTF-8 text; save it as that")
                }
                _ => error.into(),
            }
        })
    };
    let name = if path == Path::new("-") { Path::new("standard input") } else { path };
    read().and_then(|json| work(&json)).with_context(|| name.display().to_string())
}

fn write(path: &Path, text: &str, overwrite: bool) -> Result<()> {
    let file = if overwrite { File::create(path) } else { File::create_new(path) };
    file.and_then(|mut file| file.write_all(text.as_bytes()))
        .with_context(|| format!("cannot write {}", path.display()))
}
