/** Holds code that its users must not import, because the page loads it on demand. */
export class Slot<Content> {
  private readonly name: string;
  private content: Content | undefined;

  constructor(name: string) {
    this.name = name;
  }

  fill(content: Content): void {
    this.content = content;
  }

  /** Throws while it is empty, since going on without it would play a different match. */
  get(): Content {
    if (this.content === undefined) throw new Error(`The ${this.name} were used before they had loaded.`);
    return this.content;
  }
}
