//! Builds, serves, packages and tests Ludo: `cargo xtask --help`.

mod check;
mod desktop;
mod icon;
mod labels;
#[path = "../../build/languages.rs"]
mod languages;
mod mobile;
mod prerequisites;
mod recording;
mod shell;
mod toolchain;
mod web;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Build the web app, serve it and open it in a browser
    Play(web::serve::Options),
    /// Install what is missing, then run every linter and test
    Test {
        /// Run only the sweep, in every language at every size, and write contact sheets to dist/sweep
        #[arg(long)]
        sweep: bool,
    },
    /// Run only the short suite in WebKit and Firefox
    Engines,
    /// Open the web app under the Orca screen reader, press the keys that you type, and print its speech
    Reader,
    /// Write the static site to dist/web
    Web,
    /// Build the desktop program into dist/desktop, as an app bundle on macOS
    Desktop,
    /// Build the Android app into dist/android
    Android {
        /// Make a bundle for the Play Store instead of an APK
        #[arg(long)]
        aab: bool,
        /// Build for an emulator on this computer's kind of processor
        #[arg(long, conflicts_with = "aab")]
        emulator: bool,
    },
    /// Build the iOS app into dist/ios, for the simulator unless told otherwise
    Ios {
        /// Build for a real device, with a development signature
        #[arg(long)]
        device: bool,
        /// Make a package for the App Store
        #[arg(long, conflicts_with = "device")]
        store: bool,
    },
    /// Measure the web app's speed, memory and size in Chromium
    Bench,
    /// Make the README's pictures and the desktop icon again
    Pictures {
        /// Write the stores' screenshots and feature graphic to dist/stores instead
        #[arg(long)]
        stores: bool,
    },
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Play(options) => web::serve::play(&options),
        Task::Test { sweep: false } => check::everything(),
        Task::Test { sweep: true } => run_in_browser("sweep"),
        Task::Engines => {
            prerequisites::for_the_other_engines()?;
            run_in_browser("engines")
        }
        Task::Reader => {
            prerequisites::for_the_screen_reader()?;
            run_in_browser("reader")
        }
        Task::Web => web::publish(),
        Task::Desktop => desktop::build(),
        Task::Android { aab, emulator } => mobile::android::build(aab, emulator),
        Task::Ios { device, store } => mobile::ios::build(device, store),
        Task::Bench => run_in_browser("bench"),
        Task::Pictures { stores: true } => run_in_browser("stores"),
        Task::Pictures { stores: false } => {
            shell::write(shell::root().join("assets/icon.png"), icon::desktop()?.encode_png()?)?;
            run_in_browser("pictures")?;
            recording::write()
        }
    }
}

/// Runs one of the scripts of `package.json` on a fresh build of the site.
fn run_in_browser(script: &str) -> Result<()> {
    prerequisites::for_the_browser()?;
    web::publish()?;
    shell::run(prerequisites::npm()?.args(["run", "--silent", script]))
}
