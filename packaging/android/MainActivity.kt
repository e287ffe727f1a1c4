package dev.dioxus.main

import android.content.Intent
import android.graphics.Color
import android.graphics.drawable.ColorDrawable
import android.os.Bundle
import android.system.Os
import android.util.Base64
import android.view.View
import android.view.ViewGroup
import android.webkit.JavascriptInterface
import android.webkit.WebView
import androidx.activity.OnBackPressedCallback
import androidx.core.content.FileProvider
import androidx.core.view.ViewCompat
import androidx.core.view.WindowCompat
import androidx.core.view.WindowInsetsCompat
import java.io.File
import java.io.IOException

typealias BuildConfig = family.ludo.app.BuildConfig

class MainActivity : WryActivity() {
    override val handleBackNavigation: Boolean = false

    private var page: WebView? = null

    /** Which screens are open, in the program's own words. */
    @Volatile private var bookmark = ""

    override fun onCreate(savedInstanceState: Bundle?) {
        // Android ended the app while it was put down. The program starts in `super`, and reads this.
        savedInstanceState?.getString("bookmark")?.let {
            bookmark = it
            Os.setenv("LUDO_RESTORED", it, true)
        }
        super.onCreate(savedInstanceState)
        onBackPressedDispatcher.addCallback(this, Back())
        keepClearOfSystemBars()
    }

    override fun onSaveInstanceState(outState: Bundle) {
        super.onSaveInstanceState(outState)
        outState.putString("bookmark", bookmark)
    }

    override fun onWebViewCreate(webView: WebView) {
        // A page that has been replaced must not go on talking to the program.
        page?.let { old ->
            (old.parent as? ViewGroup)?.removeView(old)
            old.destroy()
        }
        page = webView
        webView.addJavascriptInterface(Host(webView), "ludoHost")
    }

    /** Older web views report no safe area, so the page is kept inside it from here. */
    private fun keepClearOfSystemBars() {
        val edges =
            WindowInsetsCompat.Type.systemBars() or
                WindowInsetsCompat.Type.displayCutout() or
                WindowInsetsCompat.Type.ime()
        // Android 15 draws under the bars in any case. This makes the older versions do the same.
        WindowCompat.setDecorFitsSystemWindows(window, false)
        val content = findViewById<View>(android.R.id.content)
        ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
            val safe = insets.getInsets(edges)
            view.setPadding(safe.left, safe.top, safe.right, safe.bottom)
            WindowInsetsCompat.CONSUMED
        }
        ViewCompat.requestApplyInsets(content)
    }

    /** Lets the page close a dialog or leave the board. With neither open, Back leaves the app. */
    private inner class Back : OnBackPressedCallback(true) {
        override fun handleOnBackPressed() {
            page?.evaluateJavascript("window.ludoBack ? window.ludoBack() : false") { handled ->
                if (handled != "true") moveTaskToBack(true)
            }
        }
    }

    /** What the glue calls as `ludoHost`, on a thread of the web view's. */
    inner class Host(private val webView: WebView) {
        @JavascriptInterface
        fun keepAwake(on: Boolean) {
            runOnUiThread { webView.keepScreenOn = on }
        }

        @JavascriptInterface
        fun keepBookmark(text: String) {
            bookmark = text
        }

        /** The bars are transparent, so they show the window's colour. */
        @JavascriptInterface
        fun paintBars(red: Int, green: Int, blue: Int, isLight: Boolean) {
            runOnUiThread {
                window.setBackgroundDrawable(ColorDrawable(Color.rgb(red, green, blue)))
                val bars = WindowCompat.getInsetsController(window, window.decorView)
                bars.isAppearanceLightStatusBars = isLight
                bars.isAppearanceLightNavigationBars = isLight
            }
        }

        /** Android's web view has no share sheet of its own. */
        @JavascriptInterface
        fun share(text: String) {
            offer(Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text))
        }

        /** Says whether the file could be written. */
        @JavascriptInterface
        fun shareFile(name: String, type: String, base64: String): Boolean {
            val file = File(File(cacheDir, "shared").apply { mkdirs() }, name)
            try {
                file.writeBytes(Base64.decode(base64, Base64.DEFAULT))
            } catch (error: IOException) {
                return false
            }
            val address = FileProvider.getUriForFile(this@MainActivity, "family.ludo.app.shared", file)
            val send = Intent(Intent.ACTION_SEND).setType(type).putExtra(Intent.EXTRA_STREAM, address)
            offer(send.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION))
            return true
        }

        private fun offer(send: Intent) {
            runOnUiThread { startActivity(Intent.createChooser(send, null)) }
        }
    }
}
