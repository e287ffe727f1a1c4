//! `cargo xtask test`: every linter and every test, the quick ones first.

use anyhow::Result;

use crate::toolchain::{ANDROID, IOS, MACOS, Toolchain, WASM, WINDOWS};
use crate::{prerequisites, shell, web};

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

/// Each target that is linted from here, and its feature.
const OTHER_PLATFORMS: [(&str, &str); 5] =
    [(WASM, "web"), (ANDROID, "mobile"), (IOS, "mobile"), (MACOS, "desktop"), (WINDOWS, "desktop")];

pub fn everything() -> Result<()> {
    prerequisites::for_linting()?;
    prerequisites::for_the_desktop()?;
    prerequisites::for_the_browser()?;
    if cfg!(target_os = "linux") {
        prerequisites::for_the_other_engines()?;
    }
    lint()?;
    test()
}

fn lint() -> Result<()> {
    shell::run(shell::command("cargo").args(["fmt", "--all", "--check"]))?;
    shell::run(prerequisites::npm()?.args(["run", "--silent", "lint"]))?;
    match prerequisites::installed_tool("actionlint")? {
        Some(actionlint) => shell::run(&mut shell::command(actionlint))?,
        None => eprintln!("The workflows are NOT checked. For that, run: brew install actionlint"),
    }

    for scope in ["--workspace --no-default-features", "--package ludo"] {
        let mut clippy = Toolchain::Installed.cargo("clippy")?;
        shell::run(clippy.args(scope.split(' ')).arg("--all-targets").args(DENY_WARNINGS))?;
    }
    for (target, feature) in OTHER_PLATFORMS {
        let mut clippy = Toolchain::for_target(target)?.cargo("clippy")?;
        clippy.args(["--target", target, "--no-default-features", "--features", feature]);
        if [IOS, MACOS].contains(&target) {
            // Keeps build scripts from calling Xcode, which a check does not need.
            clippy.env("DOCS_RS", "1");
        }
        shell::run(clippy.args(DENY_WARNINGS))?;
    }
    Ok(())
}

fn test() -> Result<()> {
    for scope in [
        "--package ludo --package ludo-lab --no-default-features --profile engine-test",
        "--package xtask",
        "--package ludo --lib --test desktop",
    ] {
        shell::run(Toolchain::Installed.cargo("test")?.args(scope.split(' ')))?;
    }
    web::publish()?;
    if cfg!(target_os = "linux") {
        shell::run(prerequisites::npm()?.args(["run", "--silent", "engines"]))?;
    } else {
        eprintln!("WebKit and Firefox are NOT tested. That needs Linux.");
    }
    shell::run(prerequisites::npm()?.args(["run", "--silent", "test"]))
}
