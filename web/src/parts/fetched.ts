import { useEffect, useState } from "preact/hooks";
import { complain } from "./notice";

/** Asks when a screen appears, or `key` changes. Null until the reply has come. */
export function useFetched<T>(fetch: () => Promise<T>, key?: unknown): T | null {
  const [found, setFound] = useState<T | null>(null);
  useEffect(() => {
    let wanted = true;
    fetch().then(
      (reply) => wanted && setFound(reply),
      (refusal) => wanted && complain(refusal),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return found;
}
