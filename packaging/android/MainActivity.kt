package dev.dioxus.main

import android.content.Intent
import android.graphics.Color
import android.graphics.drawable.ColorDrawable
import android.net.Uri
import android.os.Bundle
import android.provider.OpenableColumns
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
import androidx.activity.result.contract.ActivityResultContracts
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

    @Volatile private var engine: TextToSpeech? = null

    /** False while the engine is starting, when a failure says nothing about it. */
    @Volatile private var hasEngineAnswered = false

    /** The web view has no speech of its own. The engine starts when it is first needed. */
    private val speech: TextToSpeech
        @Synchronized get() = engine ?: startEngine().also { engine = it }

    /** Kept in a file, since Android may end the app while its picker is open. */
    private val fileToSave: File
        get() = File(cacheDir, "to-save")

    private val placePicker =
        registerForActivityResult(ActivityResultContracts.StartActivityForResult()) { result ->
            result.data?.data?.let { place -> saveTo(place) }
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

    private fun startEngine(): TextToSpeech {
        hasEngineAnswered = false
        val onStart = TextToSpeech.OnInitListener {
            hasEngineAnswered = true
            tellPage("window.ludoVoicesChanged?.()")
        }
        return TextToSpeech(this, onStart).apply { setOnUtteranceProgressListener(Spoken()) }
    }

    /** An engine that has come unbound stays silent, so a new one takes its place. */
    @Synchronized
    private fun replaceEngine() {
        if (!hasEngineAnswered) return
        engine?.shutdown()
        engine = startEngine()
    }

    private fun saveTo(place: Uri) {
        val isSaved = runCatching { contentResolver.openOutputStream(place)!!.use { it.write(fileToSave.readBytes()) } }.isSuccess
        val name = runCatching {
            contentResolver.query(place, arrayOf(OpenableColumns.DISPLAY_NAME), null, null, null)!!.use {
                it.moveToFirst()
                it.getString(0)
            }
        }.getOrNull()
        fileToSave.delete()
        tellPage("window.ludoSaved?.(${if (isSaved) JSONObject.quote(name ?: place.toString()) else ""})")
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
            val hasVoice =
                speech.voice?.name == id ||
                    localVoices().find { it.name == id }?.let { speech.setVoice(it) } == TextToSpeech.SUCCESS
            if (!hasVoice || speech.speak(text, TextToSpeech.QUEUE_FLUSH, null, number.toString()) != TextToSpeech.SUCCESS) {
                replaceEngine()
                tellPage("window.ludoSpoken?.($number)")
            }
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

        /** Many phones' share sheets have no way to save, so the system's picker asks for a place. */
        @JavascriptInterface
        fun saveFile(name: String, type: String, base64: String) {
            val create = Intent(Intent.ACTION_CREATE_DOCUMENT).addCategory(Intent.CATEGORY_OPENABLE)
            create.setType(type).putExtra(Intent.EXTRA_TITLE, name)
            val isKept = runCatching { fileToSave.writeBytes(Base64.decode(base64, Base64.DEFAULT)) }.isSuccess
            runOnUiThread {
                if (!isKept || runCatching { placePicker.launch(create) }.isFailure) tellPage("window.ludoSaved?.()")
            }
        }

        private fun offer(send: Intent) {
            runOnUiThread { startActivity(Intent.createChooser(send, null)) }
        }
    }
}
