package dev.dioxus.main

import android.content.Intent
import android.os.Bundle
import android.system.Os
import android.view.ViewGroup
import android.util.Base64
import android.webkit.JavascriptInterface
import android.webkit.WebView
import androidx.activity.OnBackPressedCallback
import androidx.core.content.FileProvider
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import java.io.File

typealias BuildConfig = family.ludo.app.BuildConfig

class MainActivity : WryActivity() {
    override val handleBackNavigation: Boolean = false

    private var page: WebView? = null

    override fun onCreate(savedInstanceState: Bundle?) {
        // Android ended the app while it was put down. The program starts in `super`, and reads this.
        if (savedInstanceState != null) Os.setenv("LUDO_RESTORED", "1", true)
        super.onCreate(savedInstanceState)
        onBackPressedDispatcher.addCallback(this, Back())
    }

    override fun onWebViewCreate(webView: WebView) {
        // A page that has been replaced must not go on talking to the program.
        page?.let { old ->
            (old.parent as? ViewGroup)?.removeView(old)
            old.destroy()
        }
        page = webView
        webView.addJavascriptInterface(Host(webView), "ludoHost")
        keepClearOfSystemBars()
    }

    /** Older web views report no safe area, so the page is kept inside it from here. */
    private fun keepClearOfSystemBars() {
        val edges =
            WindowInsetsCompat.Type.systemBars() or
                WindowInsetsCompat.Type.displayCutout() or
                WindowInsetsCompat.Type.ime()
        ViewCompat.setOnApplyWindowInsetsListener(findViewById(android.R.id.content)) { view, insets ->
            val safe = insets.getInsets(edges)
            view.setPadding(safe.left, safe.top, safe.right, safe.bottom)
            WindowInsetsCompat.CONSUMED
        }
    }

    /** Lets the page close a dialog or leave the board. With neither open, Back leaves the app. */
    private inner class Back : OnBackPressedCallback(true) {
        override fun handleOnBackPressed() {
            page?.evaluateJavascript("window.ludoBack ? window.ludoBack() : false") { handled ->
                if (handled != "true") moveTaskToBack(true)
            }
        }
    }

    class Host(private val webView: WebView) {
        @JavascriptInterface
        fun keepAwake(on: Boolean) {
            webView.post { webView.keepScreenOn = on }
        }

        /** Android's web view has no share sheet of its own. */
        @JavascriptInterface
        fun share(text: String) {
            val send = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
            webView.post { webView.context.startActivity(Intent.createChooser(send, null)) }
        }

        @JavascriptInterface
        fun sharePicture(base64: String) {
            val context = webView.context
            val file = File(File(context.cacheDir, "pictures").apply { mkdirs() }, "ludo.png")
            file.writeBytes(Base64.decode(base64, Base64.DEFAULT))
            val send = Intent(Intent.ACTION_SEND).setType("image/png").addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION)
            send.putExtra(Intent.EXTRA_STREAM, FileProvider.getUriForFile(context, "family.ludo.app.pictures", file))
            webView.post { context.startActivity(Intent.createChooser(send, null)) }
        }
    }
}
