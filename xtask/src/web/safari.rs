//! Keeps the WebAssembly module to what the oldest supported Safari runs.

use anyhow::{Context, Result};
use wasmparser::{Parser, Payload, Validator, WasmFeatures};

/// `.browserslistrc` holds the styles and scripts to the same version.
const OLDEST: &str = "15.1";

/// It has reference types too, but Safari 16 and older are reported to trap on `wasm-bindgen`'s.
const FEATURES: WasmFeatures = WasmFeatures::WASM1
    .union(WasmFeatures::BULK_MEMORY)
    .union(WasmFeatures::MULTI_VALUE)
    .union(WasmFeatures::SATURATING_FLOAT_TO_INT)
    .union(WasmFeatures::SIGN_EXTENSION);

pub const RUST_FLAG: &str = "-Ctarget-feature=-reference-types";

/// The standard library declares reference types whatever the flag says, and `wasm-bindgen` would
/// then use them. This turns the declaration from "used" to "not allowed".
pub fn without_reference_types(mut module: Vec<u8>) -> Result<Vec<u8>> {
    const DECLARATION: &[u8] = b"+\x0freference-types";
    let features = Parser::new(0).parse_all(&module).find_map(|payload| match payload {
        Ok(Payload::CustomSection(it)) if it.name() == "target_features" => Some(it.range()),
        _ => None,
    });
    let features = &mut module[features.context("the module does not list its features")?];
    if let Some(sign) = features.windows(DECLARATION.len()).position(|bytes| bytes == DECLARATION) {
        features[sign] = b'-';
    }
    Ok(module)
}

pub fn validate(module: &[u8]) -> Result<()> {
    let checked = Validator::new_with_features(FEATURES).validate_all(module);
    checked.map(drop).with_context(|| format!("Safari {OLDEST} could not run the module"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell;

    /// A module with one function type, which takes a value of this type.
    fn module_taking(value_type: u8) -> Vec<u8> {
        [b"\0asm\x01\0\0\0".as_slice(), &[1, 5, 1, 0x60, 1, value_type, 0]].concat()
    }

    #[test]
    fn reference_types_and_vectors_are_refused() {
        let (integer, externref, vector) = (0x7f, 0x6f, 0x7b);
        let is_valid = |value_type| validate(&module_taking(value_type)).is_ok();
        assert_eq!([integer, externref, vector].map(is_valid), [true, false, false]);
    }

    #[test]
    fn the_linters_and_the_docs_name_the_same_safari() {
        let read = |path| shell::read_text(shell::root().join(path)).unwrap();
        assert!(read(".browserslistrc").contains(&format!("safari >= {OLDEST}\n")));
        assert!(read("docs/install.md").contains(&format!("Safari {OLDEST}")));
    }
}
