name: Phones

on: push

permissions:
  contents: read

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/mobile-tools
      - run: cargo xtask android --emulator
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 36
          target: google_apis
          arch: x86_64
          script: .github/first-screen.sh android
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: android-first-screen
          path: dist/first-screen

  ios:
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/mobile-tools
      - run: cargo xtask ios
      - run: .github/first-screen.sh ios
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: ios-first-screen
          path: dist/first-screen
