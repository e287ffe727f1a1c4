use std::path::PathBuf;

use jni::JavaVM;
use jni::objects::{JObject, JString};

/// The app's own folder. Android sets no home folder, so Java has to be asked.
pub fn data_folder() -> Option<PathBuf> {
    let getters = [("getFilesDir", "java/io/File"), ("getAbsolutePath", "java/lang/String")];
    ask_the_activity(&getters).map(PathBuf::from)
}

/// The device's languages, after any that its settings give this app. `sys-locale` knows only one.
pub fn languages() -> impl Iterator<Item = String> {
    let tags = ask_the_activity(&[
        ("getResources", "android/content/res/Resources"),
        ("getConfiguration", "android/content/res/Configuration"),
        ("getLocales", "android/os/LocaleList"),
        ("toLanguageTags", "java/lang/String"),
    ]);
    Vec::from_iter(tags.unwrap_or_default().split(',').map(str::to_owned)).into_iter()
}

/// Calls a chain of getters, each named with the class that it returns. The last returns a string.
#[expect(unsafe_code, reason = "JNI hands out its machine and context as raw pointers")]
fn ask_the_activity(getters: &[(&str, &str)]) -> Option<String> {
    let android = ndk_context::android_context();
    // SAFETY: the activity sets both pointers before `main`, and they live as long as the process.
    let vm = unsafe { JavaVM::from_raw(android.vm().cast()) }.ok()?;
    let mut env = vm.attach_current_thread().ok()?;
    let answer = env.with_local_frame(8, |env| -> jni::errors::Result<String> {
        // SAFETY: as above.
        let mut object = unsafe { JObject::from_raw(android.context().cast()) };
        for (name, class) in getters {
            object = env.call_method(&object, name, format!("()L{class};"), &[])?.l()?;
        }
        Ok(env.get_string(&JString::from(object))?.into())
    });
    answer.ok()
}
