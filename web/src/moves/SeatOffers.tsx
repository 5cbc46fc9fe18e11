import { useEffect } from "preact/hooks";
import { t } from "../i18n/text";
import { JoinSheet } from "../lobby/SitDown";
import { useDevice } from "../sharing/device";
import { useSession } from "../state/session";
import { Button } from "../ui/Button";

/** For whoever only watches: the way to a seat. */
export function SeatOffers() {
  const { table, asking, parting, open } = useSession();
  const covered = useDevice().sharers.length > 0;
  const join = () => open(<JoinSheet />);
  useEffect(() => {
    if (!covered && (asking || parting)) join();
  }, [asking?.token, parting]);
  if (covered) return null;
  return (
    <>
      <span class="faint">{table.you === null ? t("watching") : t("waiting-for-next-game")}</span>
      <Button tone="primary" onClick={join}>
        {t("join-game")}
      </Button>
    </>
  );
}
