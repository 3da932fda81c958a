import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../transport/types";
import { type Request, useRequest } from "./requests";

const REFRESH_MS = 3000;

/** Says whether asking again would only be refused again. */
export const isFinal = (failure: Error | null): failure is Refusal =>
  failure instanceof Refusal && !failure.isTemporary;

/**
 * Fetches now, and again every few seconds while the page is on screen, until a refusal is final. The
 * function fetches at once.
 */
export function useRefreshed<T>(fetch: () => Promise<T>): [Request<T>, () => void] {
  const [count, setCount] = useState(0);
  const refresh = () => setCount((before) => before + 1);
  const request = useRequest(fetch, count);
  const repeats = request.failure ? !isFinal(request.failure) : request.found !== null;
  useEffect(() => {
    const timer = repeats ? setInterval(() => document.hidden || refresh(), REFRESH_MS) : undefined;
    return () => clearInterval(timer);
  }, [repeats]);
  return [request, refresh];
}
