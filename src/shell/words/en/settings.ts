export const settings = {
  title: "Settings",
  sound: "Sound",
  volume: "Volume",
  music: "Music",
  effects: "Effects",
  picture: "Picture",
  camera: "Camera",
  cameras: {
    classic: "Classic",
    tilted: "Tilted",
  },
  quality: "Quality",
  qualities: {
    auto: "Auto",
    low: "Low",
    medium: "Medium",
    high: "High",
  },
  worldsInClassic: "Worlds in Classic",
  alwaysMusic: "Music in Arcade",
  shake: "Shake",
  calm: "Your system asks for reduced motion, so shake and flashes are off.",
  language: "Language",
  automatic: "Auto",
  theLanguage: "the language",
};

export const soundPack = {
  title: "Sound pack",
  note: "WAV, MP3 or Ogg files that are named after the game's sounds replace them, in clips too.",
  add: "Add sounds",
  names: "Names",
  reset: "Reset sounds",
  replaced: (count: number) => `Sounds replaced: ${count}.`,
};

export const storage = {
  cannotSave: "This browser will not let the game save. You can play, but nothing new is kept.",
  damagedSave: "A save is damaged. It has been set aside.",
  newerSave: "A save is from a newer version. It is left as it is, and this version keeps its own.",
};
