import type * as en from "../en/editing.ts";

export const editing: typeof en.editing = {
  tools: "工具",
  new: "新建",
  open: "打开",
  link: "链接",
  test: "试玩",
  save: "保存",
  saved: "已保存",
  name: "名称",
  export: "导出",
};
