package dev.dioxus.main

import android.content.Intent
import android.graphics.Color
import android.graphics.drawable.ColorDrawable
import android.os.Bundle
import android.speech.tts.TextToSpeech
import android.speech.tts.UtteranceProgressListener
import android.speech.tts.Voice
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
import org.json.JSONArray
import org.json.JSONObject

typealias BuildConfig = family.ludo.app.BuildConfig

class MainActivity : WryActivity() {
    override val handleBackNavigation: Boolean = false

    private var page: WebView? = null

    /** Which screens are open, in the program's own words. */
    @Volatile private var bookmark = ""

    /** The web view has no speech of its own. The engine starts when the page first asks for its voices. */
    private val speech: TextToSpeech by lazy {
        TextToSpeech(this) { tellPage("window.ludoVoicesChanged?.()") }
            .apply { setOnUtteranceProgressListener(Spoken()) }
    }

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

    private fun tellPage(script: String) {
        runOnUiThread { page?.evaluateJavascript(script, null) }
    }

    /** Those that are installed, and send nothing away. */
    private fun localVoices(): List<Voice> =
        speech.voices.orEmpty().filter {
            !it.isNetworkConnectionRequired &&
                TextToSpeech.Engine.KEY_FEATURE_NOT_INSTALLED !in it.features.orEmpty()
        }

    private inner class Spoken : UtteranceProgressListener() {
        override fun onStart(number: String) {}

        override fun onDone(number: String) = tellPage("window.ludoSpoken?.($number)")

        override fun onStop(number: String, interrupted: Boolean) = onDone(number)

        @Deprecated("Still the one that must be overridden")
        override fun onError(number: String) = onDone(number)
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

        @JavascriptInterface
        fun voices(): String {
            val described = localVoices().map {
                JSONObject().put("id", it.name).put("language", it.locale.toLanguageTag())
            }
            return JSONArray(described).toString()
        }

        @JavascriptInterface
        fun speak(number: Int, text: String, id: String) {
            if (speech.voice?.name != id) {
                val voice = localVoices().find { it.name == id } ?: return
                if (speech.setVoice(voice) != TextToSpeech.SUCCESS) return
            }
            speech.speak(text, TextToSpeech.QUEUE_FLUSH, null, number.toString())
        }

        @JavascriptInterface
        fun hush() {
            speech.stop()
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
