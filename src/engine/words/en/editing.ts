export const editing = {
  tools: "Tools",
  new: "New",
  open: "Open",
  link: "Link",
  test: "Test",
  save: "Save",
  saved: "Saved",
  name: "Name",
  export: "Export",
};
