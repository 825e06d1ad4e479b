import js from "@eslint/js";

export default [
  { ignores: ["dist/", "**/target/"] },
  js.configs.recommended,
  {
    rules: {
      // The type check knows which globals each kind of script has.
      "no-undef": "off",
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["crates/*/page/**", "crates/author/adapters/**", "**/streams.js"], languageOptions: { sourceType: "script" } },
];
