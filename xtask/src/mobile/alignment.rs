//! Newer Android devices have 16 kB pages, and load no library that is aligned to smaller ones.

use std::io::{Cursor, Read};

use anyhow::{Context, Result, ensure};
use elf::ElfBytes;
use elf::abi::PT_LOAD;
use elf::endian::AnyEndian;
use zip::ZipArchive;

const PAGE_BYTES: u64 = 16_384;

/// Checks each library in an APK or an app bundle.
pub fn check(package: &[u8]) -> Result<()> {
    let mut archive = ZipArchive::new(Cursor::new(package))?;
    let mut libraries = 0;
    for index in 0..archive.len() {
        let mut file = archive.by_index(index)?;
        let name = String::from_utf8_lossy(file.name_raw()).into_owned();
        // Only 64-bit devices have such pages.
        if name.ends_with(".so") && !name.contains("armeabi-v7a") {
            let mut library = Vec::new();
            file.read_to_end(&mut library)?;
            let bytes = alignment(&library).with_context(|| format!("{name} is no library"))?;
            ensure!(
                bytes >= PAGE_BYTES,
                "{name} is aligned to {bytes} bytes, and the Play Store needs {PAGE_BYTES}. \
                 Build with NDK r28 or later"
            );
            libraries += 1;
        }
    }
    ensure!(libraries > 0, "the package holds no library");
    Ok(())
}

fn alignment(library: &[u8]) -> Option<u64> {
    let segments = ElfBytes::<AnyEndian>::minimal_parse(library).ok()?.segments()?;
    segments.iter().filter(|segment| segment.p_type == PT_LOAD).map(|it| it.p_align).min()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::io::Write;

    use zip::ZipWriter;
    use zip::write::SimpleFileOptions;

    use super::*;
    use crate::shell;

    /// A package with a really linked library for each page size.
    fn package(page_sizes: &[u32]) -> Vec<u8> {
        let folder = tempfile::tempdir().unwrap();
        let library = folder.path().join("empty.so");
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for size in page_sizes {
            let mut link = shell::command("cc");
            link.args(["-shared", "-xc", "/dev/null", &format!("-Wl,-z,max-page-size={size}")]);
            shell::run(link.arg("-o").arg(&library)).unwrap();
            zip.start_file(format!("lib/lib{size}.so"), SimpleFileOptions::default()).unwrap();
            zip.write_all(&shell::read(&library).unwrap()).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    #[test]
    fn a_library_for_small_pages_is_named() {
        check(&package(&[16_384, 65_536])).unwrap();
        let refusal = check(&package(&[16_384, 4096])).unwrap_err().to_string();
        assert!(refusal.contains("lib4096.so is aligned to 4096"), "{refusal}");
        assert!(check(&package(&[])).is_err());
    }
}
