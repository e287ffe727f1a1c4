//! Rewrites the WebAssembly program so that it compresses better, and does the same as before.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, Function, FunctionSection, ImportSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, ImportSectionReader,
    KnownCustom, Name, Parser, Payload, TypeRef,
};

use super::likeness;
use crate::shell;

/// Dioxus's errors can print a backtrace, but a browser gives them none to print.
const NEVER_RUNS: &str = "rustc_demangle";
/// The compiler merges equal functions under one name, so a short one may serve other callers too.
const SHORTEST_EMPTIED: usize = 200;
/// What the program calls the script that binds it.
const SCRIPT: &str = "./ludo_bg.js";

/// Puts like functions side by side, empties those that never run, drops their names, and numbers
/// the imports, whose names hold hashes. Returns the program and its script.
pub fn shrink(wasm: &[u8], script: &str) -> Result<(Vec<u8>, String)> {
    let (mut module, mut shrinker) = (Module::new(), Shrinker::of(wasm)?);
    shrinker.parse_core_module(&mut module, Parser::new(0), wasm)?;
    let mut script = script.to_owned();
    for (number, name) in shrinker.numbered.iter().enumerate() {
        script = shell::replace(&script, &format!(" {name}: "), &format!(" {number}: "))?;
    }
    Ok((module.finish(), script))
}

/// Imported functions have the lowest indices and keep them. A place counts only the others.
struct Shrinker<'a> {
    imports: u32,
    names: Vec<&'a str>,
    /// The old places, in the new order.
    order: Vec<usize>,
    new_places: Vec<u32>,
    /// The old names of the imports from the script.
    numbered: Vec<String>,
}

impl<'a> Shrinker<'a> {
    fn of(wasm: &'a [u8]) -> Result<Self> {
        let (mut imports, mut names, mut bodies) = (0, Vec::new(), Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(section) => {
                    for import in section.into_imports() {
                        imports += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(section) => names = vec![""; section.count() as usize],
                Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
                Payload::CustomSection(section) => read_names(&section, imports, &mut names)?,
                _ => {}
            }
        }
        let order = likeness::order(&bodies);
        let mut new_places: Vec<u32> = (0..).take(order.len()).collect();
        new_places.sort_by_key(|&place| order[place as usize]);
        Ok(Self { imports, names, order, new_places, numbered: Vec::new() })
    }
}

fn read_names<'a>(
    section: &CustomSectionReader<'a>,
    imports: u32,
    names: &mut [&'a str],
) -> Result<()> {
    let KnownCustom::Name(kinds) = section.as_known() else { return Ok(()) };
    for kind in kinds {
        let Name::Function(functions) = kind? else { continue };
        for function in functions {
            let function = function?;
            if let Some(place) = function.index.checked_sub(imports) {
                names[place as usize] = function.name;
            }
        }
    }
    Ok(())
}

impl Reencode for Shrinker<'_> {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        let place = old.checked_sub(self.imports);
        Ok(place.map_or(old, |place| self.imports + self.new_places[place as usize]))
    }

    fn parse_import_section(
        &mut self,
        imports: &mut ImportSection,
        section: ImportSectionReader<'_>,
    ) -> Result<(), Error> {
        for import in section.into_imports() {
            let import = import?;
            let mut name = import.name.to_owned();
            if import.module == SCRIPT {
                let number = self.numbered.len().to_string();
                self.numbered.push(std::mem::replace(&mut name, number));
            }
            imports.import(import.module, &name, self.entity_type(import.ty)?);
        }
        Ok(())
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &place in &self.order {
            functions.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let mut trap = Function::new([]);
        trap.instructions().unreachable().end();
        for place in self.order.clone() {
            let body = bodies[place].clone();
            if self.names[place].contains(NEVER_RUNS) && body.as_bytes().len() >= SHORTEST_EMPTIED {
                code.function(&trap);
            } else {
                self.parse_function_body(code, body)?;
            }
        }
        Ok(())
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Result<(), Error> {
        Ok(())
    }
}
