/** More would touch on a phone. */
const MOST_MARKS = 3;

/** Round values at even steps, for a scale that runs from 0 to `top`, which is at least 1. */
export function scaleMarks(top: number): number[] {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(top)) - 1);
  const steps = [1, 2, 5, 10, 20].map((times) => times * unit);
  const step = steps.find((each) => top / each < MOST_MARKS + 1) ?? 50 * unit;
  return Array.from({ length: Math.floor(top / step) }, (_, index) => (index + 1) * step);
}
