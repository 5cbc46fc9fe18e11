import { HowToPlay } from "../rules/HowToPlay";
import { t } from "../text";
import { Page } from "./Page";

export function HowToPlayPage() {
  return (
    <Page title={t("primer-title")}>
      <div class="panel padded prose">
        <HowToPlay />
      </div>
    </Page>
  );
}
