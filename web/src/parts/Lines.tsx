import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  /** It scrolls to its end whenever this changes. */
  growth: unknown;
  silent?: boolean;
  children: ComponentChildren;
}

/** A growing list of lines, the newest last. */
export function Lines({ label, growth, silent, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    ref.current?.scrollTo(0, ref.current.scrollHeight);
  }, [growth]);
  return (
    <div
      ref={ref}
      class="lines"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      role="log"
      aria-live={silent ? "off" : "polite"}
      aria-label={label}
    >
      {children}
    </div>
  );
}
