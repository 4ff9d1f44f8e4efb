// A day is a date in UTC, written YYYY-MM-DD.
import { describeValue } from "../../../engine/core/describe-value.ts";

const DAY_MS = 86_400_000;

/** Whether this is written as a day, and the calendar has it. */
export function isDay(text: unknown): text is string {
  if (typeof text !== "string" || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  // Some engines take 30 February for a day in March, and others refuse it.
  const time = Date.parse(text);
  return !Number.isNaN(time) && dayAt(time) === text;
}

/** Counted from 1970-01-01. */
export function numberOfDay(day: string): number {
  if (!isDay(day))
    throw new RangeError(`The day must be a real date written as YYYY-MM-DD, not ${describeValue(day)}.`);
  return Date.parse(day) / DAY_MS;
}

export function today(): string {
  return dayAt(Date.now());
}

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
