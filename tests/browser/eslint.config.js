const js = require("@eslint/js");

// tsc knows which names exist, across files too, so eslint need not.
const rules = { "no-undef": "off", eqeqeq: "error", "prefer-const": "error", "no-var": "error" };

const keepTextAsText = {
  "no-restricted-properties": [
    "error",
    ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
  ],
};

module.exports = [
  js.configs.recommended,
  { rules, languageOptions: { sourceType: "commonjs" } },
  { ignores: ["tests/**"], rules: keepTextAsText, languageOptions: { sourceType: "script" } },
];
