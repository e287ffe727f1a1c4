//! Ludo for one shared screen.
//!
//! With no feature this crate is the [`rules`], the [`bot`]s and the [`game`], and needs no system
//! library. The `desktop`, `web` and `mobile` features add the app.
//!
//! ```
//! use ludo::bot::Level;
//! use ludo::rules::{Position, Roll};
//!
//! let position: Position = "x,x,3,20/-/x,x,x,33/- r 0".parse()?;
//! let turn = position.roll(Roll::try_from(4)?)?;
//! let choice = Level::Normal.choose(&turn).expect("two pieces can move");
//! assert_eq!(turn.play(choice.from)?.to_string(), "x,x,7,20/-/x,x,x,x/- r 0");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod bot;
#[doc(hidden)]
pub mod coach;
pub mod game;
pub mod rules;
mod serde_text;
#[doc(hidden)]
pub mod story;

// The app's middle needs no Dioxus, so its tests also run without a feature.
#[cfg(any(feature = "ui", test))]
#[cfg_attr(not(feature = "ui"), allow(dead_code, unused_imports))]
mod family;
#[cfg(any(feature = "ui", test))]
#[cfg_attr(not(feature = "ui"), allow(dead_code, unused_imports))]
mod session;
#[cfg(any(feature = "ui", test))]
#[cfg_attr(not(feature = "ui"), allow(dead_code, unused_imports))]
mod store;
#[cfg(any(feature = "ui", test))]
#[cfg_attr(not(feature = "ui"), allow(dead_code, unused_imports))]
mod table;
#[cfg(any(feature = "ui", test))]
#[cfg_attr(not(feature = "ui"), allow(dead_code, unused_imports))]
mod text;

#[cfg(feature = "ui")]
mod platform;
#[cfg(feature = "ui")]
mod ui;

#[cfg(feature = "ui")]
pub use ui::launch;
