/**
 * The page's one dialog, and the place where the toast and the tooltip are drawn. They go inside an open
 * dialog, since a modal one blocks clicks on all that is outside it.
 */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { connectionText, slow } from "../transport/connection";
import { dropTap } from "./doubleTaps";
import { Tip } from "./Piece";
import { toast } from "./toast";

interface OpenDialog {
  title: string;
  body: () => ComponentChildren;
  wide: boolean;
  isModal: boolean;
  /** Is called when the player has closed it without choosing anything. */
  onDismissed?: () => void;
}

const open = signal<OpenDialog | null>(null);

export function openDialog(
  title: string,
  body: OpenDialog["body"],
  wide = false,
  onDismissed?: () => void,
): void {
  if (open.value && !open.value.isModal) closeDialog(); // an open dialog cannot become modal
  open.value = { title, body, wide, isModal: true, onDismissed };
}

export function closeDialog(): void {
  document.querySelector("dialog")?.close(); // this restores the focus
  open.value = null;
}

function dismissDialog(): void {
  const onDismissed = open.value?.onDismissed;
  closeDialog();
  onDismissed?.();
}

interface Question {
  lines: string[];
  choices: [label: string, run: () => void][];
  destructive: boolean;
}

/**
 * Shows a dialog's text, and a button for each choice. A choice closes the dialog, and then runs.
 *
 * The first button is highlighted and has the focus. If the choices are `destructive`, that is a Cancel
 * button.
 */
export function Choices({ lines, choices, destructive }: Question) {
  const all: typeof choices = destructive ? [[t("cancel"), () => {}], ...choices] : choices;
  return (
    <>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <div class="row choices">
        {all.map(([label, run], index) => (
          <button
            key={label}
            type="button"
            class={index ? "plain" : "main"}
            onClick={() => {
              closeDialog();
              run();
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </>
  );
}

export function ask(title: string, lines: string[], choices: Question["choices"], destructive = false): void {
  openDialog(title, () => <Choices lines={lines} choices={choices} destructive={destructive} />);
}

/**
 * Asks how to make a move, in a dialog that is not modal, so that the table stays readable. Dimming and
 * restoring the whole table would also double the time until the move is shown.
 */
export function askAboutMove(title: string, lines: string[], choices: Question["choices"]): void {
  const body = () => <Choices lines={lines} choices={choices} destructive={false} />;
  open.value = { title, body, wide: false, isModal: false };
}

/** Dismisses the dialog, and keeps the tap from reaching what lies beneath it. */
function dismissByTap(event: PointerEvent): void {
  dropTap(event);
  dismissDialog();
}

/** Moves the focus from the dialog's last button to its first, or back with Shift. */
function wrapFocus(element: HTMLDialogElement, tab: KeyboardEvent): void {
  const buttons = [...element.querySelectorAll<HTMLElement>("button:not([tabindex])")];
  if (tab.shiftKey) buttons.reverse();
  if (document.activeElement !== buttons.at(-1)) return;
  tab.preventDefault();
  buttons[0].focus();
}

/**
 * Keeps Tab within a dialog that is not modal, and dismisses it on Escape, or on a tap or the focus
 * outside it. Returns a function that removes these listeners.
 */
function addNonModalListeners(element: HTMLDialogElement): () => void {
  const listeners = new AbortController();
  const options = { capture: true, signal: listeners.signal };
  const isOutside = ({ target }: Event) => element.open && !element.contains(target as Node);
  const onKey = (event: KeyboardEvent) => {
    if (event.key === "Escape") dismissDialog();
    if (event.key === "Tab") wrapFocus(element, event);
  };
  addEventListener("pointerdown", (event) => isOutside(event) && dismissByTap(event), options);
  addEventListener("focusin", (event) => isOutside(event) && dismissDialog(), options);
  addEventListener("keydown", onKey, options);
  return () => listeners.abort();
}

export function DialogHost() {
  const ref = useRef<HTMLDialogElement>(null);
  const dialog = open.value;
  useLayoutEffect(() => {
    const element = ref.current;
    if (!dialog || !element) return undefined;
    if (!element.open) element[dialog.isModal ? "showModal" : "show"]();
    element.querySelector<HTMLElement>(".choices button")?.focus();
    return dialog.isModal ? undefined : addNonModalListeners(element);
  }, [dialog]);
  const popups = (
    <>
      <Toast />
      <Tip />
    </>
  );
  if (!dialog) return popups;
  return (
    <dialog
      ref={ref}
      class={dialog.wide ? "wide" : ""}
      aria-labelledby="dialog-title"
      onCancel={dismissDialog}
      onPointerDown={(event) => dialog.isModal && event.target === ref.current && dismissByTap(event)}
    >
      <div class="sheet">
        <div class="row spread">
          <h2 id="dialog-title">{dialog.title}</h2>
          <button type="button" class="plain" onClick={dismissDialog}>
            {t("close")}
          </button>
        </div>
        {dialog.body()}
        {popups}
      </div>
    </dialog>
  );
}

function Toast() {
  const shown = toast.value;
  const dismiss = () => {
    toast.value = null;
  };
  if (slow.value && !shown)
    return (
      <div class="toast slow" role="status">
        {connectionText("error.slow")}
      </div>
    );
  if (!shown) return null;
  const [label, remedy] = shown.action ?? [];
  const tryRemedy = () => {
    dismiss();
    remedy?.();
  };
  return (
    <div class="toast" role="alert">
      <span>{shown.text}</span>
      {remedy && (
        <button type="button" class="main" onClick={tryRemedy}>
          {label}
        </button>
      )}
      <button type="button" class="plain" onClick={dismiss}>
        {t("close")}
      </button>
    </div>
  );
}
