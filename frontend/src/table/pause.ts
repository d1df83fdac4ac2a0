import { effect, type ReadonlySignal } from "@preact/signals";

/** One wait at a time, which the player can cut short. */
export class Pause {
  private end: (() => void) | null = null;

  /** No wait ends while `isHeld`, so that nothing is played behind a dialog or a hidden tab. */
  constructor(private readonly isHeld: ReadonlySignal<boolean>) {}

  /** A wait that was held starts again: the player gets their look at what it was for. */
  async wait(milliseconds: number): Promise<void> {
    do {
      if (milliseconds > 0) {
        await new Promise<void>((resolve) => {
          this.end = resolve;
          setTimeout(resolve, milliseconds);
        });
      }
    } while (this.isHeld.peek() && (await this.release()));
  }

  private release(): Promise<true> {
    const { isHeld } = this;
    return new Promise((resolve) => {
      effect(function (this: { dispose(): void }) {
        if (isHeld.value) return;
        this.dispose();
        resolve(true);
      });
    });
  }

  skip(): void {
    this.end?.();
  }
}

/** Lets the browser show that a tap was taken, before the heavier drawing that follows it. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => requestAnimationFrame(() => resolve()));
  });
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
