/**
 * Keeps texts up to date while the browser translates the page.
 *
 * The translator replaces each text node with a `<font>` element, and Preact would go on updating the node
 * that was taken out. So from then on each text gets an element of its own, which is replaced when it changes.
 */

import { signal } from "@preact/signals";
import { type ComponentChildren, Fragment, h, options, type VNode } from "preact";

const WRAPPER = "live-text";
/** Elements whose text must not be put into another element. */
const TEXT_ONLY = new Set([WRAPPER, "option", "textarea", "title", "text"]);

/** Whether the browser has begun to translate. */
const isTranslated = signal(false);

function wrapped(child: ComponentChildren, position = 0): ComponentChildren {
  if (Array.isArray(child)) return child.map(wrapped);
  const isText = typeof child === "number" || (typeof child === "string" && child.trim() !== "");
  return isText ? h(WRAPPER, { key: `${position} ${child}` }, child) : child;
}

function wrapTexts({ type, props }: VNode): void {
  const holdsTexts = typeof type === "string" ? !TEXT_ONLY.has(type) : type === Fragment;
  if (holdsTexts && props.children !== undefined) props.children = wrapped(props.children);
}

const addsTranslation = ({ addedNodes }: MutationRecord) =>
  [...addedNodes].some(({ nodeName }) => nodeName === "FONT");

function revert({ target, addedNodes, removedNodes, nextSibling }: MutationRecord): void {
  for (const node of addedNodes) target.removeChild(node);
  for (const node of removedNodes) target.insertBefore(node, nextSibling);
}

export function watchForTranslation(root: HTMLElement): void {
  const earlierHook = options.vnode;
  options.vnode = (vnode) => {
    // Reading the signal here subscribes every component, so all are drawn anew and keep their state.
    if (isTranslated.value) wrapTexts(vnode);
    earlierHook?.(vnode);
  };
  const observer = new MutationObserver((changes) => {
    if (!changes.some(addsTranslation)) return;
    observer.disconnect();
    // Preact needs its own text nodes back in order to replace them.
    changes.toReversed().forEach(revert);
    isTranslated.value = true;
  });
  observer.observe(root, { childList: true, subtree: true });
}
