export const PHONE = { width: 390, height: 844 };

export const launchOptions = {
  // `cargo xtask` finds the browser. Without it, Playwright looks for its own.
  executablePath: process.env.LUDO_BROWSER,
  args: ["--disable-quic", "--host-resolver-rules=MAP plain-http.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
};
