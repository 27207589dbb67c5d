import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
    js.configs.recommended,
    ...typescript.configs.recommended.map((part) => ({ ...part, files: ["**/*.ts"] })),
    {
        languageOptions: { globals: { ...globals.browser, ...globals.node } },
        rules: { curly: "error", eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
    },
];
