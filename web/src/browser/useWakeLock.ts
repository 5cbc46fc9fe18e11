import { useEffect } from "preact/hooks";

export function useWakeLock(playing: boolean): void {
  useEffect(() => {
    if (!playing || !("wakeLock" in navigator)) return;
    const done = new AbortController();
    let lock: Promise<WakeLockSentinel | undefined> | null = null;
    const forget = (): undefined => {
      lock = null;
    };
    const keepAwake = () => {
      if (document.hidden) return;
      lock ??= navigator.wakeLock.request("screen").then((held) => {
        held.addEventListener("release", forget);
        return held;
      }, forget);
    };
    keepAwake();
    // The lock is dropped whenever the tab is hidden, and WebKit grants it only just after a tap.
    for (const type of ["visibilitychange", "click"])
      document.addEventListener(type, keepAwake, { signal: done.signal, capture: true });
    return () => {
      done.abort();
      lock?.then((held) => held?.release());
    };
  }, [playing]);
}
