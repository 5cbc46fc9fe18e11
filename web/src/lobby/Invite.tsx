import { useRef, useState } from "preact/hooks";
import { Button } from "../kit/Button";
import { useGet } from "../net/api";
import type { Info } from "../net/wire";
import { useSession } from "../table/session";
import { t } from "../text";

export function LinkField({ label, link }: { label: string; link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = () => {
    field.current?.select();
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

export function Invite() {
  const { table } = useSession();
  const info = useGet<Info>("info").data;
  return (
    <>
      {info?.shareable === false && <p class="rule">{t("not-shareable")}</p>}
      <LinkField label={t("table-link")} link={table.link} />
      <img class="invite-qr" src={`/api/tables/${table.id}/qr.svg`} alt={t("qr-code")} />
      <p class="invite-code">
        <span class="faint">{t("table-code")}</span>{" "}
        <b>{`${table.code.slice(0, 4)}-${table.code.slice(4)}`}</b>
      </p>
      <a class="link" href={`/t/${table.id}?watch`} target="_blank" rel="noopener">
        {t("tv-view")}
      </a>
    </>
  );
}
