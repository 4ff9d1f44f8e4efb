export const files = {
  theFiles: "the files",
  theLink: "the link",
  oneFile: (name: string) => `One file opens at a time. This is ${name}.`,
  nothingFound: "There is no stage, map or sound in it.",
};

export const preview = {
  title: "Import",
  keep: "Keep",
};
