//! The `abelia-curvegen` command.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use abelia_curvegen::{Destination, catalog, module};
use anyhow::{Context, Result, ensure};
use clap::Parser;

/// Writes abelia's Rust modules from curve files.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Write the module of one curve, for a crate that depends on abelia
    Emit {
        /// The curve file
        file: PathBuf,
        /// Write to this file instead of standard output
        #[arg(long, value_name = "PATH")]
        out: Option<PathBuf>,
        /// Overwrite the output file if it exists
        #[arg(long, requires = "out")]
        force: bool,
    },
    /// Rewrite abelia's own catalog: catalog.rs, and one module per curve under catalog/
    Catalog {
        /// The directory of curve files
        curves_dir: PathBuf,
        /// The source directory of abelia-params
        params_src_dir: PathBuf,
    },
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Emit { file, out, force } => {
            let text = fs::read_to_string(&file)
                .map_err(anyhow::Error::from)
                .and_then(|json| module(&json, Destination::UserCrate))
                .with_context(|| file.display().to_string())?;
            let Some(out) = out else { return Ok(io::stdout().write_all(text.as_bytes())?) };
            ensure!(force || !out.exists(), "{} exists; --force overwrites it", out.display());
            write(&out, &text)
        }
        Command::Catalog { curves_dir, params_src_dir: root } => {
            ensure!(root.is_dir(), "{} is not a directory", root.display());
            let files = catalog(&curves_dir)?;
            fs::create_dir_all(root.join("catalog")).with_context(|| root.display().to_string())?;
            files.iter().try_for_each(|(path, text)| write(&root.join(path), text))
        }
    }
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}
