import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";
import "./button.css";

interface Props {
  onClick?: () => void;
  /** Gold marks the one thing to do next. */
  tone?: "primary" | "danger" | "small";
  icon?: string;
  disabled?: boolean;
  pressed?: boolean;
  /** A lesson or a hint points at it. */
  advised?: boolean;
  /** The notation of the move that it makes, or a word for a move that is composed. */
  move?: string;
  children: ComponentChildren;
}

/** Without `onClick` it submits its form. */
export function Button({ onClick, tone, icon, disabled, pressed, advised, move, children }: Props) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${tone ?? ""} ${advised ? "advised" : ""}`}
      onClick={onClick}
      disabled={disabled}
      aria-pressed={pressed}
      data-move={move}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

export function IconButton({ icon, label, onClick }: { icon: string; label: string; onClick: () => void }) {
  return (
    <button type="button" class="button round" onClick={onClick} aria-label={label} title={label}>
      <Icon name={icon} />
    </button>
  );
}
