//! The static site: the program, the page, and what makes it installable.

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
use crate::shell;
use crate::toolchain::{Toolchain, WASM};

/// The most that a device may have to load before its first roll, gzipped.
const BUDGET_BYTES: usize = 620_000;
/// The budget binds the Rust that `.ci/run` pins. Others differ by a few percent, and must still build.
const BUDGET_RUST: &str = "cargo 1.95.";

/// Files by their path from the site's root.
pub type Site = BTreeMap<String, Vec<u8>>;

/// Writes the site to `dist/web`.
pub fn publish() -> Result<()> {
    let site = build()?;
    let folder = shell::root().join("dist/web");
    shell::remove_folder(&folder)?;
    site.iter().try_for_each(|(path, bytes)| shell::write(folder.join(path), bytes))?;

    let mut size = 0;
    for (path, bytes) in &site {
        if [".html", ".js", ".wasm"].iter().any(|ending| path.ends_with(ending)) {
            size += gzip(bytes)?.len();
        }
    }
    println!("Wrote dist/web: {} kB gzipped before the first roll", size.div_ceil(1000));
    let version = shell::output(&mut Toolchain::for_target(WASM)?.cargo("version")?);
    if version.is_some_and(|it| it.starts_with(BUDGET_RUST)) {
        ensure!(size <= BUDGET_BYTES, "that is over the budget of {} kB", BUDGET_BYTES / 1000);
    }
    Ok(())
}

fn build() -> Result<Site> {
    let weights = shell::read(shell::root().join("assets/expert.bin"))?;
    let weights_path = format!("app-{}/expert.bin", fingerprint([&weights]));
    let program = program::build(&weights_path)?;
    // A folder for each version means that no cache can mix the files of two.
    let folder = format!("app-{}", fingerprint(program.iter().map(|(_, bytes)| bytes)));
    let mut site: Site =
        program.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes)).collect();

    site.insert("index.html".into(), page(&folder, &site)?.into());
    site.insert(weights_path, weights);
    site.insert("manifest.webmanifest".into(), packaged("manifest.webmanifest")?.into());
    // Chromium would draw an SVG anew, on the page's own thread, whenever the screen changes.
    site.insert("icons/tab.png".into(), icon::png(Shape::Rounded, 32)?);
    site.insert("sw.js".into(), service_worker(&site)?.into());

    // Only installing needs these, so they are not kept offline.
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

fn page(app_folder: &str, program: &Site) -> Result<String> {
    let page = shell::read_text(shell::root().join("index.html"))?;
    let page = shell::replace(&page, "<!-- install -->", &packaged("head.html")?)?;
    let start = format!(
        "<script>\n{}</script>\n<script type=\"module\">\nconst PROGRAM_FILES = {:?};\n{}</script>",
        packaged("too-old.js")?,
        program.keys().collect::<Vec<_>>(),
        packaged("start.js")?,
    );
    let page = shell::replace(&page, "<!-- start -->", &start)?;
    shell::replace(&page, "APP_FOLDER", app_folder)
}

/// The worker that keeps the files of `site` for offline play.
fn service_worker(site: &Site) -> Result<String> {
    let mut script =
        format!("const VERSION = \"{}\";\nconst FILES = {{\n", fingerprint(site.values()));
    for (path, bytes) in site {
        // Some hosts redirect index.html, and a redirected answer cannot serve a navigation.
        let address = if path == "index.html" { "./" } else { path };
        script += &format!(
            "  {address:?}: \"sha256-{}\",\n",
            BASE64_STANDARD.encode(Sha256::digest(bytes))
        );
    }
    Ok(script + "};\n\n" + &packaged("sw.js")?)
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
