//! Small pieces that several screens use.

mod delay;
mod die;
mod icon;
mod icon_button;
mod modal;
mod page;
mod pawn;
mod seat_fields;
mod segments;
mod switch;

pub use delay::use_has_passed;
pub use die::{Die, die_face, unrolled_die};
pub use icon::{Icon, icon};
pub use icon_button::IconButton;
pub use modal::{Modal, behind_dialog};
pub use page::{PageHead, seat_heading, warning};
pub use pawn::{emblem, emblem_path, pawn};
pub use seat_fields::{SeatFields, player_icon, player_name};
pub use segments::Segments;
pub use switch::Switch;
