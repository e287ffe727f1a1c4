use std::ops::RangeInclusive;
use std::path::{self, Path};

use anyhow::{Context, Result};

use super::{APP_VERSION, Missing, alignment};
use crate::icon::{self, Shape};
use crate::toolchain::{ANDROID, ANDROID_32};
use crate::{labels, shell};

/// Each screen density, and its pixels for two density-independent ones.
const DENSITIES: [(&str, u32); 5] =
    [("mdpi", 2), ("hdpi", 3), ("xhdpi", 4), ("xxhdpi", 6), ("xxxhdpi", 8)];

const EMULATOR: &str = if cfg!(target_arch = "aarch64") { ANDROID } else { "x86_64-linux-android" };

/// The project's Android plugin needs 17, and its Kotlin plugin fails on 25. Android Studio has 21.
const JDKS: RangeInclusive<u32> = 17..=21;

pub fn build(for_the_store: bool, for_the_emulator: bool) -> Result<()> {
    let targets: &[&str] = if for_the_emulator { &[EMULATOR] } else { &[ANDROID, ANDROID_32] };
    targets.iter().try_for_each(|target| missing(shell::setting, jdk()).check_dx_and(target))?;
    super::start_afresh("android")?;
    // Each run puts its library into the same project, in the folder of its processor.
    targets.iter().try_for_each(|target| shell::run(&mut super::dx_build("android", target)))?;
    let project = super::dx_folder("android").join("app");
    patch(&project)?;

    let (task, built, name) = if for_the_store {
        ("bundleRelease", "bundle/release/app-release.aab", "ludo.aab")
    } else {
        ("assembleRelease", "apk/release/app-release.apk", "ludo.apk")
    };
    let mut gradle =
        shell::command(project.join(if cfg!(windows) { "gradlew.bat" } else { "gradlew" }));
    let keystore = shell::setting("LUDO_KEYSTORE").map(path::absolute).transpose()?;
    gradle.envs(keystore.as_ref().map(|path| ("LUDO_KEYSTORE", path)));
    shell::run(gradle.current_dir(&project).arg(task))?;

    let package = shell::read(project.join("app/build/outputs").join(built))?;
    alignment::check(&package)?;
    shell::write(shell::root().join("dist/android").join(name), package)?;
    let key = if keystore.is_some() { "your key" } else { "a debug key, which no store accepts" };
    println!("Wrote dist/android/{name}, signed with {key}");
    Ok(())
}

/// The major version of the JDK that Gradle will run on.
fn jdk() -> Option<u32> {
    let in_home = |home: String| Path::new(&home).join("bin/javac");
    let javac = shell::setting("JAVA_HOME").map_or("javac".into(), in_home);
    let answer = shell::command(javac).arg("-version").output().ok()?;
    // JDK 8 answers on the error stream.
    jdk_named_in(&String::from_utf8_lossy(&[answer.stdout, answer.stderr].concat()))
}

pub(super) fn jdk_named_in(answer: &str) -> Option<u32> {
    let version = answer.lines().find_map(|line| line.strip_prefix("javac "))?;
    version.trim_start_matches("1.").split(['.', '-']).next()?.parse().ok()
}

pub(super) fn missing(setting: impl Fn(&str) -> Option<String>, jdk: Option<u32>) -> Missing {
    let names_path = |name| setting(name).is_some_and(|path| Path::new(&path).exists());
    let mut missing = Missing::default();
    missing.unless(
        names_path("ANDROID_HOME") || names_path("ANDROID_SDK_ROOT"),
        "the Android SDK. Install Android Studio, and set ANDROID_HOME to the SDK's folder",
    );
    missing.unless(
        names_path("ANDROID_NDK_HOME") || names_path("NDK_HOME"),
        "the Android NDK. Add it in Android Studio's SDK Manager, and set ANDROID_NDK_HOME to its folder",
    );
    let instead = jdk.map(|found| format!(", not JDK {found}")).unwrap_or_default();
    missing.unless(
        jdk.is_some_and(|found| JDKS.contains(&found)),
        format!("JDK 17{instead}. Install it, and set JAVA_HOME to its folder"),
    );
    if let Some(keystore) = setting("LUDO_KEYSTORE") {
        missing.unless(
            names_path("LUDO_KEYSTORE"),
            format!("the keystore {keystore}, which LUDO_KEYSTORE names"),
        );
        for name in ["LUDO_KEYSTORE_PASSWORD", "LUDO_KEY_ALIAS"] {
            missing.unless(setting(name).is_some(), format!("{name}, to sign with that keystore"));
        }
    }
    missing
}

/// Gives the generated Gradle project our manifest, icons, names, version code and signing.
pub(super) fn patch(project: &Path) -> Result<()> {
    let ours = shell::root().join("packaging/android");
    let resources = project.join("app/src/main/res");
    for (density, scale) in DENSITIES {
        // The stock icon has our icon's name and another ending, which would be a duplicate.
        let folder = resources.join(format!("mipmap-{density}"));
        shell::remove_folder(&folder)?;
        shell::write(folder.join("ic_launcher.png"), icon::png(Shape::Rounded, 24 * scale)?)?;
        shell::write(folder.join("ic_launcher_art.png"), icon::png(Shape::Adaptive, 54 * scale)?)?;
    }
    shell::copy_folder(&ours.join("res"), &resources)?;
    labels::for_android(&resources)?;
    let manifest = shell::read(ours.join("AndroidManifest.xml"))?;
    shell::write(project.join("app/src/main/AndroidManifest.xml"), manifest)?;

    let path = project.join("app/build.gradle.kts");
    let code = format!("versionCode = {}\n", version_code(APP_VERSION)?);
    let script = shell::replace(&shell::read_text(&path)?, "versionCode = 1\n", &code)?;
    shell::write(path, script + &shell::read_text(ours.join("release.gradle.kts"))?)
}

/// A number that rises with the version, as an update must: 1.2.3 is 1002003.
pub(super) fn version_code(version: &str) -> Result<u32> {
    version.split('.').try_fold(0, |code, part| {
        let part: u32 = part.parse().with_context(|| format!("{version} is not three numbers"))?;
        Ok(code * 1000 + part)
    })
}
