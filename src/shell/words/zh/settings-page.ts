import type * as en from "../en/settings-page.ts";

export const settingsPage: typeof en.settingsPage = {
  data: {
    title: "你的数据",
    note: "设置、纪录、进行中的游戏、回放、关卡和音效，保存在一个文件里。",
    export: "导出",
    import: "导入",
    atRisk: "浏览器未承诺保留你的数据，例如 Safari 会在 7 天未访问后清除数据。请导出一份备份。",
    importing: (done, total) => `正在导入：${done} / ${total}…`,
    imported: "数据已导入，原有的更好纪录已保留。",
    importedUnsaved: "数据已导入，但浏览器未能全部保存。请保留该文件。",
    withoutReplays: "浏览器不允许读取回放，因此文件中不含回放。",
    skipped: (items) => `有些内容无法读取，未导入：${items}`,
  },
  rebinding: {
    title: "按键",
    reset: "恢复默认按键",
    reallyReset: "确认恢复？",
    modifier: "Ctrl、Alt 和 Command 留给浏览器使用，请按其他键。",
    key: "按键",
    otherKey: "备用键",
    pad: "手柄",
    none: "无",
    note: "选中一项，再按新的按键。按 Delete 清除，按 Esc 或手柄的 B 保持不变。要使用 B，请长按。左摇杆始终用于移动。",
    press: "请按键…",
    unbound: "没有按键",
    clash: (other) => `与此冲突：${other}`,
  },
};
