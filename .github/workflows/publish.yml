name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

env:
  LUDO_SITE: ${{ vars.LUDO_SITE }}

jobs:
  pages:
    if: github.ref_type == 'branch'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web
      - id: deploy
        uses: actions/deploy-pages@v4

  android:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: cargo install dioxus-cli@0.7.10 --locked --features disable-telemetry
      - name: Build, and sign if the repository has a keystore
        env:
          KEYSTORE_BASE64: ${{ secrets.LUDO_KEYSTORE_BASE64 }}
          LUDO_KEYSTORE_PASSWORD: ${{ secrets.LUDO_KEYSTORE_PASSWORD }}
          LUDO_KEY_ALIAS: ${{ secrets.LUDO_KEY_ALIAS }}
          LUDO_KEY_PASSWORD: ${{ secrets.LUDO_KEY_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE_BASE64" ]; then
            export LUDO_KEYSTORE="$RUNNER_TEMP/ludo.jks"
            base64 --decode <<< "$KEYSTORE_BASE64" > "$LUDO_KEYSTORE"
          fi
          cargo xtask android
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: dist/android/ludo.apk

  ios-simulator:
    if: github.ref_type == 'tag'
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - run: cargo install dioxus-cli@0.7.10 --locked --features disable-telemetry
      - run: cargo xtask ios
      - run: ditto -c -k --keepParent dist/ios/Ludo.app ludo-ios-simulator.zip
      - uses: actions/upload-artifact@v4
        with:
          name: ios-simulator
          path: ludo-ios-simulator.zip

  desktop:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, name: linux, program: ludo }
          - { os: macos-latest, name: macos, program: ludo }
          - { os: windows-latest, name: windows, program: ludo.exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - if: matrix.name == 'linux'
        run: sudo apt-get update && sudo apt-get install --yes libwebkit2gtk-4.1-dev libxdo-dev libssl-dev
      - run: cargo build --release --locked
      - run: tar -czf ludo-${{ matrix.name }}.tar.gz -C target/release ${{ matrix.program }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ludo-${{ matrix.name }}.tar.gz

  release:
    needs: [android, ios-simulator, desktop]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
