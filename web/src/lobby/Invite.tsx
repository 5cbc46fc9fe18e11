import { t } from "../i18n/text";
import { useGet } from "../net/api";
import type { Info } from "../net/wire";
import { useSession } from "../state/session";
import { LinkField, QrCode } from "../ui/LinkField";

export function Invite() {
  const { table } = useSession();
  const info = useGet<Info>("info", table.link).data;
  return (
    <>
      {info?.shareable === false && <p class="rule">{t("not-shareable")}</p>}
      <LinkField label={t("table-link")} link={table.link} />
      <QrCode of={`tables/${table.id}`} link={table.link} alt={t("qr-code")} />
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

/** Folded away, since the lobby is often shown round for its QR code. */
export function PrivateLink() {
  const { table, token } = useSession();
  if (!token) return null;
  return (
    <details>
      <summary>{t("own-link")}</summary>
      <LinkField label={t("private-link")} link={`${table.link}#${token}`} />
    </details>
  );
}
