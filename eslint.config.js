import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import html from "eslint-plugin-html";
import playwright from "eslint-plugin-playwright";
import globals from "globals";

const recommended = playwright.configs["flat/recommended"];

/** Missing from a browser in .browserslistrc. The glue calls each behind `?.`, and works without it. */
const ENHANCEMENTS = ["navigator.storage", "navigator.userActivation", "navigator.vibrate", "navigator.wakeLock"];

// Without types, `list.map()` cannot be told from the iterator's `map()`, which is newer.
const ITERATOR_RULES = Object.keys(esx.rules).filter((rule) => rule.startsWith("no-iterator-prototype-"));

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    ...recommended,
    files: ["tests/browser/*.spec.js"],
    rules: {
      ...recommended.rules,
      "playwright/expect-expect": ["error", { assertFunctionPatterns: ["^expect"] }],
    },
  },
  // What ships keeps to the browsers in .browserslistrc, which have ES2021.
  {
    files: ["index.html", "packaging/web/*.js", "src/platform/glue/**/*.js"],
    plugins: { compat, "es-x": esx, html },
    // Without `ignoreConditionalChecks`, anything inside any `if` would pass.
    settings: { polyfills: ENHANCEMENTS, ignoreConditionalChecks: true, "es-x": { aggressive: true } },
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      "compat/compat": "error",
      ...esx.configs["flat/restrict-to-es2021"].rules,
      ...Object.fromEntries(ITERATOR_RULES.map((rule) => [`es-x/${rule}`, "off"])),
    },
  },
  { files: ["packaging/web/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["packaging/web/{too-old,words}.js"], rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] }, languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Uint8Array: "readonly" } } },
  {
    files: ["src/platform/glue/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { native: "readonly", requests: "readonly", tell: "readonly" },
    },
  },
];
