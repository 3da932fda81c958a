import { signal } from "@preact/signals";
import { language, t } from "./i18n";
import { tokens } from "./kept";
import type { Ticket } from "./types";

/** Status 0 means that the server was not reached. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly code = "",
  ) {
    super(message);
  }
}

export async function request(
  path: string,
  body?: unknown,
  token?: string,
  method?: string,
): Promise<Response> {
  let response: Response;
  try {
    response = await fetch(path, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: { "accept-language": language.value, ...(token ? { authorization: `Bearer ${token}` } : {}) },
      body: body instanceof Blob || body === undefined ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(path.endsWith("/analysis") ? 600_000 : 20_000),
    });
  } catch {
    throw new Refused(0, t("error.offline"));
  }
  if (response.ok) return response;
  const error = await response.json().catch(() => ({}));
  throw new Refused(
    response.status,
    error.detail ?? t("error.server", { status: response.status }),
    error._code,
  );
}

export const call = async <T>(path: string, body?: unknown, token?: string): Promise<T> =>
  (await request(path, body, token)).json();

export const notice = signal<{ text: string; action?: [label: string, run: () => void] } | null>(null);

export function complain(error: unknown): void {
  const text = error instanceof Error ? error.message : String(error);
  notice.value = { text: text.charAt(0).toUpperCase() + text.slice(1) };
}

export function go(path: string): void {
  location.hash = `#/${path}`;
}

export function sitDown({ id, token }: Ticket): void {
  tokens.update((old) => ({ ...old, [id]: token }));
  go(`game/${id}`);
}

export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export function downloadGame(id: string): void {
  request(`/api/games/${id}/record`, undefined, tokens.signal.value[id])
    .then(async (response) => download(`karczma-${id.slice(0, 6)}.json`, await response.blob()))
    .catch(complain);
}
