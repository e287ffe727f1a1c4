//! Small pieces that several screens use.

mod die;
mod icon;
mod icon_button;
mod modal;
mod page;
mod pawn;
mod seat_fields;
mod segments;
mod switch;
mod words;

pub use die::{Die, die_face, unrolled_die};
pub use icon::{Icon, icon};
pub use icon_button::IconButton;
pub use modal::{GoBack, Modal, behind_dialog};
pub use page::{Page, seat_heading, warning};
pub use pawn::{emblem, emblem_path, pawn};
pub use seat_fields::{SeatFields, player_icon};
pub use segments::Segments;
pub use switch::Switch;
pub(crate) use words::t;
pub use words::{LANGUAGE, language};
