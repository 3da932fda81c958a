/**
 * A piece is a button on the table. A tap performs its action, or else shows the tooltip that explains it.
 */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { showRules, type Topic } from "./rules";
import { type Spot, spotProps } from "./spots";

interface Shown {
  lines: string[];
  topic?: Topic;
  beside: HTMLElement;
  /** Whether its link takes clicks. While a mouse rests on the piece, they go to whatever lies beneath. */
  isReachable: boolean;
}

const shown = signal<Shown | null>(null);
const LONG_PRESS_MS = 450;
const HOVER_MS = 350;
/** How long a tooltip waits for a mouse that is on its way to the link. */
const REACH_MS = 500;
/** A tooltip's distance from its piece, and its least distances from the window's edges. */
const TIP_PIXELS = { gap: 8, side: 6, top: 4 };
/** A mouse that leaves a piece within this distance of its tooltip's link may be heading for it. */
const NEAR_THE_LINK_PIXELS = 24;
let timer = 0;
let wasLongPress = false;
let wasTouched = false;

export function hideTip(): void {
  clearTimeout(timer);
  shown.value = null;
}

function later(delay: number, run: () => void): void {
  clearTimeout(timer);
  timer = window.setTimeout(run, delay);
}

function followLink(): void {
  const topic = shown.peek()?.topic;
  hideTip();
  if (topic) showRules({ topic });
}

/** Hides the tooltip as the mouse leaves its piece, but not at once if it is heading for the link. */
function onMouseLeave({ clientX: x, clientY: y }: PointerEvent): void {
  const tip = shown.peek();
  const link = document.querySelector(".tip button")?.getBoundingClientRect();
  const distance = link && Math.max(link.left - x, x - link.right, link.top - y, y - link.bottom);
  if (!tip || distance === undefined || distance > NEAR_THE_LINK_PIXELS) {
    hideTip();
    return;
  }
  shown.value = { ...tip, isReachable: true };
  later(REACH_MS, hideTip);
}

/** Within a `Roving` group, lets the Tab key reach only the first button and those that are lit. */
function setTabStop(button: HTMLButtonElement, group: Element): void {
  button.tabIndex = button.matches(".lit") || button === group.querySelector("button") ? 0 : -1;
}

interface Props {
  tip: string[];
  /** The place in the rulebook that the tooltip links to. */
  topic?: Topic;
  label?: string;
  class?: string;
  act?: () => void;
  /** Whether it glows, because it can be used now. */
  lit?: boolean;
  pressed?: boolean;
  /** Whether it was tapped, and the table has not answered yet. */
  pending?: boolean;
  spot?: Spot;
  data?: Record<string, string | undefined>;
  onPointerDown?: (event: PointerEvent) => void;
  children: ComponentChildren;
}

export function Piece(props: Props) {
  const { tip, topic, label, act, lit, pressed, pending, spot, data, onPointerDown, children } = props;
  const show = (beside: HTMLElement) => {
    if (beside.isConnected) shown.value = { lines: tip, topic, beside, isReachable: wasTouched };
  };
  // A piece that is removed under a resting pointer gets no `pointerleave`, so it hides its own tooltip.
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const own = button.current;
    return () => {
      if (shown.peek()?.beside === own) hideTip();
    };
  }, []);
  // A piece may be redrawn without its group, so it updates its own tab stop.
  useLayoutEffect(() => {
    const group = button.current?.closest("[data-roving]");
    if (group && button.current) setTabStop(button.current, group);
  }, [lit]);
  return (
    <button
      ref={button}
      type="button"
      class={`piece ${props.class ?? ""} ${lit ? "lit" : ""}`}
      aria-description={tip.slice(label ? 0 : 1).join(" ")}
      aria-pressed={pressed}
      aria-busy={pending || undefined}
      {...spotProps(spot)}
      {...Object.fromEntries(Object.entries(data ?? {}).map(([key, value]) => [`data-${key}`, value]))}
      onClick={({ currentTarget, detail }) => {
        if (wasLongPress && detail) return;
        hideTip();
        if (act) act();
        else show(currentTarget);
      }}
      onPointerEnter={({ currentTarget, pointerType, buttons }) => {
        wasTouched = pointerType !== "mouse";
        if (!wasTouched && !buttons) later(HOVER_MS, () => show(currentTarget));
      }}
      onPointerLeave={(event) => event.pointerType === "mouse" && onMouseLeave(event)}
      onPointerDown={(event) => {
        const target = event.currentTarget;
        wasLongPress = false;
        if (event.pointerType !== "mouse")
          later(LONG_PRESS_MS, () => {
            wasLongPress = true;
            show(target);
          });
        onPointerDown?.(event);
      }}
      onPointerUp={() => clearTimeout(timer)}
      onPointerCancel={() => clearTimeout(timer)}
      onContextMenu={(event) => event.preventDefault()}
      onFocus={({ currentTarget }) =>
        currentTarget.matches(":focus-visible") && later(HOVER_MS, () => show(currentTarget))
      }
      onBlur={({ currentTarget }) => hideTipOf(currentTarget)}
    >
      <span class="face" aria-hidden="true">
        {children}
      </span>
      <span class="unseen">{label ?? tip[0]}</span>
    </button>
  );
}

