import { signal } from "@preact/signals";

/** Messages that stay at the top of the window until they are dismissed. */
export class Notices {
  readonly shown = signal<readonly string[]>([]);

  add(text: string): void {
    if (!this.shown.value.includes(text)) this.shown.value = [...this.shown.value, text];
  }

  dismiss(text: string): void {
    this.shown.value = this.shown.value.filter((other) => other !== text);
  }
}
