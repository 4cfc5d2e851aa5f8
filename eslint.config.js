import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["site/pkg", "target", "fuzz", "dist", "e2e/test-results"] },
  js.configs.recommended,
  { files: ["site/**"], languageOptions: { globals: globals.browser } },
  { files: ["xtask/**"], languageOptions: { globals: globals.node } },
  { files: ["e2e/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
