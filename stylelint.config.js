/**
 * Holds the players' styles to the `browserslist` in package.json. Biome does all other linting.
 * It does not see a known property in a new setting, such as `align-content` on a block.
 *
 * `tslib` is in package.json only because one of the plugins needs it and does not say so.
 */

/** By MDN's names: features that a browser may ignore with no harm to play or layout. */
const enhancements = [
  "at-rules.media.forced-colors",
  "at-rules.property",
  "at-rules.property.inherits",
  "at-rules.property.initial-value",
  "at-rules.property.syntax",
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.forced-color-adjust",
  "properties.overscroll-behavior",
  "properties.resize",
  "properties.scrollbar-color",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.-moz-range-thumb",
  "selectors.-webkit-slider-thumb",
];

/** The same, by the names of Can I Use. */
const caniuseEnhancements = [
  "css-overscroll-behavior",
  "css-resize",
  "css-scrollbar",
  "css-touch-action",
  "css3-cursors-grab",
  "extended-system-fonts",
  "text-size-adjust",
];

export default {
  ignoreFiles: ["static/css/admin/**"],
  // Only the first sees `color-mix` and `lh`, and only the second sees nesting and container units.
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/browser-compat": [
      true,
      { allow: { features: enhancements, partialImplementation: true } },
    ],
    "plugin/no-unsupported-browser-features": [
      true,
      { ignore: caniuseEnhancements, ignorePartialSupport: true },
    ],
    // Neither sees these.
    "declaration-property-value-disallowed-list": { "/^overflow/": ["/clip/"] },
    // Safari drops the whole shorthand if it has a style or a colour, so those go in longhands.
    "declaration-property-value-allowed-list": {
      "text-decoration": ["none", "underline", "line-through"],
    },
    "property-disallowed-list": [
      ["user-select"],
      { message: "Safari knows only -webkit-user-select, which the other browsers know too" },
    ],
    "function-disallowed-list": [
      "round",
      "mod",
      "rem",
      "abs",
      "sign",
      "light-dark",
      "/^a?(sin|cos|tan)$/",
    ],
  },
};
