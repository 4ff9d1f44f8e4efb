// The manual must name all that a bot can see. The lists come from the types, so nothing new can be missed.
import { readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";

const MANUAL = readFileSync("docs/headless.md", "utf8");
const FILES = ["events", "snapshot"].map((name) => `src/games/tanks/sim/${name}.ts`);
const program = ts.createProgram(FILES, { strict: true, lib: ["lib.es5.d.ts"], types: [] });
const checker = program.getTypeChecker();

function exported(file, name) {
  const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  return checker.getDeclaredTypeOfSymbol(symbols.find((symbol) => symbol.name === name));
}

const choicesOf = (type) => (type.isUnion() ? type.types : [type]);
const sectionOf = (heading) => MANUAL.split(`\n## ${heading}\n`)[1].split("\n## ")[0];
const codeWordsIn = (text) => (text.match(/`[^`]+`/g) ?? []).join(" ").match(/\w+/g) ?? [];

/** The names of the fields of a type, at any depth. */
function fieldsOf(type) {
  return choicesOf(type).flatMap((choice) => {
    if (checker.isArrayLikeType(choice)) return fieldsOf(choice.getNumberIndexType());
    if (!(choice.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return [];
    return choice
      .getProperties()
      .flatMap((field) => [field.name, ...fieldsOf(checker.getTypeOfSymbol(field))]);
  });
}

test("every event of the tank battle has a row, which names its fields", () => {
  const section = sectionOf("Events of the tank battle");
  const rows = section.split("\n").filter((line) => line.startsWith("| `"));
  const common = codeWordsIn(section.split("\n|")[0]);
  const events = choicesOf(exported(FILES[0], "TankEvent")).flatMap((event) =>
    choicesOf(checker.getTypeOfSymbol(event.getProperty("type"))).map(({ value }) => [
      value,
      fieldsOf(event),
    ]),
  );
  expect(events.length).toBeGreaterThan(35);
  const missing = events.flatMap(([type, fields]) => {
    const row = rows.find((each) => codeWordsIn(each.split("|")[1]).includes(type));
    if (!row) return type;
    return fields
      .filter((field) => ![...common, ...codeWordsIn(row)].includes(field))
      .map((field) => `${type}.${field}`);
  });
  expect(missing).toEqual([]);
});

test("every field of its snapshot is named", () => {
  const fields = fieldsOf(exported(FILES[1], "TankSnapshot"));
  const named = codeWordsIn(sectionOf("Snapshots of the tank battle"));
  expect(fields).toEqual(expect.arrayContaining(["winner", "strikesIn", "unseen"]));
  expect(fields.filter((field) => !named.includes(field))).toEqual([]);
});
