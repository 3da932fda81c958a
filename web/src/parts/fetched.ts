import { useEffect, useState } from "preact/hooks";
import { complain } from "./notice";

/** Asks when a screen appears, or `key` changes. Null until the reply has come. */
export function useFetched<T>(fetch: () => Promise<T>, key?: unknown): T | null {
  const [found, setFound] = useState<T | null>(null);
  useEffect(() => {
    fetch().then(setFound, complain);
  }, [key]);
  return found;
}
