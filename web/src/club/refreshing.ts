import { useEffect, useState } from "preact/hooks";
import { type Request, useRequest } from "../parts/requests";

const REFRESH_MS = 4000;

/** Fetches now, and again every few seconds while the page is on screen. The function fetches at once. */
export function useRefreshed<T>(fetch: () => Promise<T>): [Request<T>, () => void] {
  const [count, setCount] = useState(0);
  const refresh = () => setCount((before) => before + 1);
  const request = useRequest(fetch, count);
  const hasSettled = request.found !== null || request.failure !== null;
  useEffect(() => {
    const timer = hasSettled ? setInterval(() => document.hidden || refresh(), REFRESH_MS) : undefined;
    return () => clearInterval(timer);
  }, [hasSettled]);
  return [request, refresh];
}
