/**
 * Hooks for the requests that a screen makes when it appears. A failed request is shown, and can be
 * retried.
 */

import { useEffect, useState } from "preact/hooks";
import { capital, t } from "../i18n";
import { showErrorWithRetry } from "./toast";

export interface Request<T> {
  found: T | null;
  /** The last reply that arrived, even if it was for an earlier key. */
  latest: T | null;
  failure: Error | null;
  retry: () => void;
}

/** Makes the request, and again when `key` changes. */
export function useRequest<T>(fetch: () => Promise<T>, key?: unknown): Request<T> {
  const [reply, setReply] = useState<{ key: unknown; found: T } | null>(null);
  const [failure, setFailure] = useState<Error | null>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    setFailure(null);
    fetch().then(
      (found) => wanted && setReply({ key, found }),
      (refusal) => wanted && setFailure(refusal),
    );
    return () => {
      wanted = false;
    };
  }, [key, tries]);
  const found = reply && reply.key === key ? reply.found : null;
  return {
    found,
    latest: reply ? reply.found : null,
    failure,
    retry: () => setTries((before) => before + 1),
  };
}

/** Like `useRequest`, but shows a failure as a toast. It is for a screen that works without the reply. */
export function useFetched<T>(fetch: () => Promise<T>, key?: unknown): Request<T> {
  const request = useRequest(fetch, key);
  const { failure, retry } = request;
  useEffect(() => {
    if (failure) showErrorWithRetry(failure, retry);
  }, [failure]);
  return request;
}

interface LoadingProps {
  request: Pick<Request<unknown>, "failure" | "retry">;
  text?: string;
}

/** Shows `text` while a request is pending, or its error with a button to retry. */
export function Loading({ request, text = t("loading") }: LoadingProps) {
  if (!request.failure) return <p role="status">{text}</p>;
  return (
    <div class="row" role="alert">
      <span class="warning">{capital(request.failure.message)}</span>
      <button type="button" class="main" data-do="ask-again" onClick={request.retry}>
        {t("retry")}
      </button>
    </div>
  );
}
