import type { ComponentChildren } from "preact";
import type { Face } from "../net/wire";
import { useSize } from "../ui/useSize";
import "./tiles.css";

/** In rem. A card needs `NARROW` for its name, and `LOW` for its picture as well. */
const [GAP, NARROW, LOW, TALLEST] = [0.3, 4.05, 3.4, 23];
/** A small card is stretched up to this width for its name's sake. */
const STRETCHED = 7;
/** In a list that may scroll, no card is smaller than this. */
const [ROOMY_WIDTH, ROOMY_HEIGHT, SCROLLBAR] = [4.8, 5, 0.9];
const SHAPE = 16.5 / 11.5;
/** Cards with more letters than this are widened, so that their rules fit more often. */
const WORDY = 130;

interface Room {
  width: number;
  height: number;
}

/** The number of columns that shows every card, and shows them best. */
function fitted(count: number, room: Room, below: number, widened: number) {
  const grids = Array.from({ length: Math.max(count, 1) }, (_, index) => {
    const rows = index + 1;
    const columns = Math.max(Math.ceil(count / rows), 1);
    const across = (room.width + GAP) / columns - GAP;
    const down = (room.height + GAP) / rows - GAP - below;
    const height = Math.max(Math.min(down, across * SHAPE * 1.2, TALLEST), 0);
    const width = Math.max(Math.min(across, Math.max((height / SHAPE) * widened, STRETCHED)), 0);
    const legible = Math.min(width / NARROW, 1) ** 2 * Math.min(height / LOW, 1);
    return { columns, width, height, merit: 100 * legible + Math.min(width, height / SHAPE) };
  });
  return grids.reduce((best, grid) => (grid.merit > best.merit ? grid : best));
}

function scrolling(count: number, room: Room) {
  const across = room.width - SCROLLBAR + GAP;
  const columns = Math.max(Math.min(Math.floor(across / Math.max(ROOMY_WIDTH, across / 9)), count), 1);
  const width = Math.min(across / columns - GAP, STRETCHED * 1.2);
  return { columns, width, height: Math.max(Math.min(width * SHAPE, room.height / 2.5), ROOMY_HEIGHT) };
}

interface Props {
  faces: Face[];
  /** The height, in rem, of what stands under each card. */
  below?: number;
  /** Rather than show small cards. */
  mayScroll?: boolean;
  /** An `li` for each card. */
  children: ComponentChildren;
}

/** Cards in a grid that fills the room it is given. None hides another. */
export function Tiles({ faces, below = 0, mayScroll, children }: Props) {
  const [ref, room] = useSize<HTMLDivElement>();
  const count = faces.length;
  const whole = fitted(count, room, below, faces.some(({ text }) => text.length > WORDY) ? 1.4 : 1.05);
  const scrolls = mayScroll && (whole.width < ROOMY_WIDTH || whole.height < ROOMY_HEIGHT);
  const { columns, width, height } = scrolls ? scrolling(count, room) : whole;
  return (
    <div ref={ref} class={`tiles ${scrolls ? "scrolls" : ""}`}>
      <ul
        style={{
          "--columns": columns,
          "--width": `${width}rem`,
          "--height": `${height}rem`,
          "--below": `${below}rem`,
        }}
      >
        {children}
      </ul>
    </div>
  );
}
