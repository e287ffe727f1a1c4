use std::path::PathBuf;

use directories::BaseDirs;
use objc2::MainThreadMarker;
use objc2_ui_kit::UIApplication;

/// `Library/Application Support` in the app's sandbox.
pub fn data_folder() -> Option<PathBuf> {
    BaseDirs::new().map(|folders| folders.data_dir().join("Ludo"))
}

pub fn keep_awake(on: bool) {
    if let Some(main_thread) = MainThreadMarker::new() {
        UIApplication::sharedApplication(main_thread).setIdleTimerDisabled(on);
    }
}
