const FILES = ["shell", "games/tanks", "games/defence"]
  .map((folder) => [folder, "index"])
  .concat([
    ["engine", "editing"],
    ["games/tanks", "editor"],
    ["games/tanks", "library"],
    ["games/tanks", "versus"],
  ]);

const pairs = [];
function collect(english, chinese) {
  if (typeof english === "string") pairs.push([english, chinese]);
  else if (typeof english === "object") for (const key in english) collect(english[key], chinese[key]);
}
for (const [folder, file] of FILES) {
  const read = (language) => import(`../../src/${folder}/words/${language}/${file}.ts`);
  collect(await read("en"), await read("zh"));
}

/** Matches a name on screen in either language. */
export function inEitherLanguage(name) {
  const names = [name, ...pairs.filter(([english]) => english === name).map(([, chinese]) => chinese)];
  return new RegExp(`^(${names.map((each) => each.replace(/[.?+*()]/g, "\\$&")).join("|")})$`);
}
