//! Small pieces that several screens use.

mod die;
mod icon;
mod icon_button;
mod modal;
mod pawn;
mod seat_fields;
mod segments;
mod switch;

pub use die::{Die, die_face};
pub use icon::{Icon, icon};
pub use icon_button::IconButton;
pub use modal::{Modal, behind_dialog};
pub use pawn::{emblem, emblem_path, pawn};
pub use seat_fields::{SeatFields, player_icon, player_name};
pub use segments::Segments;
pub use switch::Switch;
