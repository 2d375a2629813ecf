import eslint from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(eslint.configs.recommended, typescript.configs.strictTypeChecked, {
  languageOptions: { parserOptions: { projectService: true } },
  rules: { "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }] },
});
