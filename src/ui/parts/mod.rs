//! Small pieces that several screens use.

mod avatar;
mod confetti;
mod controls;
mod die;
mod file_picker;
mod frame;
mod icon;
mod modal;
mod name_input;
mod pawn;
mod picture;
mod play_marks;
mod rating;
mod seat_sheet;
mod share_picture;
mod words;

pub use avatar::{actor_avatar, avatar, avatar_in, helping_hand, huddle, name_tag};
pub use confetti::confetti;
pub use controls::{IconButton, Segments, Switch, menu_entry};
pub use die::{HandDice, flat_die, pips};
pub use file_picker::{FileError, FilePicker};
pub use frame::{Frame, ReadingScreen, seat_heading, warning};
pub use icon::{Icon, icon};
pub use modal::{Confirmation, GoBack, Modal, behind_dialog};
pub use name_input::NameInput;
pub use pawn::{counter, digit_path, emblem, emblem_path, numbered_pawn, pawn, shading};
pub use picture::{Picture, picture};
pub use play_marks::play_marks;
pub use rating::rating;
pub use seat_sheet::{SeatSheet, SheetFor};
pub use share_picture::SharePicture;
pub(crate) use words::t;
pub use words::{LANGUAGE, fit, language};
