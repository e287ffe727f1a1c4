//! `cargo xtask test`: every linter and every test, the quick ones first.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::toolchain::{ANDROID, ANDROID_32, IOS, MACOS, Toolchain, WASM, WINDOWS};
use crate::{prerequisites, shell, web};

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

/// Each target that is linted from here, and its feature.
const OTHER_PLATFORMS: [(&str, &str); 6] = [
    (WASM, "web"),
    (ANDROID, "mobile"),
    (ANDROID_32, "mobile"),
    (IOS, "mobile"),
    (MACOS, "desktop"),
    (WINDOWS, "desktop"),
];

type Stage = (&'static str, fn() -> Result<()>);

const STAGES: [Stage; 9] = [
    ("Installing", install),
    ("Formats, scripts, styles and workflows", lint),
    ("Clippy, for each platform", clippy),
    ("Rust tests without Dioxus", test_the_core),
    ("Rust tests of xtask", || cargo_test("--package xtask")),
    ("Rust tests with Dioxus, and the desktop window", test_the_window),
    ("Building the site", web::publish),
    ("WebKit and Firefox", test_the_other_engines),
    ("Chromium", || npm_run("test")),
];

/// Stops at the first stage that fails. Either way it ends with the time that each took.
pub fn everything() -> Result<()> {
    let mut times = Vec::new();
    let outcome = STAGES.into_iter().try_for_each(|(name, run)| {
        let began = Instant::now();
        let outcome = run();
        times.push((name, began.elapsed()));
        outcome
    });
    times.push(("In all", times.iter().map(|(_, time)| time).sum::<Duration>()));
    for (name, time) in times {
        eprintln!("{:>3}:{:02}  {name}", time.as_secs() / 60, time.as_secs() % 60);
    }
    outcome
}

fn install() -> Result<()> {
    prerequisites::for_linting()?;
    prerequisites::for_the_desktop()?;
    prerequisites::for_the_browser()?;
    if cfg!(target_os = "linux") {
        prerequisites::for_the_other_engines()?;
    }
    Ok(())
}

fn lint() -> Result<()> {
    shell::run(shell::command("cargo").args(["fmt", "--all", "--check"]))?;
    npm_run("lint")?;
    match prerequisites::installed_tool("actionlint")? {
        Some(actionlint) => shell::run(&mut shell::command(actionlint))?,
        None => eprintln!("The workflows are NOT checked. For that, run: brew install actionlint"),
    }
    Ok(())
}

fn clippy() -> Result<()> {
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

fn test_the_core() -> Result<()> {
    cargo_test("--package ludo --package ludo-lab --no-default-features --profile engine-test")
}

fn test_the_window() -> Result<()> {
    // The library's other tests have run with the core.
    cargo_test("--package ludo --lib -- platform:: ui::")?;
    cargo_test("--package ludo --test desktop")
}

fn test_the_other_engines() -> Result<()> {
    if cfg!(target_os = "linux") {
        return npm_run("engines");
    }
    eprintln!("WebKit and Firefox are NOT tested. That needs Linux.");
    Ok(())
}

fn cargo_test(arguments: &str) -> Result<()> {
    shell::run(Toolchain::Installed.cargo("test")?.args(arguments.split(' ')))
}

fn npm_run(script: &str) -> Result<()> {
    shell::run(prerequisites::npm()?.args(["run", "--silent", script]))
}
