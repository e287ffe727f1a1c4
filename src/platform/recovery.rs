//! Gives the app a new window when the system has ended its web view's process or its socket.
//!
//! Dioxus survives neither: it refuses a reload, and can lose edits when a socket reconnects. It
//! also stops every task while an edit is unanswered, so the watch runs on the event loop instead.

use std::cell::RefCell;

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use dioxus::prelude::*;

use super::crash::CrashScreen;
use super::heartbeat::Heartbeat;
use super::native::renderer::tao::event::Event;
use super::native::renderer::tao::event_loop::EventLoopBuilder;
use super::native::renderer::tao::window::Window;
use super::native::renderer::{self, Config, WeakDesktopContext};
use super::test_aids::{CrashKey, FocusLog};

const HEARTBEAT: Duration = Duration::from_millis(700);

/// Any answer but `true` means that the page is lost. One that is only busy or asleep does not
/// answer.
const IS_WHOLE: &str =
    "(window.firstSocket = window.firstSocket || interpreter.edits).readyState == 1";

/// `config` is given the window that the new one replaces.
pub fn launch(app: fn() -> Element, config: impl Fn(Option<&Window>) -> Config + 'static) {
    let watch = Watch { app, view: Rc::default() };
    let dom = watch.new_dom();
    let event_loop = EventLoopBuilder::with_user_event().build();
    let mut waker = Some(event_loop.create_proxy());
    let is_due = Arc::new(AtomicBool::new(false));
    let mut heartbeat: Option<Heartbeat> = None;
    let mut is_suspended = false;

    let first = config(None).with_event_loop(event_loop);
    let first = first.with_custom_event_handler(move |event, _| {
        match event {
            Event::Suspended => is_suspended = true,
            Event::Resumed => is_suspended = false,
            // Only an event wakes the loop. Dioxus keeps their type private, so a harmless one is
            // found by its `Debug` text and copied. If that text changes, the desktop tests that end
            // the web process fail, and so does one of xtask's that reads Dioxus's source.
            Event::UserEvent(event) => {
                if let Some(waker) = waker.take_if(|_| format!("{event:?}").starts_with("Poll")) {
                    let (poll, is_due) = (event.clone(), Arc::clone(&is_due));
                    heartbeat = Some(Heartbeat::start(HEARTBEAT, move || {
                        is_due.store(true, Relaxed);
                        waker.send_event(poll.clone()).is_ok()
                    }));
                }
            }
            _ => return,
        }
        if let Some(heartbeat) = &heartbeat {
            heartbeat.set_resting(is_suspended);
        }
        if is_due.swap(false, Relaxed) {
            watch.check(&config);
        }
    });
    renderer::launch::launch_virtual_dom(dom, first);
}

#[derive(Clone)]
struct Watch {
    app: fn() -> Element,
    /// `None` until a page has been drawn, so that one that never works is not made again for ever.
    view: Rc<RefCell<Option<View>>>,
}

#[derive(Clone)]
struct View {
    window: WeakDesktopContext,
    is_lost: Arc<AtomicBool>,
}

impl Watch {
    fn new_dom(&self) -> VirtualDom {
        VirtualDom::new_with_props(Self::root, self.clone())
    }

    #[expect(non_snake_case, reason = "`rsx!` knows a component by its capital")]
    fn root(self) -> Element {
        let view = use_hook(|| View {
            window: Rc::downgrade(&renderer::window()),
            is_lost: Arc::default(),
        });
        #[cfg(target_os = "ios")]
        use_hook(|| super::ios::fill_the_screen(&renderer::window().webview));

        // An effect waits until the page has applied its edits.
        use_effect(move || {
            view.probe();
            self.view.replace(Some(view.clone()));
        });
        let App = self.app;
        rsx! {
            ErrorBoundary {
                handle_error: |_| rsx! { CrashScreen {} },
                App {}
                if cfg!(debug_assertions) {
                    CrashKey {}
                    FocusLog {}
                }
            }
        }
    }

    fn check(&self, config: impl Fn(Option<&Window>) -> Config) {
        let Some(view) = self.view.borrow().clone() else { return };
        if !view.is_lost.load(Relaxed) {
            return view.probe();
        }
        let Some(old) = view.window.upgrade() else { return };
        self.view.take();
        old.new_window(self.new_dom(), config(Some(&old.window)));
        // Android's windows all have one id, so there the new one replaces the old by itself.
        if !cfg!(target_os = "android") {
            old.close();
        }
    }
}

impl View {
    fn probe(&self) {
        let Some(window) = self.window.upgrade() else { return };
        let is_lost = Arc::clone(&self.is_lost);
        let hear = move |answer: String| _ = is_lost.fetch_or(answer != "true", Relaxed);
        if window.webview.evaluate_script_with_callback(IS_WHOLE, hear).is_err() {
            self.is_lost.store(true, Relaxed);
        }
    }
}
