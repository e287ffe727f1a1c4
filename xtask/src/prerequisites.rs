//! What the tests need besides Rust. Each is installed if it may be, or else named with its command.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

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
        what: "a Thai font",
        debian_packages: &["fontconfig", "fonts-noto-core"],
        is_met: || {
            let fonts = || shell::output(shell::command("fc-list").arg(":lang=th"));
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
        what: "Xvfb and xdotool",
        debian_packages: &["xvfb", "xdotool"],
        is_met: || shell::is_on_path("Xvfb") && shell::is_on_path("xdotool"),
    },
];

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

/// npm, with the browser named for Playwright.
pub fn npm() -> Result<Command> {
    let mut npm = shell::command(which::which("npm").context("npm is not on the path")?);
    npm.envs(browser().map(|browser| ("LUDO_BROWSER", browser)));
    Ok(npm)
}

/// Debian does not package actionlint, so without micromamba there may be none.
pub fn actionlint() -> Result<Option<PathBuf>> {
    let own = toolchain::conda_folder("actionlint").join("bin/actionlint");
    let find = || which::which("actionlint").or_else(|_| which::which(&own)).ok();
    if find().is_none() && shell::is_on_path("micromamba") {
        toolchain::conda_install("actionlint", ["actionlint"])?;
    }
    Ok(find())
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
