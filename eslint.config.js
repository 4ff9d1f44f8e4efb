import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import ts from "typescript-eslint";
import { noImportCircle } from "./src/build/no-import-circle.js";

const GAMES = readdirSync("src/games", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `games/${name}`);

/** What each part of `src` may import from the rest of it. Only the entry points, which are not listed, name a game. */
const LAYERS = {
  engine: [],
  "engine/core": [],
  "engine/replay": ["engine/core"],
  "engine/runner": ["engine/core", "engine/replay"],
  "engine/net": ["engine/core", "engine/replay", "engine/runner"],
  "engine/render": ["engine/core"],
  "engine/files": ["engine/core"],
  "engine/storage": ["engine/core"],
  ...Object.fromEntries(
    GAMES.flatMap((game) => [
      [game, ["engine"]],
      [`${game}/sim`, ["engine/core"]],
      [`${game}/bot`, ["engine/core", `${game}/sim`, `${game}/maps`]],
      // Readers give their faults as data, so they have no use for words.
      [`${game}/stages`, ["engine/core", `${game}/sim`]],
      [`${game}/maps`, ["engine/core", "engine/files", `${game}/sim`]],
      [`${game}/import`, ["engine/core", "engine/files", `${game}/sim`, `${game}/stages`]],
    ]),
  ),
  shell: ["engine"],
  server: ["engine"],
  build: [],
  "sim.ts": [
    "engine/core",
    ...GAMES.flatMap((game) =>
      ["headless.ts", "setup.ts", "sim", "stages", "maps"].map((part) => `${game}/${part}`),
    ),
  ],
};

/** Code whose results must be the same in every engine, on every day. */
const DETERMINISTIC = [
  "src/engine/core/**",
  "src/games/*/sim/**",
  "src/games/*/bot/**",
  "src/games/*/stages/**",
  "src/games/*/setup.ts",
  "src/games/*/headless.ts",
  "src/sim.ts",
];
const EXACT_MATH = "abs|ceil|floor|imul|max|min|round|sign|trunc";

export default defineConfig(
  globalIgnores(["dist", "lib", "test-results"]),
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [ts.configs.strictTypeChecked, ts.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { "import-x": importX, own: { rules: { "no-import-circle": noImportCircle } } },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/resolver-next": [createNodeResolver()],
    },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-invalid-void-type": ["error", { allowAsThisParameter: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
      eqeqeq: "error",
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex: "^three$",
              importNamePattern: "^(?!Shader).*Material$",
              message: "The build leaves out the shaders of three's own materials.",
            },
          ],
        },
      ],
      "own/no-import-circle": "error",
      "import-x/no-restricted-paths": [
        "error",
        {
          zones: Object.entries(LAYERS).map(([layer, allowed]) => ({
            target: `src/${layer}`,
            from: "src",
            except: [layer, ...allowed],
            message: `${layer} may import ${allowed.join(", ") || "nothing else of ours"}.`,
          })),
        },
      ],
    },
  },
  { files: ["examples/*.js"], languageOptions: { globals: { console: "readonly" } } },
  {
    files: DETERMINISTIC,
    rules: {
      // The loops that every tick runs go by index, which makes a tick a sixth faster.
      "@typescript-eslint/prefer-for-of": "off",
      "no-restricted-globals": [
        "error",
        ...["Date", "performance", "crypto", "setTimeout", "setInterval", "requestAnimationFrame"],
        ...["window", "document", "navigator", "localStorage", "process", "globalThis", "self"],
      ],
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^(?!\\.)", message: "A simulation depends on no package." }] },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: `MemberExpression[object.name="Math"][property.name!=/^(${EXACT_MATH})$/]`,
          message: "Random or approximate maths would make replays drift.",
        },
        { selector: 'VariableDeclarator[init.name="Math"]', message: "Name Math's functions in place." },
        { selector: "ImportExpression", message: "A simulation loads nothing as it runs." },
        { selector: '[property.name="localeCompare"]', message: "The order would depend on the language." },
        { selector: "[operator=/^\\*\\*=?$/]", message: "Powers are approximate. Multiply instead." },
      ],
    },
  },
);
