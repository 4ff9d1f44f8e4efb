// Does what `tsc` and `eslint --max-warnings 0` do, on one program, so that each type is worked out once.
// `package.json` gives it more room for young objects, which spares much collecting.
// It takes paths to lint. It is plain JavaScript because Node loads it with no build step.
import process from "node:process";
import { ESLint } from "eslint";
import ts from "typescript";

const source = ts.readJsonConfigFile("tsconfig.json", ts.sys.readFile);
const { fileNames, options, errors } = ts.parseJsonSourceFileConfigFileContent(source, ts.sys, process.cwd());
const program = ts.createProgram({ rootNames: fileNames, options, configFileParsingDiagnostics: errors });
const typeFaults = ts.getPreEmitDiagnostics(program);
process.stdout.write(ts.formatDiagnostics(typeFaults, ts.createCompilerHost(options)));

const eslint = new ESLint({
  overrideConfig: {
    files: ["src/**/*.{ts,tsx}"],
    languageOptions: { parserOptions: { projectService: false, programs: [program] } },
  },
});
const results = await eslint.lintFiles(process.argv.length > 2 ? process.argv.slice(2) : ".");
process.stdout.write((await eslint.loadFormatter()).format(results));

if (typeFaults.length > 0 || results.some(({ messages }) => messages.length > 0)) process.exitCode = 1;
