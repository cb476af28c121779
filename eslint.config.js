import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";

const root = import.meta.dirname;
const rulesets = existsSync(`${root}/src/rulesets`)
  ? readdirSync(`${root}/src/rulesets`, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? entry.name : [],
    )
  : [];

const rulesetOf = (file) => rulesets.find((id) => file.startsWith(`src/rulesets/${id}/`));

/** Each imports only those before it. */
const LAYERS = ["engine", "mechanics", "features", "house-rules", "migrations", "rulesets", "foundry", "main.ts"];
const layerOf = (file) => LAYERS.indexOf(file.split("/")[1]);

/** Why one file of the system may not import another, if it may not. Both paths start at the project's root. */
function trespass(from, to) {
  if (!to.startsWith("src/")) return "The system imports nothing from outside src/.";
  if (layerOf(to) > layerOf(from))
    return `${LAYERS[layerOf(from)]}/ may not import ${LAYERS[layerOf(to)]}/, which is built on it.`;
  if (!rulesetOf(to) || rulesetOf(from) === rulesetOf(to)) return undefined;
  if (rulesetOf(from)) return "Games never import each other. Move what they share to mechanics/ or house-rules/.";
  return /^src\/(rulesets|foundry\/(data|rolls))\//.test(from)
    ? undefined
    : "The shell knows no game. Ask the Ruleset in play.";
}

/** The built-in no-restricted-imports sees only the text of a relative path, not where it leads. */
const boundaries = {
  meta: { type: "problem", schema: [] },
  create(context) {
    const from = path.relative(root, context.filename).replaceAll(path.sep, "/");
    function check({ source }) {
      if (typeof source?.value !== "string" || !source.value.startsWith(".")) return;
      // The slash lets a folder, imported for its index, match like a file inside it.
      const message = trespass(from, `${path.posix.join(path.posix.dirname(from), source.value)}/`);
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

const unusedNames = ["error", { argsIgnorePattern: "^_", varsIgnorePattern: "^_", ignoreRestSiblings: true }];

export default defineConfig(
  globalIgnores(["dist", "build", "release", "test-results", ".cache"]),
  js.configs.recommended,
  ts.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "max-lines": ["error", 350],
      // The type checker knows the globals better, and tests name the browser's inside page.evaluate.
      "no-undef": "off",
      "@typescript-eslint/no-unused-vars": unusedNames,
    },
  },
  {
    files: ["{src,practice-table,tools,packs}/**/*.ts"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: root } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-unused-vars": unusedNames,
      // Foundry's types are extended through namespaces and empty interfaces.
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
      // Foundry's API is async in many places where an implementation has nothing to await.
      "@typescript-eslint/require-await": "off",
      // Sheet actions are static methods that Foundry calls with the sheet as `this`.
      "@typescript-eslint/unbound-method": ["error", { ignoreStatic: true }],
      // It mistakes a Roll subclass in a message's rolls for a stranger.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
  {
    files: ["{tools,packs}/**/*.ts"],
    languageOptions: { parserOptions: { projectService: false, project: "./tsconfig.tools.json" } },
  },
  {
    files: ["src/**/*.ts"],
    plugins: { housebox: { rules: { boundaries } }, "import-x": importX },
    settings: {
      "import-x/extensions": [".ts"],
      "import-x/resolver-next": [createNodeResolver({ extensions: [".ts"] })],
    },
    // Imports of types alone are left out, since they are gone before anything runs.
    rules: { "housebox/boundaries": "error", "import-x/no-cycle": ["error", { ignoreExternal: true }] },
  },
  {
    files: ["test/**"],
    // Playwright reads a fixture's dependencies from its destructured argument, even when there are none.
    rules: { "no-empty-pattern": "off" },
  },
  {
    files: ["test/browser/**"],
    ignores: ["test/browser/support/rulesets.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [{ group: ["**/src/rulesets/index.ts"], message: "support/rulesets.ts loads their scripts too." }],
        },
      ],
    },
  },
);
