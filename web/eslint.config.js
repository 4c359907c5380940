import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import imports, { createNodeResolver } from "eslint-plugin-import-x";
import svelte from "eslint-plugin-svelte";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const SRC = fileURLToPath(new URL("src", import.meta.url));

// The folders of src/, highest layer first. Each may import only from the layers below its own.
// A new feature needs no entry here, unless another in its layer is to import it.

const SCREENS = ["features/table"];
const SHARED_FEATURES = [["features/challenge", "features/history", "features/push"], ["features/settings"]];
const FEATURES = readdirSync(`${SRC}/features`)
  .map((name) => `features/${name}`)
  .filter((folder) => ![...SCREENS, ...SHARED_FEATURES.flat()].includes(folder));
const LAYERS = [["pages"], SCREENS, FEATURES, ...SHARED_FEATURES, ["live"], ["game"], ["ui"], ["lib"]];

const zones = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => ({
    target: folder,
    from: ["App.svelte", ...LAYERS.slice(0, depth + 1).flat()].filter((other) => other !== folder),
    message: `${folder}/ may import only from the layers below it, which eslint.config.js lists.`,
  })),
);

// To follow a cycle the plugin reads a file's top-level imports, and a component has those in its scripts.
const componentScripts = {
  parseForESLint(source, options) {
    const scripts = [...source.matchAll(/^<script.*>$([\s\S]*?)^<\/script>/gm)].map((found) => found[1]);
    return ts.parser.parseForESLint(scripts.join(""), options);
  },
};

const layersAndCycles = {
  files: ["src/**"],
  plugins: { "import-x": imports },
  settings: {
    "import-x/extensions": [".ts", ".svelte"],
    "import-x/resolver-next": [createNodeResolver({ extensions: [".ts"] })],
    "import-x/parsers-next": [
      { parser: ts.parser, extensions: [".ts"] },
      { parser: componentScripts, extensions: [".svelte"] },
    ],
  },
  rules: {
    "import-x/no-cycle": ["error", { ignoreExternal: true, includeTypes: true }],
    "import-x/no-restricted-paths": ["error", { basePath: SRC, zones }],
  },
};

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
  layersAndCycles,
);
