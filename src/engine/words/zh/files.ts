import type { FileFault, TotalFault } from "../../files/faults.ts";
import type { Wording } from "../wording.ts";

export const fileFaults: Wording<FileFault | TotalFault> = {
  unreadable: "无法读取文件：它可能是文件夹，或已被移动。请打开文件夹并拖入其中的文件，或把它压缩成 zip。",
  noBytes: "文件为空。如果它是文件夹，请打开它并拖入其中的文件，或把它压缩成 zip。",
  otherSound: "游戏不支持这种声音或视频，请转换为 WAV、MP3 或 Ogg。",
  otherArchive: "游戏只能解压 zip。请先解压这个压缩包，再拖入其中的文件。",
  opensAlone: "这是回放或数据文件，请单独拖入页面，不要放在 zip 中。",
  office: "这是办公文档，请另存为 CSV 或纯文本。",
  zipEmpty: "这个文件里没有关卡或地图。",
  zipDamaged: "zip 已损坏或不完整。",
  zipNested: "这是 zip 中的 zip，请先解压外层。",
  entryDamaged: "zip 中的这个文件已损坏。",
  entryEncrypted: "这个文件有密码，请先解压。",
  entryMethod: "这个文件的压缩方式不是 Deflate，请先解压。",
  fileTooLarge: ({ megabytes }) => `文件太大：上限为 ${megabytes} MB。`,
  allTooLarge: ({ megabytes }) => `这些文件太大：解压后上限为 ${megabytes} MB。`,
  tooManyFiles: ({ most }) => `文件太多：上限为 ${most} 个。`,
};

export const importing = {
  keepAndPlay: "保存并开始",
  refused: (count: number) => `未能读取：${count}`,
  andMore: (count: number) => `另有 ${count} 个。`,
  reading: "正在读取文件",
  finishFirst: "请先保存或取消导入。",
};
