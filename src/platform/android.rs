use std::path::PathBuf;

use jni::JavaVM;
use jni::objects::{JObject, JString};

/// The app's own folder. Android sets no home folder, so Java has to be asked.
#[expect(unsafe_code, reason = "JNI hands out its machine and context as raw pointers")]
pub fn data_folder() -> Option<PathBuf> {
    let android = ndk_context::android_context();
    // SAFETY: the activity sets both pointers before `main`, and they live as long as the process.
    let (vm, context) = unsafe {
        (JavaVM::from_raw(android.vm().cast()).ok()?, JObject::from_raw(android.context().cast()))
    };
    let mut env = vm.attach_current_thread().ok()?;
    let folder = env.call_method(context, "getFilesDir", "()Ljava/io/File;", &[]).ok()?.l().ok()?;
    let path = env.call_method(folder, "getAbsolutePath", "()Ljava/lang/String;", &[]).ok()?;
    let path = JString::from(path.l().ok()?);
    Some(String::from(env.get_string(&path).ok()?).into())
}
