import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  // Tests and benchmarks run in Node, and hand functions to the page.
  { ignores: ["public/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["public/guard.js"], languageOptions: { globals: globals.browser, ecmaVersion: 2015 } },
  {
    files: ["public/choices.js", "public/early.js"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["public/worker.js"], languageOptions: { globals: globals.worker } },
  {
    files: ["public/sw.js"],
    languageOptions: { globals: { ...globals.serviceworker, BUILD: "readonly" } },
  },
];
