import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

// These run in browsers too old for the game, to say so. The build refuses newer syntax in them.
const ES5 = ["static/js/watchdog.js", "static/js/page.js", "static/js/preferences.js"];

export default [
  { ignores: [".cache/", ".venv/", "_site/", "dist/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "object-shorthand": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["scripts/**"],
    languageOptions: { globals: globals.node },
    rules: {
      "no-restricted-properties": [
        "error",
        { property: "cpSync", message: "It can crash on Windows: use copyFolder." },
      ],
    },
  },
  { files: ["static/js/**", "e2e/**", "benchmarks/**"], languageOptions: { globals: globals.browser } },
  // Against the browsers in package.json. esbuild sees to the syntax.
  { ...compat.configs["flat/recommended"], files: ["static/js/**"], settings: { lintAllEsApis: true } },
  { files: ["static/js/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ES5, rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] } },
];