/** Hides the tooltip unless it is another piece's, as it is when a long press moves the focus there. */
function hideTipOf(piece: Element): void {
  const tip = shown.peek();
  if (!tip || tip.beside === piece) hideTip();
}

addEventListener("keydown", ({ key }) => {
  if (key === "Escape") hideTip();
  if (key === "?" && !document.activeElement?.matches("input, textarea")) followLink();
});
addEventListener("pointerdown", ({ target }) => (target as Element).closest(".tip") || hideTip(), true);
addEventListener("hashchange", hideTip);

/** The page's one tooltip. It is drawn above its piece or, if there is no room, below it. */
export function Tip() {
  const ref = useRef<HTMLDivElement>(null);
  const tip = shown.value;
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box || !tip) return;
    box.showPopover?.(); // a popover shows even above a dialog
    const piece = tip.beside.getBoundingClientRect();
    const centred = piece.left + (piece.width - box.offsetWidth) / 2;
    const rightmost = innerWidth - box.offsetWidth - TIP_PIXELS.side;
    const above = piece.top - box.offsetHeight - TIP_PIXELS.gap;
    box.style.left = `${Math.max(TIP_PIXELS.side, Math.min(centred, rightmost))}px`;
    const fitsAbove = above > TIP_PIXELS.top;
    const below = Math.min(piece.bottom + TIP_PIXELS.gap, innerHeight - box.offsetHeight);
    box.style.top = `${fitsAbove ? above : Math.max(below, 0)}px`;
    box.dataset.side = fitsAbove ? "above" : "below";
    // At the window's edge the tooltip is off centre, but its link stays as near the piece as it can.
    const link = box.querySelector("button");
    if (!link) return;
    const room = (box.offsetWidth - link.offsetWidth) / 2;
    link.style.translate = `${Math.max(-room, Math.min(centred - box.offsetLeft, room))}px`;
  });
  return (
    tip && (
      <div ref={ref} class="tip" popover="manual" aria-hidden="true">
        {tip.lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {tip.topic && (
          <button
            type="button"
            class={tip.isReachable ? "reachable" : ""}
            tabIndex={-1}
            onMouseDown={(event) => event.preventDefault()} // the piece would lose the focus, and hide this
            onPointerEnter={() => clearTimeout(timer)}
            onPointerLeave={({ pointerType }) => pointerType === "mouse" && hideTip()}
            onClick={followLink}
          >
            {t("tip.rules")} <kbd>?</kbd>
          </button>
        )}
      </div>
    )
  );
}

/**
 * A group of buttons with a roving tab index: the Tab key stops at it once, and the arrow keys move within
 * it.
 */
export function Roving({
  label,
  children,
  ...rest
}: {
  label: string;
  class?: string;
  spot?: Spot;
  children: ComponentChildren;
}) {
  const ref = useRef<HTMLFieldSetElement>(null);
  const buttons = () => [...(ref.current?.querySelectorAll("button") ?? [])];
  useLayoutEffect(() => {
    if (ref.current) for (const button of buttons()) setTabStop(button, ref.current);
  });
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const all = buttons();
    all.at((all.indexOf(event.target as HTMLButtonElement) + step) % all.length)?.focus();
  };
  return (
    <fieldset
      ref={ref}
      class={rest.class}
      aria-label={label}
      {...spotProps(rest.spot)}
      data-roving
      onKeyDown={onKeyDown}
    >
      {children}
    </fieldset>
  );
}
