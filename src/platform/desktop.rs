use std::io::Write;
use std::path::PathBuf;

use atomic_write_file::AtomicWriteFile;
use directories::{ProjectDirs, UserDirs};

use super::native::renderer::tao::window::{Theme, Window};
use super::native::renderer::{Config, LogicalSize, WindowBuilder, icon_from_memory};

/// What shows until the page has come, as in `index.html`.
const FELT: (u8, u8, u8, u8) = (0x0b, 0x34, 0x39, 0xff);
const NIGHT: (u8, u8, u8, u8) = (0x0c, 0x0e, 0x20, 0xff);

pub fn data_folder() -> Option<PathBuf> {
    ProjectDirs::from("", "", "Ludo").map(|folders| folders.data_dir().to_owned())
}

/// Writes a file to the downloads folder, or else the home folder, and says where it is. As in a
/// browser, a name that is taken gets a number: the file there may be an older backup.
pub fn save_download(name: &str, bytes: &[u8]) -> Option<PathBuf> {
    let folders = UserDirs::new()?;
    let folder = folders.download_dir().unwrap_or(folders.home_dir());
    let numbered = (2..).map(|number| name.replacen('.', &format!(" ({number})."), 1));
    let mut paths = [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name));
    let path = paths.find(|path| !path.exists())?;
    let mut file = AtomicWriteFile::open(&path).ok()?;
    file.write_all(bytes).and_then(|()| file.commit()).ok().map(|()| path)
}

pub fn in_a_window(config: Config, title: &str, replaced: Option<&Window>) -> Config {
    let mut window = WindowBuilder::new()
        .with_title(title)
        .with_window_icon(icon_from_memory(include_bytes!("../../assets/icon.png")).ok())
        .with_inner_size(LogicalSize::new(1120, 700))
        .with_min_inner_size(LogicalSize::new(320, 320));
    if let Some(old) = replaced {
        window = window
            .with_inner_size(old.inner_size())
            .with_maximized(old.is_maximized())
            .with_fullscreen(old.fullscreen());
        if let Ok(place) = old.outer_position() {
            window = window.with_position(place);
        }
    }
    let config = config.with_window(window).with_on_window(|window, _| {
        window.set_background_color(Some(if window.theme() == Theme::Dark { NIGHT } else { FELT }));
    });
    // On macOS the keys for copy, paste and quit work only through the standard menu.
    let config = if cfg!(target_os = "macos") { config } else { config.with_menu(None) };
    // On Windows the web view would otherwise write beside the program.
    match ProjectDirs::from("", "", "Ludo").filter(|_| cfg!(windows)) {
        Some(folders) => config.with_data_directory(folders.cache_dir()),
        None => config,
    }
}
