import { useEffect } from "preact/hooks";
import { HelpSheet } from "../deals/HelpSheet";
import { TradeSheet } from "../deals/TradeSheet";
import { useBoard } from "../state/board";
import { useIsDrafted } from "../state/drafts";
import { useSession } from "../state/session";
import { SellSheet } from "./SellSheet";

/** Opens again the sheet in which a choice was half made when the page was reloaded. */
export function useResuming(): void {
  const { open, sheet } = useSession();
  const { view } = useBoard();
  const isDrafted = useIsDrafted();
  useEffect(() => {
    if (sheet) return;
    if (isDrafted("sale", null)) open(<SellSheet />);
    else if (isDrafted("trade", null)) open(<TradeSheet />);
    else if (isDrafted("help", view.turn_number)) open(<HelpSheet />);
  }, []);
}
