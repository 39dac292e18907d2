import js from "@eslint/js";
import stylistic from "@stylistic/eslint-plugin";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.worker } },
    plugins: { "@stylistic": stylistic },
    rules: {
      "@stylistic/max-len": ["error", { code: 120, tabWidth: 4 }],
      eqeqeq: "error",
      "prefer-const": "error",
      "no-var": "error",
      // Users' text must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["**/offline.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/node*.js", "**/*.test.js", "**/test/*.js"], languageOptions: { globals: globals.node } },
];
