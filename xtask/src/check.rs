//! `cargo xtask test`: every linter and every test, the quick ones first.

use anyhow::Result;

use crate::toolchain::{ANDROID, IOS, Toolchain, WASM};
use crate::{prerequisites, shell, web};

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

pub fn everything() -> Result<()> {
    prerequisites::for_linting()?;
    prerequisites::for_the_desktop()?;
    prerequisites::for_the_browser()?;
    lint()?;
    test()
}

fn lint() -> Result<()> {
    shell::run(shell::command("cargo").args(["fmt", "--all", "--check"]))?;
    shell::run(prerequisites::npm()?.args(["run", "--silent", "lint"]))?;
    match prerequisites::actionlint()? {
        Some(actionlint) => shell::run(&mut shell::command(actionlint))?,
        None => eprintln!("The workflows are NOT checked. For that, run: brew install actionlint"),
    }

    for scope in ["--workspace --no-default-features", "--package ludo"] {
        let mut clippy = Toolchain::Installed.cargo("clippy")?;
        shell::run(clippy.args(scope.split(' ')).arg("--all-targets").args(DENY_WARNINGS))?;
    }
    for (target, feature) in [(WASM, "web"), (ANDROID, "mobile"), (IOS, "mobile")] {
        let mut clippy = Toolchain::for_target(target)?.cargo("clippy")?;
        clippy.args(["--target", target, "--no-default-features", "--features", feature]);
        if target == IOS {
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
    shell::run(prerequisites::npm()?.args(["run", "--silent", "test"]))
}
