use dioxus::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Again,
    Back,
    Bulb,
    Burst,
    Check,
    Chevron,
    Close,
    Copy,
    Delete,
    Die,
    Forward,
    Globe,
    Help,
    History,
    House,
    Install,
    Lock,
    Menu,
    New,
    Pause,
    Pencil,
    People,
    Play,
    Restore,
    Rules,
    Settings,
    Share,
    Star,
    Tap,
    Trophy,
    Undo,
    Warning,
}

impl Icon {
    /// Whether it points along the line, and so turns round with it. Play and Forward never do.
    fn follows_the_text(self) -> bool {
        matches!(self, Self::Back | Self::Chevron | Self::History | Self::Undo)
    }

    /// Strokes on a grid of 24.
    fn path(self) -> &'static str {
        match self {
            Self::Again => "M19.5 14a8 8 0 1 1-1.7-7.4L20 9m0-5v5h-5",
            Self::Back => "m15 5-7 7 7 7",
            Self::Bulb => "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zm1 4h4",
            Self::Burst => {
                "m12 2 2.2 5.5L20 5l-2.5 5.5L22 14l-5.5 1 .5 6-5-3.5L7 21l.5-6L2 14l4.5-3.5L4 5l5.8 2.5z"
            }
            Self::Check => "m4 13 5 5L20 7",
            Self::Chevron => "m9 5 7 7-7 7",
            Self::Close => "m6 6 12 12M18 6 6 18",
            Self::Copy => "M9 9h11v11H9zm-5 6V4h11",
            Self::Delete => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
            Self::Die => {
                "M7 3h10q4 0 4 4v10q0 4-4 4H7q-4 0-4-4V7q0-4 4-4zm1 5v.1m4 3.9v.1m4 3.9v.1"
            }
            Self::Forward => "m4 6 7 6-7 6zm9 0 7 6-7 6z",
            Self::Globe => {
                "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 0c-5 5-5 13 0 18 5-5 5-13 0-18zM3 12h18"
            }
            Self::Help => "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3m0 4.5v.1",
            Self::History => "M9 6h11M9 12h11M9 18h11M4.5 6h.1m-.1 6h.1m-.1 6h.1",
            Self::House => "m3 11 9-8 9 8M6 9v11h12V9m-6 11v-5",
            Self::Install => "M12 4v11m-5-4 5 5 5-5M5 20h14",
            Self::Lock => "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4m-4 4v2",
            Self::Menu => "M4 6h16M4 12h16M4 18h16",
            Self::New => "M12 5v14M5 12h14",
            Self::Pause => "M8.5 5v14m7-14v14",
            Self::Pencil => "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
            Self::People => {
                "M9 4a3.5 3.5 0 1 0 .01 0zM2.5 20c0-8 13-8 13 0M16 4.5c3.5 1 3.5 5.5 0 6.5m2.5 4c2 1 3 2.5 3 5"
            }
            Self::Play => "m8 5 11 7-11 7z",
            Self::Restore => "M12 16V5m-5 4 5-5 5 5M5 20h14",
            Self::Rules => "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
            Self::Settings => {
                "M4 7h8m6 0h2M4 17h2m6 0h8M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6z"
            }
            Self::Share => "M12 15V3M8 7l4-4 4 4m-9 4H5v10h14V11h-2",
            Self::Star => {
                "m12 3 2.8 5.9 6.4.8-4.7 4.4 1.2 6.4L12 17.4l-5.7 3.1 1.2-6.4-4.7-4.4 6.4-.8z"
            }
            Self::Tap => {
                "M9 14V5a2 2 0 0 1 4 0v5l5 1c1.5.4 2 1.4 1.8 3L19 21h-9l-5-6c-1-1.5 1-3 2.5-2z"
            }
            Self::Trophy => {
                "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8"
            }
            Self::Undo => "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
            Self::Warning => "M12 3 2 20h20zm0 7v4m0 3v.1",
        }
    }
}

pub fn icon(icon: Icon) -> Element {
    rsx! {
        svg { class: if icon.follows_the_text() { "icon mirrors" } else { "icon" }, view_box: "0 0 24 24", "aria-hidden": "true", path { d: icon.path() } }
    }
}
