import { expect, test, vi } from "vitest";

let now = 0;
vi.stubGlobal("document", new EventTarget());
vi.spyOn(performance, "now").mockImplementation(() => now);
const { timeOf } = await import("./inputTime");

function heard(at: number, timeStamp: number, pointerType: string): number {
  now = at;
  return timeOf({ timeStamp, pointerType } as PointerEvent);
}

test("an input that is heard late keeps the time at which it was made", () => {
  expect(heard(1000, 1000, "touch")).toBe(1000);
  expect(heard(4000, 1120, "touch")).toBe(1120);
});

test("inputs do not all seem old once their clock has stood still for an hour", () => {
  const hour = 3_600_000;
  heard(1000, 1000, "mouse");
  expect(heard(hour + 2000, 2000, "mouse")).toBe(hour + 2000);
  expect(heard(hour + 5000, 2120, "mouse")).toBe(hour + 2120);
});
