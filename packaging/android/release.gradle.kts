
// Ludo's release settings. The keystore's secrets stay in the environment.
android {
    val keystore = System.getenv("LUDO_KEYSTORE").orEmpty()
    buildTypes.getByName("release").signingConfig =
        if (keystore.isEmpty()) {
            signingConfigs.getByName("debug")
        } else {
            signingConfigs.create("ludo") {
                storeFile = file(keystore)
                storePassword = System.getenv("LUDO_KEYSTORE_PASSWORD")
                keyAlias = System.getenv("LUDO_KEY_ALIAS")
                keyPassword = System.getenv("LUDO_KEY_PASSWORD").orEmpty().ifEmpty { storePassword }
            }
        }
}
