import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { complain } from "./notice";

/** A part of the page that is fetched when it is first shown. */
export function lazy<P extends object>(load: () => Promise<FunctionComponent<P>>): FunctionComponent<P> {
  return (props) => {
    const [Loaded, setLoaded] = useState<FunctionComponent<P> | null>(null);
    useEffect(() => {
      load().then(
        (part) => setLoaded(() => part),
        () => complain(t("error.offline")),
      );
    }, []);
    return Loaded && <Loaded {...props} />;
  };
}
