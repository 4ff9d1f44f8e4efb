/** Every object and list in some data, itself included, once for each place that holds it. */
export function objectsIn(data, found = []) {
  if (typeof data !== "object" || data === null) return found;
  found.push(data);
  for (const value of Array.isArray(data) ? data : Object.values(data)) objectsIn(value, found);
  return found;
}
