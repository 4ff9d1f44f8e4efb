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
  import: "导入",
  play: "开始",
  edit: "编辑",
  copyLink: "复制链接",
  earlier: "前移",
  later: "后移",
  moveTo: "移动到",
  more: (name) => `${name}的详情`,
  linkNotCopied: (link) => `浏览器不允许复制。链接如下：${link}`,
};
