// For the page's TypeScript. The scripts are linted with the rest of the project's JavaScript.
import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
    js.configs.recommended,
    ...typescript.configs.recommended,
    { rules: { curly: "error", eqeqeq: "error", "max-len": ["error", 120] } },
];
