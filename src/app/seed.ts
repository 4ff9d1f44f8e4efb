/** The seed that the address asks for, or a fresh one. */
export function randomSeed({ seed }: { readonly seed?: number } = {}): number {
  return seed ?? Math.floor(Math.random() * 2 ** 31);
}

export function newId(): string {
  return `${Date.now()}-${randomSeed()}`;
}
