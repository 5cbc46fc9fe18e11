import "./icon.css";

/** A game-icon in the colour of the text around it. It is decoration: the words beside it carry the meaning. */
export function Icon({ name }: { name: string }) {
  const style = { "--icon": `url("/icons/${encodeURIComponent(name)}.svg")` };
  return <span class="icon" style={style} aria-hidden="true" />;
}

/** The sign for a closer look. The game-icons' own is too fine at this size. */
export function Lens() {
  return <span class="icon lens" aria-hidden="true" />;
}
