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
  const showEnd = () => {
    ref.current?.scrollTo(0, ref.current.scrollHeight);
  };
  useLayoutEffect(showEnd, [growth]);
  // A tip that appears above it must not push the newest line out of sight.
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(showEnd);
    if (ref.current) watcher.observe(ref.current);
    return () => watcher.disconnect();
  }, []);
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
