import js from "@eslint/js";
import playwright from "eslint-plugin-playwright";
import globals from "globals";

const recommended = playwright.configs["flat/recommended"];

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
  // What ships keeps to the syntax that Safari 15 reads.
  {
    files: ["packaging/web/*.js"],
    languageOptions: { ecmaVersion: 2021, globals: { ...globals.browser, ...globals.serviceworker } },
  },
  {
    files: ["src/platform/glue/*.js"],
    languageOptions: {
      ecmaVersion: 2021,
      sourceType: "script",
      globals: { ...globals.browser, native: "readonly", requests: "readonly", tell: "readonly" },
    },
  },
];
