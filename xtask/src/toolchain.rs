//! Finds or gets a Rust toolchain that can compile for another platform.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use crate::shell;

pub const WASM: &str = "wasm32-unknown-unknown";
pub const ANDROID: &str = "aarch64-linux-android";
pub const ANDROID_32: &str = "armv7-linux-androideabi";
pub const IOS: &str = "aarch64-apple-ios";
pub const MACOS: &str = "aarch64-apple-darwin";
pub const WINDOWS: &str = "x86_64-pc-windows-msvc";

/// The newest Rust for which conda-forge has these targets. It lacks `ANDROID_32`.
const CONDA_RUST: &str = "rust=1.93.1";

pub enum Toolchain {
    Installed,
    /// The `bin` folder of one that micromamba put under `target/`.
    Conda(PathBuf),
}

impl Toolchain {
    /// The installed toolchain if it has `target` or rustup can add it; otherwise conda-forge's.
    pub fn for_target(target: &str) -> Result<Self> {
        let conda = conda_folder("rust").join("bin");
        if has_target(Path::new("rustc"), target) {
            return Ok(Self::Installed);
        }
        if !has_target(&conda.join("rustc"), target) {
            if add_with_rustup(target) {
                return Ok(Self::Installed);
            }
            if !shell::is_on_path("micromamba") || target == ANDROID_32 {
                bail!("Rust cannot compile for {target} yet. Run: rustup target add {target}");
            }
            let libraries =
                [WASM, ANDROID, IOS, MACOS, WINDOWS].map(|target| format!("rust-std-{target}"));
            conda_install(
                "rust",
                [CONDA_RUST].into_iter().chain(libraries.iter().map(String::as_str)),
            )?;
        }
        Ok(Self::Conda(conda))
    }

    pub fn cargo(&self, subcommand: &str) -> Result<Command> {
        let mut command = match self {
            Self::Installed => shell::command("cargo"),
            Self::Conda(bin) => {
                // Cargo would look for clippy among rustup's tools first.
                let program = if subcommand == "clippy" { "cargo-clippy" } else { "cargo" };
                let path = env::var_os("PATH").unwrap_or_default();
                let path =
                    env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&path)))?;
                let mut command = shell::command(bin.join(program));
                command
                    .env("PATH", path)
                    .env("RUSTC", bin.join("rustc"))
                    .env("CARGO", bin.join("cargo"));
                // These name the installed toolchain's libraries.
                command.env_remove("LD_LIBRARY_PATH").env_remove("DYLD_FALLBACK_LIBRARY_PATH");
                command
            }
        };
        command.args([subcommand, "--locked"]);
        Ok(command)
    }
}

pub fn has_target(rustc: &Path, target: &str) -> bool {
    shell::output(shell::command(rustc).args(["--print", "target-libdir", "--target", target]))
        .is_some_and(|folder| Path::new(&folder).is_dir())
}

pub fn add_with_rustup(target: &str) -> bool {
    eprintln!("Asking rustup for the {target} target");
    shell::output(shell::command("rustup").args(["target", "add", target])).is_some()
}

pub fn conda_folder(name: &str) -> PathBuf {
    shell::target_dir().join("tools").join(name)
}

pub fn conda_install<'a>(name: &str, packages: impl IntoIterator<Item = &'a str>) -> Result<()> {
    let mut create = shell::command("micromamba");
    create.args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"]);
    shell::run(create.arg(conda_folder(name)).args(packages))
}
