/** Missing from a browser in .browserslistrc, by MDN's names. The app works without each. */
const ENHANCEMENTS = [
  // These only make drawing quicker.
  "at-rules.property",
  "at-rules.property.inherits",
  "at-rules.property.initial-value",
  "at-rules.property.syntax",
  "properties.contain",
  // The browser's own look or behaviour stays.
  "properties.-webkit-tap-highlight-color",
  "properties.accent-color",
  "properties.overscroll-behavior",
  "properties.resize",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.-moz-range-thumb",
  "selectors.-webkit-slider-thumb",
  "selectors.focus-visible",
  // It is drawn, but with square corners.
  "properties.outline",
  // Used only in grids, where they are old.
  "properties.align-content.flex_context.start_end",
  "properties.align-self.flex_context.start_end",
];

/** Arabic and Urdu mirror, so a side is `inline-start` or `inline-end`. */
const ONE_SIDED = "/^(margin|padding|border)-(left|right)/";

export default {
  plugins: ["stylelint-browser-compat"],
  overrides: [
    { files: ["*.html"], customSyntax: "postcss-html", rules: { "declaration-property-value-allowed-list": null } },
    // These place the parts of drawings, which never mirror.
    { files: ["**/{board,cards,figures,marks,pieces,seat,tray,tray-choosing,tray-shapes}.css"], rules: { "property-disallowed-list": [ONE_SIDED] } },
  ],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: ENHANCEMENTS } }],
    "property-disallowed-list": [ONE_SIDED, "left", "right"],
    "declaration-property-value-allowed-list": { "text-align": ["start", "center", "end"], "z-index": ["/--layer-/"] },
    // Also too new, and missed by the rule above.
    "declaration-property-value-disallowed-list": { "/^grid/": ["/subgrid/"] },
    "function-disallowed-list": ["light-dark", "oklab", "oklch"],
    "max-nesting-depth": 0,
    "unit-disallowed-list": ["cqb", "cqh", "cqi", "cqmax", "cqmin", "cqw"],
  },
};
