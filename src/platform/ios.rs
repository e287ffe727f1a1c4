use std::path::PathBuf;

use directories::BaseDirs;
use objc2::rc::Retained;
use objc2::{MainThreadMarker, msg_send};
use objc2_foundation::ns_string;
use objc2_ui_kit::{
    UIApplication, UIColor, UIScrollView, UIScrollViewContentInsetAdjustmentBehavior,
    UIStatusBarStyle, UIView,
};

use super::native::renderer::tao::platform::ios::WindowExtIOS;
use super::native::renderer::tao::window::Window;
use super::native::renderer::wry::{WebView, WebViewExtIOS};

/// `Library/Application Support` in the app's sandbox.
pub fn data_folder() -> Option<PathBuf> {
    BaseDirs::new().map(|folders| folders.data_dir().join("Ludo"))
}

pub fn hold_screen(on: bool) {
    if let Some(main_thread) = MainThreadMarker::new() {
        UIApplication::sharedApplication(main_thread).setIdleTimerDisabled(on);
    }
}

/// `Info.plist` takes the choice away from tao's view controller, which has no way to make it.
#[expect(deprecated)]
pub fn match_status_bar(is_on_light: bool) {
    let style =
        if is_on_light { UIStatusBarStyle::DarkContent } else { UIStatusBarStyle::LightContent };
    if let Some(main_thread) = MainThreadMarker::new() {
        UIApplication::sharedApplication(main_thread).setStatusBarStyle(style);
    }
}

/// Gives the window the launch screen's colour, which follows the device's dark mode.
#[expect(unsafe_code, reason = "tao hands out its window as a raw pointer")]
pub fn paint(window: &Window) {
    // SAFETY: a `UIWindow` is a `UIView`, and tao keeps it for as long as `window` lives.
    let view = unsafe { &*window.ui_window().cast::<UIView>() };
    view.setBackgroundColor(UIColor::colorNamed(ns_string!("Cloth")).as_deref());
}

/// The page keeps clear of the notch by itself. If iOS does so too, a dead band is left at the
/// bottom.
#[expect(unsafe_code, reason = "objc2-web-kit has no binding for `scrollView`")]
pub fn fill_the_screen(web_view: &WebView) {
    // SAFETY: on iOS every `WKWebView` has this property, of this type.
    let scroll: Retained<UIScrollView> = unsafe { msg_send![&*web_view.webview(), scrollView] };
    scroll.setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
}
