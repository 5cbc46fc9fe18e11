import { Choice } from "../kit/fields";
import type { Player } from "../net/wire";
import { t } from "../text";
import "./skills.css";

export type Skill = NonNullable<Player["skill"]>;

const SKILLS: Skill[] = ["rookie", "casual", "shark"];

interface Props {
  value: Skill;
  onChange: (skill: Skill) => void;
}

/** For all the bots of a new game, with a line on what to expect. */
export function SkillChoice({ value, onChange }: Props) {
  return (
    <div class="skill-choice">
      <Choice
        label={t("bot-skill")}
        value={value}
        onChange={onChange}
        options={SKILLS.map((skill) => [skill, t("skill", { skill })])}
      />
      <p class="faint">{t("skill-about", { skill: value })}</p>
    </div>
  );
}

/** For one bot in a list. */
export function SkillMenu({ name, value, onChange }: Props & { name: string }) {
  return (
    <select
      class="skill-menu"
      aria-label={t("bot-skill-of", { name })}
      title={t("skill-about", { skill: value })}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value as Skill)}
    >
      {SKILLS.map((skill) => (
        <option key={skill} value={skill}>
          {t("skill", { skill })}
        </option>
      ))}
    </select>
  );
}
