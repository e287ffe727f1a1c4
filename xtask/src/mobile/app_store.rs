//! Makes an iOS app into the package that the App Store takes, which `dx` 0.7 cannot.

use std::path::Path;

use anyhow::{Context, Result};

use crate::shell;

/// `profile` is an App Store provisioning profile. The keychain must hold its certificate.
pub fn package(app: &Path, profile: &Path) -> Result<()> {
    let answer = |line: &str| {
        let mut words = line.split(' ');
        let mut command = shell::command(words.next().unwrap_or_default());
        shell::output(command.args(words)).with_context(|| format!("`{line}` gave no answer"))
    };
    let keys = build_keys(
        &answer("xcodebuild -version")?,
        &answer("xcrun --sdk iphoneos --show-sdk-version")?,
        &answer("xcrun --sdk iphoneos --show-sdk-build-version")?,
        &answer("sw_vers -buildVersion")?,
    )?;
    for (key, value) in keys {
        shell::run(
            shell::command("plutil")
                .args(["-replace", key, "-string", &value])
                .arg(app.join("Info.plist")),
        )?;
    }

    let work = shell::target_dir().join("app-store");
    shell::remove_folder(&work)?;
    let (decoded, entitlements) = (work.join("profile.plist"), work.join("entitlements.plist"));
    let plist = shell::output(shell::command("security").args(["cms", "-D", "-i"]).arg(profile));
    shell::write(&decoded, plist.context("LUDO_IOS_PROFILE is no provisioning profile")?)?;
    shell::run(
        shell::command("plutil")
            .args(["-extract", "Entitlements", "xml1", "-o"])
            .arg(&entitlements)
            .arg(&decoded),
    )?;
    shell::write(app.join("embedded.mobileprovision"), shell::read(profile)?)?;
    let sign = ["--force", "--sign", "Apple Distribution", "--entitlements"];
    shell::run(shell::command("codesign").args(sign).arg(&entitlements).arg(app))?;

    shell::run(shell::command("ditto").arg(app).arg(work.join("Payload/Ludo.app")))?;
    let zip = ["-c", "-k", "--norsrc", "--keepParent"];
    shell::run(
        shell::command("ditto").args(zip).arg(work.join("Payload")).arg(app.with_extension("ipa")),
    )
}

/// What Xcode would note of itself in `Info.plist`. An upload without these is refused.
fn build_keys(
    xcode: &str,
    sdk: &str,
    sdk_build: &str,
    system: &str,
) -> Result<[(&'static str, String); 9]> {
    let after = |start| {
        xcode.lines().find_map(|line| line.strip_prefix(start)).context("Xcode gave no version")
    };
    let mut parts = after("Xcode ")?.split('.');
    let [major, minor, patch] = [(); 3].map(|()| parts.next().unwrap_or("0"));
    Ok([
        ("DTXcode", format!("{major}{minor}{patch}")),
        ("DTXcodeBuild", after("Build version ")?.into()),
        ("DTCompiler", "com.apple.compilers.llvm.clang.1_0".into()),
        ("DTPlatformName", "iphoneos".into()),
        ("DTPlatformVersion", sdk.into()),
        ("DTPlatformBuild", sdk_build.into()),
        ("DTSDKName", format!("iphoneos{sdk}")),
        ("DTSDKBuild", sdk_build.into()),
        ("BuildMachineOSBuild", system.into()),
    ])
}

#[cfg(test)]
mod tests {
    #[test]
    fn xcodes_version_is_written_as_four_digits() {
        for (version, digits) in [("26.2", "2620"), ("26.0.1", "2601")] {
            let keys = super::build_keys(
                &format!("Xcode {version}\nBuild version 17C52"),
                "26.2",
                "23C53",
                "25C56",
            )
            .unwrap();
            assert_eq!(keys[..2], [("DTXcode", digits.into()), ("DTXcodeBuild", "17C52".into())]);
        }
    }
}
