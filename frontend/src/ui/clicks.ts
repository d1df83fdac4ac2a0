/**
 * An input acts only on what was shown, and enabled, when it began.
 *
 * A browser aims a click when the finger lifts, at whatever is there by then, and a busy page hears
 * of it later still. So each press notes when it was made and what it could have meant, and a click
 * on anything else is dropped before the page hears of it.
 */

import { timeOf } from "./inputTime";
import { awakeSince, CONTROLS, isEnabled, watchControls } from "./wakings";

/** Not every phone counts the taps of a double tap, and no keyboard does, so they are timed here. */
const DOUBLE_MS = 300;
const SAME_SPOT_PX = 24;

interface Press {
  control: Element | null;
  at: number;
  liftedAt?: number;
  isFinger: boolean;
  key?: string;
  /** Whether it closely follows a tap on the same spot, or a stroke of the same key. */
  isSecond: boolean;
}

interface Click {
  control: Element | null;
  x: number;
  y: number;
  at: number;
  isFinger: boolean;
  key?: string;
}

let press: Press | null = null;
let lastClick: Click | null = null;
let isEcho = false;

export function guardClicks(): void {
  const options = { capture: true };
  watchControls();
  addEventListener("pointerdown", notePointer, options);
  addEventListener("pointerup", noteLift, options);
  addEventListener("keydown", noteKey, options);
  // Two taps with typing between them are no double tap.
  addEventListener("beforeinput", () => (lastClick = null), options);
  addEventListener("click", judge, options);
}

/** For a control that stays in place and acts anew: a double click must not act twice. */
export function firstClickOnly(act: () => void): () => void {
  return () => {
    if (!isEcho) act();
  };
}

/** Has the key being handled press a control, under the same guard as Enter. */
export function pressByShortcut(control: HTMLElement): void {
  if (press) press.control = control;
  control.click();
}

/** Whether the click being handled is a finger's or a pen's. */
export function isFingerClick(): boolean {
  return lastClick?.isFinger === true;
}

/** For how long a finger's next tap may still be the second half of a double tap. */
export function doubleTapLeftMs(): number {
  return lastClick?.isFinger ? doubleLeftMs(performance.now()) : 0;
}

/** The same, for the key that has just pressed a control. */
export function doubleStrokeLeftMs(): number {
  return lastClick?.key ? doubleLeftMs(performance.now()) : 0;
}

function doubleLeftMs(at: number): number {
  return lastClick ? Math.max(0, lastClick.at + DOUBLE_MS - at) : 0;
}

function notePointer(event: PointerEvent): void {
  const at = timeOf(event);
  const isNear =
    lastClick?.isFinger === true &&
    Math.hypot(event.x - lastClick.x, event.y - lastClick.y) < SAME_SPOT_PX;
  const isFinger = event.pointerType !== "mouse";
  press = { control: controlOf(event), at, isFinger, isSecond: isNear && doubleLeftMs(at) > 0 };
}

function noteLift(event: PointerEvent): void {
  if (press) press.liftedAt = timeOf(event);
}

function noteKey(event: KeyboardEvent): void {
  const { key, repeat } = event;
  // Space clicks as it comes up, so its press is the one that began the hold.
  if (key === " " && repeat) return;
  if (key !== lastClick?.key) lastClick = null;
  const at = timeOf(event);
  const isSecond = repeat || doubleLeftMs(at) > 0;
  press = { control: submitterOf(event) ?? controlOf(event), at, isFinger: false, key, isSecond };
}

function judge(click: MouseEvent): void {
  const control = controlOf(click);
  // A screen reader's click has no press before it.
  const isPressed = click.detail > 0 ? !press?.key : press?.control === control;
  const began = isPressed ? press : null;
  const earlier = lastClick;
  const { isFinger = false, key } = began ?? {};
  const at = began?.liftedAt ?? began?.at ?? performance.now();
  press = null;
  lastClick = { control, x: click.x, y: click.y, at, isFinger, key };
  // Only a mouse's count is trusted: a phone also counts quick taps on two neighbouring keys.
  isEcho = began && (isFinger || key) ? began.isSecond : click.detail > 1;
  if (!began || !control) return;

  const wasMeant = (began.control ?? control) === control && awakeSince(control) <= began.at;
  const isSafe = isFinger && control.matches("[data-tap-is-safe]");
  const hasSlidUnder = isEcho && !isSafe && earlier?.control !== control;
  // A disabled control does nothing, but may say why.
  if (hasSlidUnder || (!wasMeant && isEnabled(control))) {
    click.preventDefault();
    click.stopImmediatePropagation();
    // However long a key is held, it stays meant for the control that it began on.
    if (key) lastClick = earlier;
  }
}

/** In a form's field, Enter presses the form's button. */
function submitterOf({ key, target }: KeyboardEvent): Element | null | undefined {
  const isInField = key === "Enter" && target instanceof HTMLInputElement;
  return isInField ? target.form?.querySelector('[type="submit"]') : null;
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}
