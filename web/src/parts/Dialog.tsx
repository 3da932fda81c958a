/**
 * The page's one modal dialog, and the place where the toast and the tooltip are drawn. Outside an open
 * dialog, they could not be clicked.
 */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { connectionText, slow } from "../transport/connection";
import { Tip } from "./Piece";
import { toast } from "./toast";

interface OpenDialog {
  title: string;
  body: () => ComponentChildren;
  wide: boolean;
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
  open.value = { title, body, wide, onDismissed };
}

export function closeDialog(): void {
  document.querySelector("dialog")?.close(); // this restores the focus
  open.value = null;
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

export function DialogHost() {
  const ref = useRef<HTMLDialogElement>(null);
  const dialog = open.value;
  useLayoutEffect(() => {
    if (ref.current && !ref.current.open) ref.current.showModal();
    ref.current?.querySelector<HTMLElement>(".choices button")?.focus();
  }, [dialog]);
  const popups = (
    <>
      <Toast />
      <Tip />
    </>
  );
  if (!dialog) return popups;
  const dismiss = () => {
    closeDialog();
    dialog.onDismissed?.();
  };
  return (
    <dialog
      ref={ref}
      class={dialog.wide ? "wide" : ""}
      aria-labelledby="dialog-title"
      onCancel={dismiss}
      onPointerDown={(event) => event.target === ref.current && dismiss()}
    >
      <div class="sheet">
        <div class="row spread">
          <h2 id="dialog-title">{dialog.title}</h2>
          <button type="button" class="plain" onClick={dismiss}>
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
