//! The WebAssembly program and the scripts that bind it to the page.

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use super::safari;
use crate::shell;
use crate::toolchain::{Toolchain, WASM};

/// A change to these files makes the last result stale.
const RECIPE: &str = concat!(include_str!("program.rs"), include_str!("safari.rs"));

/// The program fetches the weights and the puzzles from `expert_folder`, and its languages from `text_folder`.
pub fn build(expert_folder: &str, text_folder: &str) -> Result<Vec<(String, Vec<u8>)>> {
    let mut cargo = Toolchain::for_target(WASM)?.cargo("build")?;
    cargo.args(["--profile", "wasm-release", "--target", WASM]);
    let flags = [without_local_paths().as_str(), safari::RUST_FLAG].join("\x1f");
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags).env("LUDO_EXPERT", expert_folder);
    cargo.env("LUDO_TEXTS", text_folder);
    shell::run(cargo.args(["--no-default-features", "--features", "web"]))?;

    let wasm = shell::read(shell::target_dir().join(WASM).join("wasm-release/ludo.wasm"))?;
    let bound = shell::target_dir().join("bound");
    let stamp = bound.with_extension("stamp");
    let fingerprint = super::fingerprint([&wasm, &RECIPE.into()]);
    if !bound.exists() || shell::read_text(&stamp).ok().as_ref() != Some(&fingerprint) {
        // What a failure leaves behind must not pass for the last result.
        shell::write(&stamp, "")?;
        shell::remove_folder(&bound)?;
        Bindgen::new()
            .input_bytes("ludo", safari::without_reference_types(wasm)?)
            .web(true)?
            .typescript(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .omit_default_module_path(false)
            .generate(&bound)?;
        safari::validate(&shell::read(bound.join("ludo_bg.wasm"))?)?;
        shell::write(stamp, fingerprint)?;
    }
    shell::read_folder(&bound)
}

/// Panic messages hold the paths of source files, and a published site should not name a
/// builder's folders.
fn without_local_paths() -> String {
    format!("--remap-path-prefix={}=", shell::cargo_home().display())
}
