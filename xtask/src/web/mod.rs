//! The static site: the program, the page, and what makes it installable.

mod privacy;
mod program;
mod safari;
pub mod serve;

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use crate::icon::{self, Shape};
use crate::labels::{self, quoted};
use crate::languages::Language;
use crate::shell;

/// The most that a device may have to load before its first roll, gzipped.
const MOST_BYTES: usize = 1_000_000;

/// Files by their path from the site's root.
pub type Site = BTreeMap<String, Vec<u8>>;

/// Writes the site to `dist/web`.
pub fn publish() -> Result<()> {
    let site = build()?;
    let folder = shell::root().join("dist/web");
    shell::remove_folder(&folder)?;
    site.iter().try_for_each(|(path, bytes)| shell::write(folder.join(path), bytes))?;

    let (mut size, mut largest_language) = (0, 0);
    for (path, bytes) in &site {
        if ["index.html", ".js", ".wasm"].iter().any(|ending| path.ends_with(ending)) {
            size += gzip(bytes)?.len();
        } else if path.ends_with(".txt") && !path.ends_with("puzzles.txt") {
            largest_language = largest_language.max(gzip(bytes)?.len());
        }
    }
    size += largest_language;
    println!("Wrote dist/web: {} kB gzipped before the first roll", size.div_ceil(1000));
    ensure!(size <= MOST_BYTES, "that is over the limit of {} kB", MOST_BYTES / 1000);
    Ok(())
}

fn build() -> Result<Site> {
    let asset =
        |name: &str| Ok((name.to_owned(), shell::read(shell::root().join("assets").join(name))?));
    let expert = ["expert.bin", "puzzles.txt"].into_iter().map(asset).collect::<Result<Site>>()?;
    let expert_folder = format!("app-{}", fingerprint(expert.values()));
    let pack = |language: &Language| (language.code.clone(), language.packed().into_bytes());
    let texts: Site = labels::languages()?.iter().map(pack).collect();
    let text_folder = format!("app-{}", fingerprint(texts.values()));
    let program = program::build(&expert_folder, &text_folder)?;
    // A folder for each version means that no cache can mix the files of two.
    let folder = format!("app-{}", fingerprint(program.iter().map(|(_, bytes)| bytes)));
    let mut site: Site =
        program.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes)).collect();

    site.insert("index.html".into(), page(&folder, &text_folder, &site)?.into());
    site.extend(expert.into_iter().map(|(name, bytes)| (format!("{expert_folder}/{name}"), bytes)));
    // Hosts compress a .txt, which they would not do for an ending that they do not know.
    site.extend(texts.into_iter().map(|(code, text)| (format!("{text_folder}/{code}.txt"), text)));
    site.insert("manifest.webmanifest".into(), manifest()?.into());
    // Chromium would draw an SVG anew, on the page's own thread, whenever the screen changes.
    site.insert("icons/tab.png".into(), icon::png(Shape::Rounded, 32)?);
    site.insert("sw.js".into(), service_worker(&site)?.into());

    // Only installing and the stores need these, so they are not kept offline.
    site.insert("privacy.html".into(), privacy::page()?.into());
    site.insert("icons/apple-touch.png".into(), icon::png(Shape::Square, 180)?);
    for size in [192, 512] {
        site.insert(format!("icons/{size}.png"), icon::png(Shape::Rounded, size)?);
        site.insert(format!("icons/maskable-{size}.png"), icon::png(Shape::Square, size)?);
    }
    for picture in ["pictures/phone.png", "pictures/tablet.png"] {
        site.insert(picture.into(), shell::read(shell::root().join("docs").join(picture))?);
    }
    Ok(site)
}

fn packaged(name: &str) -> Result<String> {
    shell::read_text(shell::root().join("packaging/web").join(name))
}

fn manifest() -> Result<String> {
    let names = labels::by_language(|language| Ok(quoted(language.plain("app-name")?)))?;
    shell::replace(&packaged("manifest.webmanifest")?, "\"APP_NAMES\"", &names)
}

/// What `words.js` shows, in its order.
fn loading_words(language: &Language) -> Result<String> {
    let mut words = quoted(if language.is_right_to_left()? { "rtl" } else { "ltr" });
    for id in ["app-name", "loading-failed", "crashed", "loading-too-old", "try-again"] {
        words = words + "," + &quoted(language.plain(id)?).replace('<', "\\x3c");
    }
    Ok(format!("[{words}]"))
}

fn page(app_folder: &str, text_folder: &str, program: &Site) -> Result<String> {
    let page = shell::read_text(shell::root().join("index.html"))?;
    let page = shell::replace(&page, "<!-- install -->", &packaged("head.html")?)?;
    let start = format!(
        "<script>\nvar LANGUAGES = {};\n{}{}</script>\n<script type=\"module\">\nconst PROGRAM_FILES = {:?};\n{}</script>",
        labels::by_language(loading_words)?,
        packaged("words.js")?,
        packaged("too-old.js")?,
        program.keys().collect::<Vec<_>>(),
        packaged("start.js")?,
    );
    let page = shell::replace(&page, "<!-- start -->", &start)?;
    let page = shell::replace(&page, "TEXT_FOLDER", text_folder)?;
    shell::replace(&page, "APP_FOLDER", app_folder)
}

/// The worker that keeps the files of `site` for offline play.
fn service_worker(site: &Site) -> Result<String> {
    let mut worker =
        format!("const VERSION = \"{}\";\nconst FILES = {{\n", fingerprint(site.values()));
    for (path, bytes) in site {
        // Some hosts redirect index.html, and a redirected answer cannot serve a navigation.
        let address = if path == "index.html" { "./" } else { path };
        worker += &format!(
            "  {address:?}: \"sha256-{}\",\n",
            BASE64_STANDARD.encode(Sha256::digest(bytes))
        );
    }
    Ok(worker + "};\n\n" + &packaged("sw.js")?)
}

fn fingerprint<'a>(files: impl IntoIterator<Item = &'a Vec<u8>>) -> String {
    let hash = files.into_iter().fold(Sha256::new(), Digest::chain_update).finalize();
    hash[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
