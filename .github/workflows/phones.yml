name: Phones

on: push

permissions:
  contents: read

jobs:
  android:
    strategy:
      fail-fast: false
      matrix:
        api-level: [30, 36]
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
          api-level: ${{ matrix.api-level }}
          target: google_apis
          arch: x86_64
          script: .github/first-screen.sh android
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: android-${{ matrix.api-level }}-first-screen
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
        uses: actions/upload-artifact@v7
        with:
          name: ios-first-screen
          path: dist/first-screen
