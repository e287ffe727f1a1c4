use std::path::Path;

use anyhow::{Context, Result};

use super::Missing;
use crate::icon::{self, Shape};
use crate::toolchain::IOS;
use crate::{labels, shell};

const SIMULATOR: &str =
    if cfg!(target_arch = "aarch64") { "aarch64-apple-ios-sim" } else { "x86_64-apple-ios" };

/// `Info.plist` names it too. Left alone, Rust would link for iOS 10.
pub(super) const OLDEST_IOS: &str = "15.1";

/// An app linked with a later SDK must use scenes, and the `tao` of Dioxus 0.7 has none.
const NEWEST_SDK: u32 = 26;

/// Named as `Info.plist` expects them.
const ICONS: [(&str, u32); 4] = [
    ("AppIcon60x60@2x.png", 120),
    ("AppIcon60x60@3x.png", 180),
    ("AppIcon76x76@2x~ipad.png", 152),
    ("AppIcon83.5x83.5@2x~ipad.png", 167),
];

pub fn build(for_a_device: bool, for_the_store: bool) -> Result<()> {
    let profile = shell::setting("LUDO_IOS_PROFILE").filter(|path| Path::new(path).exists());
    let (target, sdk) = if for_a_device || for_the_store {
        (IOS, "iphoneos")
    } else {
        (SIMULATOR, "iphonesimulator")
    };
    let version = shell::output(shell::command("xcrun").args(["--sdk", sdk, "--show-sdk-version"]));
    let mut missing = missing(version.as_deref());
    missing.unless(
        !for_the_store || profile.is_some(),
        "an App Store provisioning profile. Set LUDO_IOS_PROFILE to its path",
    );
    missing.check_dx_and(target)?;
    super::start_afresh("ios")?;
    let mut dx = super::dx_build("ios", target);
    dx.env("IPHONEOS_DEPLOYMENT_TARGET", OLDEST_IOS);
    shell::run(dx.args(for_a_device.then_some("--codesign")))?;

    let app = shell::root().join("dist/ios/Ludo.app");
    shell::remove_folder(&app)?;
    shell::run(shell::command("ditto").arg(super::dx_folder("ios").join("Ludo.app")).arg(&app))?;
    let identity = if for_a_device { signer_of(&app)? } else { "-".to_owned() };
    patch(&app)?;
    compile_catalogue(&app, sdk)?;
    if let Some(profile) = profile.filter(|_| for_the_store) {
        super::app_store::package(&app, Path::new(&profile))?;
        println!("Wrote dist/ios/Ludo.ipa");
        return Ok(());
    }
    // Adding files broke the signature that dx made.
    let sign = ["--force", "--preserve-metadata=entitlements", "--sign", &identity];
    shell::run(shell::command("codesign").args(sign).arg(&app))?;
    println!("Wrote dist/ios/Ludo.app");
    Ok(())
}

pub(super) fn missing(sdk_version: Option<&str>) -> Missing {
    let mut missing = Missing::default();
    match sdk_version.and_then(|version| version.split('.').next()?.parse::<u32>().ok()) {
        Some(sdk) => missing.unless(
            sdk <= NEWEST_SDK,
            format!(
                "Xcode {NEWEST_SDK} or older. iOS ends an app built with SDK {sdk} at launch unless \
                 it uses the scene life cycle, which Dioxus 0.7 lacks. Install Xcode {NEWEST_SDK} \
                 as well, and set DEVELOPER_DIR to its Contents/Developer folder"
            ),
        ),
        None => missing.unless(
            false,
            format!("a Mac with Xcode {NEWEST_SDK} and its iOS SDK. Install it, and open it once"),
        ),
    }
    missing
}

/// Adds the icons, the privacy manifest and the app's name in each language.
pub(super) fn patch(app: &Path) -> Result<()> {
    for (name, size) in ICONS {
        shell::write(app.join(name), icon::png(Shape::Square, size)?)?;
    }
    labels::for_apple(app)?;
    for name in ["Info.plist", "PrivacyInfo.xcprivacy"] {
        shell::write(app.join(name), shell::read(shell::root().join("packaging/ios").join(name))?)?;
    }
    Ok(())
}

/// Ours, with the App Store's icon drawn into it.
pub(super) fn write_catalogue(folder: &Path) -> Result<()> {
    shell::copy_folder(&shell::root().join("packaging/ios/Assets.xcassets"), folder)?;
    shell::write(folder.join("AppIcon.appiconset/AppIcon1024.png"), icon::opaque_png(1024)?)
}

/// The launch screen's colour and the App Store's icon can come only from a compiled catalogue.
fn compile_catalogue(app: &Path, sdk: &str) -> Result<()> {
    let work = super::dx_folder("ios");
    write_catalogue(&work.join("Assets.xcassets"))?;
    let mut actool = shell::command("xcrun");
    actool.arg("actool").arg(work.join("Assets.xcassets"));
    // It compiles an icon only if it may also write the keys for it, which `Info.plist` already has.
    actool
        .args(["--app-icon", "AppIcon", "--output-partial-info-plist"])
        .arg(work.join("icon.plist"));
    actool.args(["--platform", sdk, "--minimum-deployment-target", OLDEST_IOS]);
    actool.args(["--target-device", "iphone", "--target-device", "ipad"]);
    shell::run(actool.arg("--compile").arg(app))
}

fn signer_of(app: &Path) -> Result<String> {
    let details = shell::command("codesign").args(["--display", "-vv"]).arg(app).output()?.stderr;
    let details = String::from_utf8_lossy(&details);
    let signer = details.lines().find_map(|line| line.strip_prefix("Authority="));
    signer
        .map(str::to_owned)
        .context("dx left the app unsigned: add your Apple ID in Xcode's settings")
}
