import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Answer } from "../net/connection";
import type { Command, View } from "../net/wire";
import type { Feed } from "../state/useTable";

/** One socket: a seat's, or the room's, which knows only what a spectator does. */
export interface Link {
  feed: Feed;
  send(command: Command): Promise<Answer>;
}

/** Someone who plays on this device. All of it but `send` may be shown to the room. */
export interface Sharer {
  player: number;
  seat: number;
  name: string;
  /** The game waits for them. That never depends on what they hold. */
  awaited: boolean;
  send: Link["send"];
}

export interface Device {
  /** In order of seat. Empty unless the device is shared. */
  sharers: Sharer[];
  /** Whose cards are on show. Null under the cover, and between games. */
  holder: Sharer | null;
  handTo(sharer: Sharer | null): void;
  /** Sets which of this browser's seats play here. */
  share(players: number[]): void;
}

export const DeviceContext = createContext<Device | null>(null);

export function useDevice(): Device {
  return useContext(DeviceContext) as Device;
}

/** The view by which to call for attention. Under the cover, the game calls for anyone at the device. */
export function useCalling(view: View): View {
  const called = useDevice().sharers.find(({ awaited }) => awaited);
  return called && view.seat === null ? { ...view, seat: called.seat, awaited: [called.seat] } : view;
}
