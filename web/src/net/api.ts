import { useEffect, useState } from "preact/hooks";
import { inLanguage, t } from "../i18n/text";
import type { Problem, Settings } from "./wire";

const TOO_LARGE = 413;

/** The server's own no, as opposed to its silence. Asking again would change nothing. */
export class Refusal extends Error {}

async function call<T>(path: string, init?: RequestInit): Promise<T> {
  const response = await fetch(inLanguage(`/api/${path}`), init).catch(() => null);
  const body: unknown = await response?.json().catch(() => null);
  if (response?.ok && body) return body as T;
  // A proxy's own refusal has no reason in it.
  const plain = response?.status === TOO_LARGE ? t("message-too-large") : t("server-unreachable");
  const Failure = body && response && [400, 403, 404].includes(response.status) ? Refusal : Error;
  throw new Failure((body as Problem | null)?.reason ?? plain);
}

/** Fails with an Error whose message is the line to show. */
export function post<T>(path: string, body: object): Promise<T> {
  const headers = { "Content-Type": "application/json" };
  return call(path, { method: "POST", headers, body: body instanceof Blob ? body : JSON.stringify(body) });
}

export function get<T>(path: string): Promise<T> {
  return call(path);
}

/** The query that names a table's packs and edition. */
export function boxQuery({ packs, rules }: Pick<Settings, "packs" | "rules">): string {
  const edition = rules.edition ? [["edition", rules.edition]] : [];
  return new URLSearchParams([...packs.map((pack) => ["pack", pack]), ...edition]).toString();
}

interface Fetched<T> {
  data?: T;
  trouble?: string;
}

/** Keeps the last answer while the next is on its way. A null path asks nothing. */
export function useGet<T>(path: string | null, version?: unknown): Fetched<T> {
  const [fetched, setFetched] = useState<Fetched<T>>({});
  useEffect(() => {
    if (path === null) return setFetched({});
    let wanted = true;
    get<T>(path).then(
      (data) => wanted && setFetched({ data }),
      (error: Error) => wanted && setFetched({ trouble: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [path, version]);
  return fetched;
}
