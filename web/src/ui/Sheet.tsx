import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/text";
import { useBackToClose } from "./back";
import "./button.css";
import "./sheet.css";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** What stays in view beside the title. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog that rises from the bottom edge, so that the combat above stays in sight. */
export function Sheet({ title, onClose, wide, aside, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useBackToClose(onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>(".sheet-body :is(input[type=search], .primary:enabled)")?.focus();
    // Closing, unlike removing, hands the focus back to whatever opened it.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class={`sheet panel ${wide ? "wide" : ""}`}
      aria-labelledby={heading}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-head">
        <h2 id={heading}>{title}</h2>
        {aside}
        <button type="button" class="button round" aria-label={t("close")} onClick={onClose}>
          ×
        </button>
      </div>
      <div class="sheet-body stack">{children}</div>
    </dialog>
  );
}
