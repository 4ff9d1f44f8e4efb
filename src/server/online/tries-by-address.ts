import { Allowance, type Rate } from "../../engine/net/allowance.ts";
import { MOST_COUNTED_ADDRESSES } from "./server-limits.ts";

/** One allowance of tries for each address. When there are too many, the half that has rested longest is forgotten. */
export class TriesByAddress {
  private readonly rate: Rate;
  private recent = new Map<string, Allowance>();
  private older = new Map<string, Allowance>();

  constructor(rate: Rate) {
    this.rate = rate;
  }

  hasTry(address: string, nowMs: number): boolean {
    return (this.find(address)?.leftAt(nowMs) ?? 1) >= 1;
  }

  /** False if it had none left. */
  spend(address: string, nowMs: number): boolean {
    const allowance = this.find(address) ?? new Allowance(this.rate, nowMs);
    if (this.recent.size >= MOST_COUNTED_ADDRESSES / 2) {
      this.older = this.recent;
      this.recent = new Map();
    }
    this.recent.set(address, allowance);
    return allowance.spend(1, nowMs);
  }

  private find(address: string): Allowance | undefined {
    return this.recent.get(address) ?? this.older.get(address);
  }
}
