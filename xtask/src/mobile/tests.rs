//! What can be checked without the SDKs, against the templates of the `dx` version that we name.

use std::fs;
use std::path::PathBuf;

use resvg::tiny_skia::Pixmap;

use super::{APP_VERSION, DX_VERSION, android, ios};
use crate::{labels, shell};

const IDENTIFIER: &str = "family.ludo.app";

fn dx_source() -> PathBuf {
    source_of("dioxus-cli", DX_VERSION)
}

/// Has cargo download it.
fn source_of(name: &str, version: &str) -> PathBuf {
    let find = || {
        let registries = fs::read_dir(shell::cargo_home().join("registry/src")).unwrap();
        let folder = format!("{name}-{version}");
        registries
            .map(|it| it.unwrap().path().join(&folder))
            .find(|path| path.join(".cargo-ok").exists())
    };
    find().unwrap_or_else(|| {
        shell::run(shell::command("cargo").args(["info", &format!("{name}@{version}")])).unwrap();
        find().unwrap()
    })
}

fn ours(path: &str) -> String {
    shell::read_text(shell::root().join(path)).unwrap()
}

#[test]
fn the_android_patch_fits_the_project_that_dx_generates() {
    let project = tempfile::tempdir().unwrap();
    for (path, bytes) in shell::read_folder(&dx_source().join("assets/android/gen")).unwrap() {
        shell::write(project.path().join(path.trim_end_matches(".hbs")), bytes).unwrap();
    }
    android::patch(project.path()).unwrap();

    let gradle = shell::read_text(project.path().join("app/build.gradle.kts")).unwrap();
    let code = android::version_code(APP_VERSION).unwrap();
    assert!(
        gradle.contains(&format!("versionCode = {code}\n")) && gradle.contains("LUDO_KEYSTORE")
    );

    let resources = project.path().join("app/src/main/res");
    let files = shell::read_folder(&resources).unwrap();
    assert!(files.iter().all(|(path, _)| !path.ends_with(".webp")), "a stock icon is left");
    let icon = Pixmap::load_png(resources.join("mipmap-xxxhdpi/ic_launcher_art.png")).unwrap();
    assert_eq!(icon.width(), 432);
    assert!(shell::read_text(resources.join("values-b+th/strings.xml")).unwrap().contains("ลูโด"));

    let texts = files.iter().filter_map(|(_, bytes)| str::from_utf8(bytes).ok());
    let manifest = project.path().join("app/src/main/AndroidManifest.xml");
    let xml = texts.collect::<String>() + &shell::read_text(manifest).unwrap();
    assert!(xml.contains("@xml/languages") && xml.contains(r#"<locale android:name="pt-BR" />"#));
    for reference in xml.split('@').skip(1).filter_map(|rest| rest.split(['"', '<']).next()) {
        let (kind, name) = reference.split_once('/').unwrap();
        let is_file = |path: &str| path.starts_with(kind) && path.contains(&format!("/{name}."));
        let is_defined = kind.starts_with("android:")
            || name.starts_with("Theme.AppCompat")
            || xml.contains(&format!("<{kind} name=\"{name}\""))
            || files.iter().any(|(path, _)| is_file(path));
        assert!(is_defined, "nothing defines @{reference}");
    }
}

#[test]
fn the_activity_keeps_what_dx_relies_on() {
    let template =
        shell::read_text(dx_source().join("assets/android/MainActivity.kt.hbs")).unwrap();
    let activity = ours("packaging/android/MainActivity.kt");
    for line in template.replace("{{application_id}}", IDENTIFIER).lines() {
        assert!(activity.contains(line), "{line}");
    }
}

#[test]
fn the_gradle_run_of_dx_needs_nothing_that_only_the_patch_brings() {
    assert!(!ours("Dioxus.toml").contains("android_manifest"));
    let activity = ours("packaging/android/MainActivity.kt").replace("android.R.", "");
    assert!(!activity.contains("R."), "the activity names a resource");
}

#[test]
fn the_activity_has_every_function_that_the_glue_calls() {
    let activity = ours("packaging/android/MainActivity.kt");
    let glue = shell::read_folder(&shell::root().join("src/platform/glue")).unwrap();
    let glue = String::from_iter(glue.iter().map(|(_, bytes)| str::from_utf8(bytes).unwrap()));
    let glue = glue.replace("?.", ".");
    let calls = glue.split("ludoHost.").skip(1).filter_map(|rest| rest.split('(').next());
    let calls = Vec::from_iter(calls);
    assert_eq!(calls.len(), activity.matches("@JavascriptInterface").count());
    for name in calls {
        assert!(activity.contains(&format!("@JavascriptInterface\n        fun {name}(")), "{name}");
    }
}

#[test]
fn every_launch_shows_the_cloth_of_felt_or_of_night() {
    let catalogue = ours("packaging/ios/Assets.xcassets/Cloth.colorset/Contents.json");
    for (table, android) in [("felt", "values"), ("night", "values-night")] {
        let tokens = ours(&format!("assets/styles/tables/{table}.css"));
        let hex = &tokens.split_once("--cloth: #").unwrap().1[..6];
        let [red, green, blue] = [0, 2, 4].map(|at| format!("0x{}", &hex[at..at + 2]));
        let components = format!(r#""red": "{red}", "green": "{green}", "blue": "{blue}""#);
        assert!(catalogue.to_lowercase().contains(&components), "{table} on iOS");
        assert!(ours("src/platform/desktop.rs").contains(&format!("({red}, {green}, {blue},")));
        assert!(ours(&format!("packaging/android/res/{android}/colors.xml")).contains(hex));
        assert!(ours("index.html").contains(&format!("background: #{hex}")));
    }
}

#[test]
fn android_asks_for_the_web_views_socket_and_vibration_alone() {
    let manifest = ours("packaging/android/AndroidManifest.xml");
    let asked = manifest.split("android.permission.").skip(1).map(|rest| rest.split('"').next());
    assert_eq!(asked.flatten().collect::<Vec<_>>(), ["INTERNET", "VIBRATE"]);
}

#[test]
fn a_later_version_has_a_higher_code() {
    let codes = ["0.1.0", "0.9.12", "0.10.0", "1.2.3"].map(|it| android::version_code(it).unwrap());
    assert_eq!(codes, [1000, 9012, 10_000, 1_002_003]);
}

#[test]
fn everything_that_android_lacks_is_named_at_once() {
    let only_a_keystore = |name: &str| (name == "LUDO_KEYSTORE").then(|| "lost.jks".to_owned());
    let missing = android::missing(only_a_keystore, None).0.join("\n");
    for named in ["ANDROID_HOME", "ANDROID_NDK_HOME", "JDK 17", "lost.jks", "LUDO_KEY_ALIAS"] {
        assert!(missing.contains(named), "{named} in {missing}");
    }
}

#[test]
fn a_wrong_jdk_is_named() {
    let complaint = |answer| {
        let missing = android::missing(|_| None, android::jdk_named_in(answer));
        missing.0.into_iter().find(|it| it.contains("JDK"))
    };
    assert_eq!(complaint("javac 17.0.15\n"), None);
    assert_eq!(complaint("Picked up JAVA_TOOL_OPTIONS: -Xmx1g\njavac 21\r\n"), None);
    assert!(complaint("javac 25-ea\n").unwrap().contains("JDK 17, not JDK 25"));
    assert!(complaint("javac 1.8.0_452\n").unwrap().contains("not JDK 8"));
}

#[test]
fn an_ios_sdk_that_demands_scenes_is_refused_with_the_reason() {
    assert!(ios::missing(Some("26.5")).0.is_empty());
    assert!(ios::missing(Some("27.0")).0[0].contains("scene life cycle"));
    assert!(ios::missing(None).0[0].contains("a Mac"));
}

#[test]
fn the_ios_app_gets_every_icon_and_name_that_its_plist_promises() {
    let app = tempfile::tempdir().unwrap();
    ios::patch(app.path()).unwrap();
    let files = shell::read_folder(app.path()).unwrap();
    let plist = shell::read_text(app.path().join("Info.plist")).unwrap();
    let strings: Vec<_> =
        plist.split("<string>").skip(1).filter_map(|it| it.split('<').next()).collect();

    let icons: Vec<_> =
        strings.iter().filter(|it| it.starts_with("AppIcon") && it.contains('x')).collect();
    assert_eq!(icons.len(), 4);
    for icon in icons {
        assert!(files.iter().any(|(path, _)| path.starts_with(&format!("{icon}@2x"))), "{icon}");
    }
    assert!(
        shell::read_text(app.path().join("th.lproj/InfoPlist.strings")).unwrap().contains("ลูโด")
    );
    let languages = labels::languages().unwrap();
    let in_english = languages[0].plain("system-photos").unwrap();
    assert!(plist.contains("NSPhotoLibraryAddUsageDescription") && strings.contains(&in_english));
    for language in &languages[1..] {
        let path = app.path().join(format!("{}.lproj/InfoPlist.strings", language.code));
        let words = shell::read_text(path).unwrap();
        assert!(words.contains("NSPhotoLibraryAddUsageDescription") && !words.contains(in_english));
    }
    assert_eq!(strings.iter().filter(|&&it| it == APP_VERSION).count(), 2, "update Info.plist");
    assert!(strings.contains(&ios::OLDEST_IOS));
    assert!(strings.contains(&IDENTIFIER) && ours("Dioxus.toml").contains(IDENTIFIER));
}

#[test]
fn the_app_store_gets_an_opaque_icon_of_1024_pixels_and_a_privacy_manifest() {
    let folder = tempfile::tempdir().unwrap();
    ios::write_catalogue(folder.path()).unwrap();
    ios::patch(folder.path()).unwrap();
    let text = |path| shell::read_text(folder.path().join(path)).unwrap();
    assert!(text("AppIcon.appiconset/Contents.json").contains("AppIcon1024.png"));
    let file = shell::read(folder.path().join("AppIcon.appiconset/AppIcon1024.png")).unwrap();
    let reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    assert_eq!(
        (reader.info().size(), reader.info().color_type),
        ((1024, 1024), png::ColorType::Rgb)
    );
    assert!(text("Info.plist").contains("<key>CFBundleIconName</key>\n\t<string>AppIcon</string>"));
    assert!(text("PrivacyInfo.xcprivacy").contains("<key>NSPrivacyTracking</key>\n\t<false/>"));
}

#[test]
fn the_listings_keep_to_the_stores_limits() {
    for listing in ["en", "th"].map(|code| ours(&format!("packaging/stores/{code}.md"))) {
        let part = |name| {
            listing
                .split(&format!("## {name}\n"))
                .nth(1)
                .unwrap()
                .split("\n## ")
                .next()
                .unwrap()
                .trim()
        };
        for (name, most) in
            [("Name", 30), ("Subtitle", 30), ("Short description", 80), ("Description", 4000)]
        {
            assert!((1..=most).contains(&part(name).chars().count()), "{}", part(name));
        }
        assert!(part("Keywords").len() <= 100, "Apple counts these in bytes");
    }
}

#[test]
fn the_event_that_wakes_the_app_still_has_the_name_that_recovery_looks_for() {
    let lock = ours("Cargo.lock");
    let version = lock
        .split("name = \"dioxus-desktop\"\nversion = \"")
        .nth(1)
        .unwrap()
        .split('"')
        .next()
        .unwrap();
    let source = shell::read_text(source_of("dioxus-desktop", version).join("src/ipc.rs")).unwrap();
    let events = source.split_once("#[derive(Debug, Clone)]\npub enum UserWindowEvent").unwrap().1;
    assert!(
        events.contains("\n    Poll(")
            && ours("src/platform/recovery.rs").contains(r#"starts_with("Poll")"#)
    );
}

#[test]
fn the_workflows_install_the_dx_that_we_name() {
    assert!(
        ours(".github/actions/mobile-tools/action.yml")
            .contains(&format!("dioxus-cli@{DX_VERSION} "))
    );
}

#[test]
fn the_workflow_starts_the_oldest_android_that_is_promised() {
    let settings = ours("Dioxus.toml");
    let oldest = settings.lines().find_map(|line| line.strip_prefix("min_sdk = ")).unwrap();
    assert!(settings.contains(&format!("android_min_sdk_version = {oldest}\n")));
    assert!(ours(".github/workflows/phones.yml").contains(&format!("api-level: [{oldest}, ")));
}
