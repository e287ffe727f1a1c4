//! Puts the module's functions in the order of their names, and then drops the names.
//!
//! The copies of a generic function then lie side by side, within the 32 kB that gzip looks back.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

pub fn by_name(module: &[u8]) -> Result<Vec<u8>> {
    let mut ordered = Module::new();
    Order::of(module)?.parse_core_module(&mut ordered, Parser::new(0), module)?;
    Ok(ordered.finish())
}

struct Order {
    /// The imported functions have the first indices, and keep them.
    imports: u32,
    /// For each of the module's own functions, its new place among them.
    places: Vec<u32>,
}

impl Order {
    fn of(module: &[u8]) -> Result<Self> {
        let mut imports = 0;
        let mut functions: Vec<(&str, &[u8], usize)> = Vec::new();
        for payload in Parser::new(0).parse_all(module) {
            match payload? {
                Payload::ImportSection(section) => {
                    for import in section.into_imports() {
                        imports += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::CodeSectionEntry(body) => {
                    functions.push(("", body.as_bytes(), functions.len()));
                }
                Payload::CustomSection(section) => {
                    for (index, name) in function_names(&section)? {
                        if let Some(own) = index.checked_sub(imports) {
                            functions[own as usize].0 = without_hash(name);
                        }
                    }
                }
                _ => {}
            }
        }
        functions.sort();
        let mut places = vec![0; functions.len()];
        (0..).zip(functions).for_each(|(place, (.., old))| places[old] = place);
        Ok(Self { imports, places })
    }

    fn arrange<T>(&self, items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        let mut placed = Vec::from_iter(self.places.iter().copied().zip(items));
        placed.sort_by_key(|(place, _)| *place);
        placed.into_iter().map(|(_, item)| item)
    }
}

fn function_names<'a>(section: &CustomSectionReader<'a>) -> Result<Vec<(u32, &'a str)>> {
    let KnownCustom::Name(parts) = section.as_known() else { return Ok(Vec::new()) };
    for part in parts {
        if let Name::Function(names) = part? {
            return names.into_iter().map(|it| Ok(it.map(|it| (it.index, it.name))?)).collect();
        }
    }
    Ok(Vec::new())
}

/// Copies differ only in an ending such as `::h4a9ad667b4d0d89d`.
fn without_hash(name: &str) -> &str {
    name.rsplit_once("::h").map_or(name, |(path, _)| path)
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        let own = index.checked_sub(self.imports);
        Ok(own.map_or(index, |own| self.imports + self.places[own as usize]))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        types: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        for type_index in self.arrange(types) {
            functions.function(type_index?);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        bodies: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = Vec::from_iter(self.arrange(bodies));
        bodies.into_iter().try_for_each(|body| self.parse_function_body(code, body?))
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Result<(), Error> {
        Ok(())
    }
}
