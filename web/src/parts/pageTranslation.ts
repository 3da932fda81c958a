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

/** Whether the browser has begun to translate. Whatever was drawn before that must be drawn anew. */
export const isTranslated = signal(false);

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

export function watchForTranslation(root: HTMLElement): void {
  const observer = new MutationObserver((changes) => {
    if (!changes.some(addsTranslation)) return;
    observer.disconnect();
    const earlierHook = options.vnode;
    options.vnode = (vnode) => {
      wrapTexts(vnode);
      earlierHook?.(vnode);
    };
    isTranslated.value = true;
  });
  observer.observe(root, { childList: true, subtree: true });
}
