//! What the tests need besides Rust. Each is installed if it may be, or else named with its
//! command.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::{shell, toolchain};

struct Need {
    what: &'static str,
    debian_packages: &'static [&'static str],
    is_met: fn() -> bool,
}

const BROWSER: &[Need] = &[
    Need { what: "Chromium", debian_packages: &["chromium"], is_met: || browser().is_some() },
    Need {
        what: "Node.js with npm",
        debian_packages: &["nodejs", "npm"],
        is_met: || shell::is_on_path("npm"),
    },
    Need {
        what: "the commands that the Dice page names",
        debian_packages: &["openssl", "xxd"],
        is_met: || shell::is_on_path("openssl") && shell::is_on_path("xxd"),
    },
    Need {
        what: "a font for each language",
        debian_packages: &["fontconfig", "fonts-noto-core"],
        is_met: || {
            // The package brings a font for every script, and the one for Urdu is the rarest.
            let fonts = || shell::output(shell::command("fc-list").arg("Noto Nastaliq Urdu"));
            !cfg!(target_os = "linux") || fonts().is_some_and(|fonts| !fonts.is_empty())
        },
    },
];

const LINUX_DESKTOP: &[Need] = &[
    Need {
        what: "the WebKitGTK, xdo and OpenSSL development libraries",
        debian_packages: &["libwebkit2gtk-4.1-dev", "libxdo-dev", "libssl-dev", "pkg-config"],
        is_met: || {
            let libraries = ["--exists", "webkit2gtk-4.1", "openssl"];
            shell::output(shell::command("pkg-config").args(libraries)).is_some()
                && Path::new("/usr/include/xdo.h").exists()
        },
    },
    Need {
        what: "Xvfb, xdotool and pgrep",
        debian_packages: &["xvfb", "xdotool", "procps"],
        is_met: || ["Xvfb", "xdotool", "pgrep"].into_iter().all(shell::is_on_path),
    },
];

const OTHER_ENGINES: &[Need] = &[
    Need {
        what: "WebKitGTK's driver and Xvfb",
        debian_packages: &["webkit2gtk-driver", "xvfb"],
        is_met: || shell::is_on_path("WebKitWebDriver") && shell::is_on_path("Xvfb"),
    },
    Need { what: "Firefox", debian_packages: &["firefox-esr"], is_met: || firefox().is_some() },
];

const SCREEN_READER: &[Need] = &[Need {
    what: "Orca with a voice, and a desktop for it to run on",
    debian_packages: &[
        "orca",
        "speech-dispatcher-espeak-ng",
        "dbus",
        "openbox",
        "xvfb",
        "xauth",
        "xdotool",
    ],
    is_met: || {
        ["orca", "dbus-run-session", "openbox", "xvfb-run", "xauth", "xdotool"]
            .into_iter()
            .all(shell::is_on_path)
    },
}];

pub fn for_the_screen_reader() -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "Orca needs Linux");
    meet(SCREEN_READER)
}

pub fn for_the_other_engines() -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "WebKitGTK's driver needs Linux");
    meet(OTHER_ENGINES)?;
    ensure!(
        installed_tool("geckodriver")?.is_some(),
        "the tests need geckodriver, which Debian does not package. Install micromamba, which \
         will get it, or run:\n    cargo install geckodriver --locked"
    );
    Ok(())
}

pub fn for_the_desktop() -> Result<()> {
    if cfg!(target_os = "linux") { meet(LINUX_DESKTOP) } else { Ok(()) }
}

pub fn for_the_browser() -> Result<()> {
    meet(BROWSER)?;
    let wanted = shell::read(shell::root().join("package-lock.json"))?;
    let stamp = shell::root().join("node_modules/.installed-from");
    if shell::read(&stamp).ok().as_ref() != Some(&wanted) {
        shell::run(npm()?.arg("ci"))?;
        shell::write(stamp, wanted)?;
    }
    Ok(())
}

pub fn for_linting() -> Result<()> {
    let has = |tool| shell::output(shell::command("cargo").args([tool, "--version"])).is_some();
    if has("fmt") && has("clippy") {
        return Ok(());
    }
    shell::run(shell::command("rustup").args(["component", "add", "rustfmt", "clippy"]))
}

/// npm, with the browsers named for the tests.
pub fn npm() -> Result<Command> {
    let mut npm = shell::command(which::which("npm").context("npm is not on the path")?);
    npm.envs(browser().map(|browser| ("LUDO_BROWSER", browser)));
    npm.envs(firefox().map(|firefox| ("LUDO_FIREFOX", firefox)));
    npm.envs(tool("geckodriver").map(|driver| ("LUDO_GECKODRIVER", driver)));
    Ok(npm)
}

/// A program that Debian does not package, so that without micromamba there may be none.
pub fn installed_tool(name: &str) -> Result<Option<PathBuf>> {
    if tool(name).is_none() && shell::is_on_path("micromamba") {
        toolchain::conda_install(name, [name])?;
    }
    Ok(tool(name))
}

fn tool(name: &str) -> Option<PathBuf> {
    let own = toolchain::conda_folder(name).join("bin").join(name);
    which::which(name).or_else(|_| which::which(own)).ok()
}

fn firefox() -> Option<PathBuf> {
    let chosen = shell::setting("LUDO_FIREFOX");
    let mut names = chosen.as_deref().into_iter().chain(["firefox-esr", "firefox"]);
    names.find_map(|name| which::which(name).ok())
}

fn browser() -> Option<PathBuf> {
    let usual = [
        "google-chrome",
        "chromium",
        "chromium-browser",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ];
    let chosen = shell::setting("LUDO_BROWSER");
    chosen.as_deref().into_iter().chain(usual).find_map(|name| which::which(name).ok())
}

fn meet(needs: &[Need]) -> Result<()> {
    let missing: Vec<&Need> = needs.iter().filter(|need| !(need.is_met)()).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let packages: Vec<&str> =
        missing.iter().flat_map(|need| need.debian_packages).copied().collect();
    let Some(as_root) = way_to_root().filter(|_| shell::is_on_path("apt-get")) else {
        bail!(
            "the tests need {}. On Debian or Ubuntu, run:\n    sudo apt-get install {}",
            missing.iter().map(|need| need.what).collect::<Vec<_>>().join("; "),
            packages.join(" "),
        );
    };
    let apt = || {
        let mut apt = shell::command(as_root[0]);
        apt.args(&as_root[1..]).args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]);
        apt
    };
    shell::run(apt().arg("update"))?;
    shell::run(apt().args(["install", "--yes", "--no-install-recommends"]).args(packages))
}

/// The words that run a command as root without asking for a password.
fn way_to_root() -> Option<&'static [&'static str]> {
    let ways: [&[&str]; 2] = [&["env"], &["sudo", "--non-interactive", "env"]];
    ways.into_iter().find(|way| {
        let user = shell::output(shell::command(way[0]).args(&way[1..]).args(["id", "-u"]));
        user.as_deref() == Some("0")
    })
}
