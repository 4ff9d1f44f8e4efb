// Those words of survival and the daily stage that the menu, the lists and the picture need.

export const survival = {
  wave: (number: number) => `Wave ${number}`,
  waveWithBots: (number: number) => `Wave ${number} with bots`,
  best: (wave: number, hasBots: boolean) => `Best wave ${wave}${hasBots ? " with bots" : ""}`,
  notPlayed: "Not played",
  panel: "WAVE",
  cleared: (wave: number) => `WAVE ${wave}\nCLEAR`,
  coming: (wave: number) => `WAVE ${wave}`,
  boss: (name: string) => `Boss: ${name}`,
  newThreat: (name: string) => `New: ${name}`,
};

export const daily = {
  stageOf: (day: string) => `Daily stage ${day}`,
  clearedIn: (time: string) => `cleared in ${time}`,
  destroyed: (count: number) => `${count} destroyed`,
  best: (result: string, hasBots: boolean) => `Best${hasBots ? " with bots" : ""}: ${result}`,
  aDate: "a real date, written as YYYY-MM-DD",
  playThisDay: "Play this day",
  panel: "DAILY",
};
