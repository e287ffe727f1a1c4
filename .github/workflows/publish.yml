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
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web
      - id: deploy
        uses: actions/deploy-pages@v5

  android:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/mobile-tools
      - name: Build and sign
        env:
          KEYSTORE_BASE64: ${{ secrets.LUDO_KEYSTORE_BASE64 }}
          LUDO_KEYSTORE_PASSWORD: ${{ secrets.LUDO_KEYSTORE_PASSWORD }}
          LUDO_KEY_ALIAS: ${{ secrets.LUDO_KEY_ALIAS }}
          LUDO_KEY_PASSWORD: ${{ secrets.LUDO_KEY_PASSWORD }}
        run: |
          if [ -z "$KEYSTORE_BASE64" ]; then
            echo "::error::Set the secret LUDO_KEYSTORE_BASE64. An app with a throw-away key can be updated only by uninstalling it, which deletes its games."
            exit 1
          fi
          export LUDO_KEYSTORE="$RUNNER_TEMP/ludo.jks"
          base64 --decode <<< "$KEYSTORE_BASE64" > "$LUDO_KEYSTORE"
          cargo xtask android
      - uses: actions/upload-artifact@v7
        with:
          name: android
          path: dist/android/ludo.apk

  ios-simulator:
    if: github.ref_type == 'tag'
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/mobile-tools
      - run: cargo xtask ios
      - run: ditto -c -k --keepParent dist/ios/Ludo.app ludo-ios-simulator.zip
      - uses: actions/upload-artifact@v7
        with:
          name: ios-simulator
          path: ludo-ios-simulator.zip

  desktop:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          # A program needs a glibc as new as its builder's. This is the oldest Ubuntu with WebKitGTK 4.1.
          - { os: ubuntu-latest, container: "ubuntu:22.04", name: linux, program: ludo }
          - { os: macos-26, name: macos, program: Ludo.app }
          - { os: windows-latest, name: windows, program: ludo.exe }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - if: matrix.name == 'linux'
        run: apt-get update && apt-get install --yes build-essential curl git libwebkit2gtk-4.1-dev libxdo-dev libssl-dev
        env:
          DEBIAN_FRONTEND: noninteractive
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo xtask desktop
      - run: tar -czf ludo-${{ matrix.name }}.tar.gz -C dist/desktop ${{ matrix.program }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: ludo-${{ matrix.name }}.tar.gz

  release:
    needs: [android, ios-simulator, desktop]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
