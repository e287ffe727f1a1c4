//! The WebAssembly program and the scripts that bind it to the page.

use anyhow::{Error, Result};
use wasm_bindgen_cli_support::Bindgen;

use super::shrink::shrink;
use crate::shell;
use crate::toolchain::{Toolchain, WASM};

/// A change to any of these makes the last result stale.
const RECIPE: [&str; 3] =
    [include_str!("program.rs"), include_str!("shrink.rs"), include_str!("likeness.rs")];

/// The program fetches Expert's weights from `weights_path`.
pub fn build(weights_path: &str) -> Result<Vec<(String, Vec<u8>)>> {
    let mut cargo = Toolchain::for_target(WASM)?.cargo("build")?;
    cargo.args(["--profile", "wasm-release", "--target", WASM]);
    cargo.env("CARGO_ENCODED_RUSTFLAGS", without_local_paths()).env("LUDO_WEIGHTS", weights_path);
    shell::run(cargo.args(["--no-default-features", "--features", "web"]))?;

    let wasm = shell::target_dir().join(WASM).join("wasm-release/ludo.wasm");
    let bound = shell::target_dir().join("bound");
    let stamp = bound.with_extension("stamp");
    let recipe = RECIPE.concat().into_bytes();
    let fingerprint = super::fingerprint([&shell::read(&wasm)?, &recipe]);
    if !bound.exists() || shell::read_text(&stamp).ok().as_ref() != Some(&fingerprint) {
        shell::remove_folder(&bound)?;
        Bindgen::new()
            .input_path(&wasm)
            .web(true)?
            .typescript(false)
            .omit_default_module_path(false)
            .generate(&bound)?;
        let (program, script) = (bound.join("ludo_bg.wasm"), bound.join("ludo.js"));
        let shrunk = shrink(&shell::read(&program)?, &shell::read_text(&script)?)?;
        shell::write(program, shrunk.0)?;
        // This script alone: Dioxus's own leave out semicolons, and the minifier would break them.
        shell::write(script, minifier::js::minify(&shrunk.1).map_err(Error::msg)?.to_string())?;
        shell::write(stamp, fingerprint)?;
    }
    shell::read_folder(&bound)
}

/// Panic messages hold the paths of source files, and a published site should not name a
/// builder's folders.
fn without_local_paths() -> String {
    format!("--remap-path-prefix={}=", shell::cargo_home().display())
}
