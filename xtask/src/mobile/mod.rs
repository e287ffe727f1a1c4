//! The Android and iOS apps. `dx` builds them, and these modules add what it leaves out.

mod alignment;
pub mod android;
mod app_store;
pub mod ios;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::{shell, toolchain};

/// The patches fit the project that this version generates.
const DX_VERSION: &str = "0.7.10";
const APP_VERSION: &str = env!("CARGO_PKG_VERSION");

/// Collects everything that a build lacks, so that one message names it all.
#[derive(Default)]
struct Missing(Vec<String>);

impl Missing {
    fn unless(&mut self, present: bool, what_and_how: impl Into<String>) {
        if !present {
            self.0.push(what_and_how.into());
        }
    }

    fn check_dx_and(mut self, target: &str) -> Result<()> {
        let version = shell::output(shell::command("dx").arg("--version")).unwrap_or_default();
        self.unless(
            version.split_whitespace().any(|word| word == DX_VERSION),
            format!("dx {DX_VERSION}. Run: cargo install dioxus-cli@{DX_VERSION} --locked"),
        );
        // A target is downloaded only once it is all that is missing.
        let has_target = toolchain::has_target(Path::new("rustc"), target)
            || self.0.is_empty() && toolchain::add_with_rustup(target);
        self.unless(has_target, format!("Rust's {target} target. Run: rustup target add {target}"));
        ensure!(
            self.0.is_empty(),
            "this build needs:\n  - {}\nSee docs/install.md.",
            self.0.join("\n  - ")
        );
        Ok(())
    }
}

/// Where `dx` generates a platform's project.
fn dx_folder(platform: &str) -> PathBuf {
    shell::target_dir().join("dx/ludo/release").join(platform)
}

/// `dx` writes over its earlier output, and would leave our patches in it.
fn start_afresh(platform: &str) -> Result<()> {
    shell::remove_folder(&dx_folder(platform))
}

fn dx_build(platform: &str, target: &str) -> Command {
    let mut dx = shell::command("dx");
    dx.args(["build", &format!("--{platform}"), "--release", "--target", target]);
    dx.args(["--package", "ludo", "--no-default-features", "--features", "mobile"]);
    dx
}
