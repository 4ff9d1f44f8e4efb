import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import ts from "typescript-eslint";

/** What each part of `src` may import from the rest of it. */
const LAYERS = {
  core: [],
  words: [],
  replays: ["core", "words"],
  render: ["core"],
  platform: ["core", "words", "replays", "render"],
  clips: ["core", "words", "replays", "render", "platform"],
  tanks: ["core", "words", "replays", "render", "platform"],
  "tanks/sim": ["core"],
  "tanks/stages": ["core", "words", "tanks/sim"],
  "tanks/import": ["core", "words", "tanks/sim", "tanks/stages"],
  "tanks/bot": ["core", "tanks/sim"],
  "tanks/setup.ts": ["core", "tanks/sim", "tanks/stages"],
  "tanks/recording.ts": ["core", "words", "replays", "tanks/sim"],
  defence: ["core", "words", "replays", "render", "platform"],
  "defence/sim": ["core"],
  "defence/maps": ["core", "words", "defence/sim"],
  "defence/setup.ts": ["core", "defence/sim", "defence/maps"],
  "defence/recording.ts": ["core", "words", "replays", "defence/sim", "defence/maps"],
  app: ["core", "words", "replays", "render", "platform", "clips", "tanks", "defence"],
  ui: ["core", "words", "replays", "render", "platform", "clips", "tanks", "defence", "app"],
  node: [
    "core",
    "words",
    "replays",
    "tanks/stages",
    "tanks/import",
    "tanks/recording.ts",
    "defence/recording.ts",
  ],
  "sim.ts": [
    "core",
    "tanks/sim",
    "tanks/stages",
    "tanks/setup.ts",
    "defence/sim",
    "defence/maps",
    "defence/setup.ts",
  ],
};

/** Code whose results must be the same in every engine, on every day. */
const DETERMINISTIC = [
  "src/core/**",
  "src/*/sim/**",
  "src/*/bot/**",
  "src/*/stages/**",
  "src/*/setup.ts",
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
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/resolver-next": [createNodeResolver()],
    },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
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
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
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
