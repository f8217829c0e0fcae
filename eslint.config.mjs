import js from "@eslint/js";
import globals from "globals";

// The page's scripts are joined into one, so these are known in all of them.
const shared = `lesson words element button enable fill paragraph playerClasses memory Game isPlainKey NumberTyping
  takeMarkingKey Board Task MapPointer Slide recordResult drawResults sections contents summary goToSlide startAfresh`;

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["resources/web/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.browser, ...Object.fromEntries(shared.split(/\s+/).map((name) => [name, "readonly"])) },
    },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }], "no-unused-vars": ["error", { vars: "local" }] },
  },
  { files: ["**/*.mjs", "**/*.cjs"], languageOptions: { globals: globals.node } },
];
