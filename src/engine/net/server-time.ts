/** About eight seconds of pings. */
const SAMPLES = 16;
/** Most messages should arrive in time. Waiting for the very slowest would make every correction longer. */
const SHARE_IN_TIME = 0.8;
/** Delay beyond this much over the quickest message is a stall, and no reason to run further ahead. */
const MOST_JITTER_MS = 80;

/** Learns from pings what the server's time will be when a message that is sent now arrives. */
export class ServerTime {
  /** The round trip. It is 0 only until the first pong. */
  pingMs = 0;
  private offsetMs: number;
  private readonly samples: { readonly offsetMs: number; readonly tripMs: number }[] = [];

  /** `offsetMs` is a first guess at how far the server's time is ahead of ours. */
  constructor(offsetMs: number) {
    this.offsetMs = offsetMs;
  }

  get sampleCount(): number {
    return this.samples.length;
  }

  notePong(sentMs: number, arrivedServerMs: number, nowMs: number): void {
    const { samples } = this;
    if (samples.push({ offsetMs: arrivedServerMs - sentMs, tripMs: nowMs - sentMs }) > SAMPLES)
      samples.shift();
    const offsets = samples.map(({ offsetMs }) => offsetMs);
    this.offsetMs = Math.min(quantile(offsets, SHARE_IN_TIME), Math.min(...offsets) + MOST_JITTER_MS);
    // A busy page reads a pong late, so the quicker trips are the truer ones.
    const trips = samples.map(({ tripMs }) => tripMs);
    this.pingMs = Math.max(1, Math.round(quantile(trips, 0.25)));
  }

  arrivalOf(sentMs: number): number {
    return sentMs + this.offsetMs;
  }
}

function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * values.length)] ?? 0;
}
