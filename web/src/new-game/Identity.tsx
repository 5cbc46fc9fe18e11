import { useState } from "preact/hooks";
import { recall, remember } from "../browser/storage";
import { t } from "../i18n/text";
import { post, useGet } from "../net/api";
import type { Info, NewTable, Settings, Sex, Ticket } from "../net/wire";
import { Choice, TextField } from "../ui/fields";

interface Who {
  name: string;
  sex: Sex;
}

/** The name and sex that this browser last played under. */
export function useIdentity(): [Who, (who: Who) => void] {
  const [who, setWho] = useState<Who>({ name: recall("name"), sex: recall("sex") });
  const change = (next: Who) => {
    remember("name", next.name);
    remember("sex", next.sex);
    setWho(next);
  };
  return [who, change];
}

/** The server fills in whatever is left out. */
export type Wish = Partial<Omit<NewTable, "settings">> & { settings?: Partial<Settings> };

/** Makes a table and goes there. Fails with an Error whose message is the line to show. */
export async function openTable(who: Who, options: Wish): Promise<void> {
  const wish: Wish = { name: who.name.trim() || t("default-name"), sex: who.sex, ...options };
  const { table, token } = await post<Ticket>("tables", wish);
  location.assign(`/t/${table}#${token}`);
}

export function Identity({
  who,
  onChange,
  required,
  label = t("your-name"),
}: {
  who: Who;
  onChange: (who: Who) => void;
  required?: true;
  label?: string;
}) {
  const info = useGet<Info>("info").data;
  return (
    <div class="inline-form">
      <TextField
        label={label}
        value={who.name}
        maxLength={info?.name_limit}
        required={required}
        placeholder={required ? undefined : t("default-name")}
        onChange={(name) => onChange({ ...who, name })}
      />
      <Choice<Sex>
        label={t("your-character")}
        value={who.sex}
        options={(["male", "female"] as const).map((sex) => [sex, t("sex", { sex })])}
        onChange={(sex) => onChange({ ...who, sex })}
      />
    </div>
  );
}
