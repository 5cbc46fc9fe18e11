import { useRef, useState } from "preact/hooks";
import { t } from "../i18n/text";
import { Button } from "./Button";

export function LinkField({ label, link }: { label: string; link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = () => {
    field.current?.focus({ preventScroll: true }); // An iPhone selects nothing in a field without the focus.
    field.current?.setSelectionRange(0, link.length);
    // The Clipboard API is withheld on plain HTTP. If this fails too, the link is at least selected.
    setCopied(document.execCommand("copy"));
  };
  return (
    <div class="inline-form">
      <label class="field">
        <span>{label}</span>
        <input ref={field} readOnly value={link} />
      </label>
      <Button onClick={copy}>{copied ? t("copied") : t("copy")}</Button>
    </div>
  );
}

/** The server draws it. The query only makes the browser ask again when the link's address has changed. */
export function QrCode({ of, link, alt }: { of: string; link: string; alt: string }) {
  return <img class="invite-qr" src={`/api/${of}/qr.svg?${new URL(link).hostname}`} alt={alt} />;
}
