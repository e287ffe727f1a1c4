//! Small pieces that several screens use.

mod avatar;

mod confirmation;

mod die;
mod file_picker;
mod icon;
mod icon_button;
mod modal;
mod name_input;
mod pawn;
mod picture;
mod rating;
mod reading_screen;
mod seat_sheet;
mod segments;
mod share_picture;
mod switch;
mod words;

pub use avatar::{actor_avatar, avatar, avatar_in, helping_hand, huddle, level_stars, name_tag};

pub use confirmation::Confirmation;

pub use die::{HandDice, flat_die, pips};
pub use file_picker::{FileError, FilePicker};
pub use icon::{Icon, icon};
pub use icon_button::{IconButton, menu_entry};
pub use modal::{GoBack, Modal, behind_dialog};
pub use name_input::NameInput;
pub use pawn::{counter, digit_path, emblem, emblem_path, numbered_pawn, pawn, shading};
pub use picture::{Picture, picture};
pub use rating::rating;
pub use reading_screen::{ReadingScreen, seat_heading, warning};
pub use seat_sheet::{SeatSheet, SheetFor};
pub use segments::Segments;
pub use share_picture::SharePicture;
pub use switch::Switch;
pub(crate) use words::t;
pub use words::{LANGUAGE, language, length_class};
