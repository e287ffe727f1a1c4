use std::time::Duration;

use dioxus::prelude::*;

use crate::session::Command;
use crate::store::{Backup, BackupError};
use crate::ui::live::LiveSession;
use crate::ui::parts::{FileError, FilePicker, Icon, icon, t};

#[component]
pub fn BackupButton(id: &'static str) -> Element {
    let session: LiveSession = use_context();
    rsx! {
        button { "data-testid": id, onclick: move |_| session.save_backup(), {icon(Icon::Install)} {t!(BackupSave)} }
    }
}

#[component]
pub fn RestoreButton() -> Element {
    /// Long enough to draw that it has begun: a year's games take a while to check.
    const DRAWING: Duration = Duration::from_millis(50);
    let session: LiveSession = use_context();
    let mut is_busy = use_signal(|| false);
    let restore = move |file: Result<String, FileError>| async move {
        is_busy.set(true);
        crate::platform::sleep(DRAWING).await;
        session.send(Command::Restore(match file {
            Ok(text) => Backup::read(&text).map(Box::new),
            Err(FileError::TooLarge) => Err(BackupError::TooLarge),
            Err(FileError::Unreadable) => Err(BackupError::Damaged),
        }));
        is_busy.set(false);
    };
    rsx! {
        FilePicker { id: "restore", accept: ".json,.txt,application/json,text/plain", most_bytes: Backup::MAX_BYTES, on_pick: restore,
            {icon(Icon::Restore)}
            if is_busy() { {t!(BackupRestoring)} } else { {t!(BackupRestore)} }
        }
    }
}
