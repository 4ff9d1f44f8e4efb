import type * as en from "../en/settings.ts";

export const settings: typeof en.settings = {
  title: "设置",
  sound: "声音",
  volume: "音量",
  music: "音乐",
  effects: "音效",
  picture: "画面",
  camera: "视角",
  cameras: {
    classic: "经典",
    tilted: "倾斜",
  },
  quality: "画质",
  qualities: {
    auto: "自动",
    low: "低",
    medium: "中",
    high: "高",
  },
  worldsInClassic: "经典视角显示场景",
  alwaysMusic: "街机规则播放音乐",
  shake: "震动",
  calm: "系统已开启“减少动态效果”，震动和闪光已关闭。",
  language: "语言",
  automatic: "自动",
  theLanguage: "语言",
};

export const soundPack: typeof en.soundPack = {
  title: "音效包",
  note: "与游戏音效同名的 WAV、MP3 或 Ogg 文件会替换它们，剪辑中也一样。",
  add: "添加音效",
  names: "名称",
  reset: "恢复默认音效",
  replaced: (count) => `已替换 ${count} 个音效。`,
};

export const storage: typeof en.storage = {
  cannotSave: "浏览器不允许游戏保存。可以继续玩，但新的进度不会保留。",
  damagedSave: "有一份存档已损坏，已另行保留。",
  newerSave: "有一份存档来自更新的版本，将保持原样，本版本会另外保存。",
};
