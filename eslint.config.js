import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["site/pkg", "target", "fuzz", "dist", "e2e/test-results"] },
  js.configs.recommended,
  { files: ["site/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/js/**"], languageOptions: { globals: { ...globals.browser, IS_DRAFT: "readonly", STUBS: "readonly" } } },
  { files: ["xtask/**"], languageOptions: { globals: globals.node } },
  { files: ["e2e/**", "xtask/split.js", "xtask/first-visit.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
