import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import svelte from "eslint-plugin-svelte";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

// The build rewrites syntax for its targets (vite.config.ts), but adds no function or style that they lack.
const oldestBrowsers = {
  files: ["src/**"],
  extends: [compat.configs["flat/recommended"], es.configs["flat/restrict-to-es2022"]],
  settings: { browsers: ["safari 15.4", "ios_saf 15.4"], lintAllEsApis: true, "es-x": { aggressive: true } },
  rules: {
    "es-x/no-array-prototype-findlast-findlastindex": "off",
    "es-x/no-regexp-lookbehind-assertions": "error",
    // Without types, an array's `map` or `find` would be taken for an iterator's.
    ...Object.fromEntries(
      Object.keys(es.rules)
        .filter((rule) => rule.startsWith("no-iterator-prototype"))
        .map((rule) => [`es-x/${rule}`, ["error", { aggressive: false }]]),
    ),
    "no-restricted-syntax": [
      "error",
      {
        selector: "SvelteStyleElement > SvelteText[value=/\\dcq[whib]|@container|color-mix|subgrid|@scope/]",
        message: "Safari 15.4 has no container queries or units, color-mix, subgrid or @scope.",
      },
    ],
  },
};

export default defineConfig(
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["**/*.svelte", "**/*.svelte.ts"], languageOptions: { parserOptions: { parser: ts.parser } } },
  oldestBrowsers,
);
