//! `cargo xtask desktop`: the program in the form that its system expects.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::icon::{self, Shape};
use crate::toolchain::Toolchain;
use crate::{labels, shell};

pub fn build() -> Result<()> {
    shell::run(Toolchain::Installed.cargo("build")?.args(["--release", "--package", "ludo"]))?;
    let name = format!("ludo{EXE_SUFFIX}");
    let program = shell::target_dir().join("release").join(&name);
    let folder = shell::root().join("dist/desktop");
    shell::remove_folder(&folder)?;
    fs::create_dir_all(&folder)?;
    if cfg!(target_os = "macos") {
        let app = bundle(&program, &folder)?;
        // Gatekeeper calls an unsealed bundle damaged, and then offers no way to open it.
        shell::run(shell::command("codesign").args(["--force", "--sign", "-"]).arg(app))?;
    } else {
        fs::copy(program, folder.join(name))?;
    }
    println!("Wrote dist/desktop");
    Ok(())
}

/// Makes `Ludo.app` in `folder`.
fn bundle(program: &Path, folder: &Path) -> Result<PathBuf> {
    let app = folder.join("Ludo.app");
    let contents = app.join("Contents");
    let plist = shell::read_text(shell::root().join("packaging/macos/Info.plist"))?;
    let plist = shell::replace(&plist, "APP_VERSION", env!("CARGO_PKG_VERSION"))?;
    shell::write(contents.join("Info.plist"), plist)?;
    shell::write(contents.join("Resources/Ludo.icns"), icns()?)?;
    labels::for_apple(&contents.join("Resources"))?;
    fs::create_dir_all(contents.join("MacOS"))?;
    fs::copy(program, contents.join("MacOS/ludo"))?;
    Ok(app)
}

/// An icon file with one entry, `ic09`, which is a PNG of 512 pixels.
fn icns() -> Result<Vec<u8>> {
    let chunk =
        |tag: &[u8], body: &[u8]| [tag, &(body.len() as u32 + 8).to_be_bytes(), body].concat();
    Ok(chunk(b"icns", &chunk(b"ic09", &icon::png(Shape::Rounded, 512)?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mac_bundle_holds_what_its_plist_names() {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join("program");
        shell::write(&program, "").unwrap();
        let contents = bundle(&program, folder.path()).unwrap().join("Contents");
        let plist = shell::read_text(contents.join("Info.plist")).unwrap();
        let value = |key| plist.split(key).nth(1).unwrap().split(['<', '>']).nth(4).unwrap();

        assert!(contents.join("MacOS").join(value("CFBundleExecutable")).is_file());
        assert!(contents.join("Resources").join(value("CFBundleIconFile")).is_file());
        assert!(contents.join("Resources/th.lproj/InfoPlist.strings").is_file());
        assert_eq!(value("CFBundleVersion"), env!("CARGO_PKG_VERSION"));
    }
}
