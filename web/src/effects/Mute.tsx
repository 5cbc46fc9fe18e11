import { useState } from "preact/hooks";
import { recall } from "../browser/storage";
import { t } from "../i18n/text";
import { IconButton } from "../ui/Button";
import { switchSounds } from "./sounds";

export function Mute() {
  const [on, setOn] = useState(recall("sound"));
  const toggle = () => {
    switchSounds(!on);
    setOn(!on);
  };
  return (
    <IconButton icon={on ? "speaker" : "speaker-off"} label={on ? t("mute") : t("unmute")} onClick={toggle} />
  );
}
