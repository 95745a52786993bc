import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-unused-vars": ["error", { caughtErrorsIgnorePattern: "^_$" }] } },
  // What a phone from 2019 can run.
  { files: ["src/**/*.js"], languageOptions: { ecmaVersion: 2018, globals: globals.browser } },
  {
    files: ["src/pocket/site/{store,worker}.js"],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
  {
    files: ["tests/**/*.js"],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
  },
];
