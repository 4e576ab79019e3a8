import { type Child, el, setAttribute } from "../../ui/dom.ts";

/** Names what a control does or a canvas shows, so that `redraw` can keep the one that is there. */
export function keyed<Kept extends HTMLElement>(key: string, element: Kept): Kept {
  element.dataset.key = key;
  return element;
}

function isSameThing(old: Node, next: Node): boolean {
  if (old.nodeName !== next.nodeName) return false;
  if (!(old instanceof HTMLElement && next instanceof HTMLElement)) return true;
  const hasOwnLife = next.matches("a, button, input, select, textarea, canvas");
  return old.dataset.key === next.dataset.key && (!hasOwnLife || !!next.closest("[data-key]"));
}

function updateChildren(old: Node, next: Node): void {
  const wanted = [...next.childNodes];
  // All are compared before any is moved, while each still knows its keyed ancestors.
  const kept = wanted.map(
    (child, index) => !!old.childNodes[index] && isSameThing(old.childNodes[index], child),
  );
  for (const [index, child] of wanted.entries()) {
    const there = old.childNodes[index];
    if (!there) old.appendChild(child);
    else if (kept[index]) update(there, child);
    else there.replaceWith(child);
  }
  while (old.childNodes.length > wanted.length) old.lastChild?.remove();
}

function update(old: Node, next: Node): void {
  if (!(old instanceof Element && next instanceof Element)) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return;
  }
  if (old instanceof HTMLCanvasElement) return;
  const isTyping = old === document.activeElement && old.matches("[type=text]");
  const value = next instanceof HTMLSelectElement || next instanceof HTMLInputElement ? next.value : null;
  for (const name of new Set([...old.getAttributeNames(), ...next.getAttributeNames()]))
    setAttribute(old, name, next.getAttribute(name));
  updateChildren(old, next);
  if (value !== null && !isTyping) Object.assign(old, { value });
  if (old instanceof HTMLInputElement) old.checked = next.hasAttribute("checked");
}

/** Like `fill`, but keeps what has not changed, and with it the focus and a press that is under way. */
export function redraw(holder: HTMLElement, ...children: Child[]): void {
  updateChildren(holder, el("div", {}, ...children));
}
