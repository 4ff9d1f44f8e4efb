import type * as en from "../en/files.ts";

export const files: typeof en.files = {
  theFiles: "这些文件",
  theLink: "链接",
  oneFile: (name) => `一次只能打开一个文件，现在打开的是 ${name}。`,
  nothingFound: "其中没有关卡、地图或声音。",
};

export const preview: typeof en.preview = {
  title: "导入",
  keep: "保存",
};
