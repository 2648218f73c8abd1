/**
 * Holds the site's scripts to the `browserslist` in package.json. Biome does all other linting,
 * and `lib` in tsconfig.json refuses the language's newer methods, such as `findLast`.
 */

import compat from "eslint-plugin-compat";

const message = "The oldest browsers in package.json lack it.";

/** The plugin knows neither static methods nor the methods of an element. */
const unseen = [
  { object: "AbortSignal", property: "any" },
  { object: "AbortSignal", property: "timeout" },
  // Safari takes it from the system, and macOS Catalina has none.
  { object: "Intl", property: "ListFormat" },
  { object: "Response", property: "json" },
  { object: "URL", property: "canParse" },
  { object: "URL", property: "parse" },
  { property: "adoptedStyleSheets" },
  { property: "checkVisibility" },
  { property: "inert" },
  { property: "requestSubmit" },
  { property: "showPicker" },
  { property: "showPopover" },
  { property: "startViewTransition" },
];

export default [
  compat.configs["flat/recommended"],
  {
    rules: {
      "no-restricted-properties": ["error", ...unseen.map((each) => ({ ...each, message }))],
      "no-restricted-syntax": [
        "error",
        {
          selector: "Identifier[name=/^(aria[A-Z]|role$)/]",
          message: `${message} Use the attribute.`,
        },
        { selector: "NewExpression[callee.name=CSSStyleSheet], StaticBlock", message },
      ],
    },
  },
];
