//! What a system says of the app in each language, in the form that it reads.

use std::path::Path;

use anyhow::Result;

use crate::languages::Language;
use crate::shell;

pub fn languages() -> Result<Vec<Language>> {
    Ok(Language::read_all(&shell::root().join("assets/text"))?)
}

/// Writes a `strings.xml` for each language into a project's `res` folder, and the list that
/// Android's settings offer for the app.
pub fn for_android(resources: &Path) -> Result<()> {
    let mut list = String::new();
    for language in languages()? {
        list += &format!("    <locale android:name=\"{}\" />\n", language.code);
        let folder = match language.code.as_str() {
            "en" => "values".to_owned(),
            // Android files these three under the codes that they once had.
            "he" => "values-iw".to_owned(),
            "id" => "values-in".to_owned(),
            "yi" => "values-ji".to_owned(),
            code => format!("values-b+{}", code.replace('-', "+")),
        };
        let name = quoted(language.plain("app-name")?).replace('&', "&amp;").replace('<', "&lt;");
        let xml = format!("<resources><string name=\"app_name\">{name}</string></resources>\n");
        shell::write(resources.join(folder).join("strings.xml"), xml)?;
    }
    let names = r#"xmlns:android="http://schemas.android.com/apk/res/android""#;
    let xml = format!("<locale-config {names}>\n{list}</locale-config>\n");
    shell::write(resources.join("xml/languages.xml"), xml)
}

/// Writes an `.lproj` folder for each language, which also tells iOS and macOS that the app speaks
/// it.
pub fn for_apple(resources: &Path) -> Result<()> {
    for language in languages()? {
        let name = quoted(language.plain("app-name")?);
        let photos = quoted(language.plain("system-photos")?);
        let strings = format!(
            "CFBundleDisplayName = {name};\nCFBundleName = {name};\n\
             NSPhotoLibraryAddUsageDescription = {photos};\n"
        );
        shell::write(resources.join(language.code + ".lproj/InfoPlist.strings"), strings)?;
    }
    Ok(())
}

/// A JSON object with an entry for each language.
pub fn by_language(value: impl Fn(&Language) -> Result<String>) -> Result<String> {
    let entry = |language: &Language| Ok(format!("{:?}:{}", language.code, value(language)?));
    Ok(format!("{{{}}}", languages()?.iter().map(entry).collect::<Result<Vec<_>>>()?.join(",")))
}

/// A string as JSON, Android and Apple all write one. Rust's `{:?}` would escape combining marks.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""))
}
