import { describeValue } from "./describe-value.ts";

/** Refuses a value from untyped code with a message that lists what is allowed. */
export function requireOneOf(
  name: string,
  value: unknown,
  allowed: readonly (string | number | boolean)[],
): void {
  if (allowed.some((each) => each === value)) return;
  const choices = allowed.join(", ").replace(/, (?=[^,]*$)/, " or ");
  throw new RangeError(`${name} must be ${choices}, not ${describeValue(value)}.`);
}
