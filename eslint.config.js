import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      // tsc reports these, and knows the browser's globals.
      "no-undef": "off",
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
