name: Mobile tools
description: What `cargo xtask android` needs on Ubuntu, and `cargo xtask ios` on macOS
runs:
  using: composite
  steps:
    # The runner's own JDK is too new for the Gradle project that dx makes.
    - if: runner.os == 'Linux'
      uses: actions/setup-java@v5
      with:
        distribution: temurin
        java-version: 17
    # An app built with Xcode 27 is ended at launch, for lack of the scene life cycle.
    - if: runner.os == 'macOS'
      uses: maxim-lobanov/setup-xcode@v1
      with:
        xcode-version: "26"
    - uses: Swatinem/rust-cache@v2
    - run: cargo install dioxus-cli@0.7.10 --locked --features disable-telemetry
      shell: bash
