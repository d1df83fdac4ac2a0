/** Since when each control has been on the page, and enabled. */

export const CONTROLS = "button, a, summary, input, dialog";

const changedAt = new WeakMap<Node, number>();

export function watchControls(): void {
  new MutationObserver((changes) => {
    const now = performance.now();
    for (const { target, addedNodes, oldValue } of changes) {
      if (oldValue === "true") changedAt.set(target, now);
      for (const node of addedNodes) changedAt.set(node, now);
    }
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["aria-disabled"],
    attributeOldValue: true,
  });
}

/** On the clock of `performance.now`. A control comes with whatever holds it. */
export function awakeSince(node: Node | null): number {
  return node ? Math.max(changedAt.get(node) ?? 0, awakeSince(node.parentNode)) : 0;
}

export function isEnabled(control: Element): boolean {
  return control.getAttribute("aria-disabled") !== "true";
}
