import js from "@eslint/js";
import globals from "globals";

const AS_MARKUP = "Names and chat must stay text: use textContent.";

export default [
  {
    ...js.configs.recommended,
    files: ["door/server/web/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: AS_MARKUP,
        })),
      ],
    },
  },
  {
    files: ["door/server/web/service_worker/worker.js"],
    languageOptions: { globals: { HALL: "readonly" } },
  },
];
