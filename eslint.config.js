import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "build/", ".venv/", "test-results/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Text from a link, a file or a player must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["js/**/*.js", "tests/**/*.js", "bench/*.js"],
    ignores: ["js/worker/*"],
    languageOptions: { globals: { ...globals.browser, BUILD: "readonly", WORDS: "readonly" } },
  },
  {
    files: ["js/worker/*.js"],
    languageOptions: {
      globals: {
        ...globals.serviceworker,
        PRECACHE: "readonly",
        SPARE_PAGE: "readonly",
        FOLDERS: "readonly",
        ENGINE: "readonly",
      },
    },
  },
  { files: ["tools/*.js", "*.js"], languageOptions: { globals: globals.node } },
];
