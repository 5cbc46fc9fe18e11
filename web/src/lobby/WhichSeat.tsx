import { t } from "../i18n/text";
import type { HeldSeat } from "../net/wire";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";

interface Props {
  own: HeldSeat;
  linked: HeldSeat;
  onChoose(seat: HeldSeat): void;
}

/** Comes before a private link's hand, in a browser that has another seat at the table. */
export function WhichSeat({ own, linked, onChoose }: Props) {
  return (
    <Page title={t("who-are-you")}>
      <section class="panel padded stack">
        <p>{t("link-of-another", { name: linked.name, own: own.name })}</p>
        <Button tone="primary" onClick={() => onChoose(own)}>
          {t("i-am", { name: own.name })}
        </Button>
        <Button onClick={() => onChoose(linked)}>{t("i-am", { name: linked.name })}</Button>
      </section>
    </Page>
  );
}
