import type { ComponentChildren } from "preact";
import { transport } from "../transport";
import { describedSet, SetContext } from "../words/describedSet";
import { Loading, useRequest } from "./requests";

/** Loads the shipped component set, and then draws its children with it. */
export function ShippedSet({ children }: { children: ComponentChildren }) {
  const request = useRequest(() => transport.shippedSet().then(describedSet));
  if (!request.found) return <Loading request={request} />;
  return <SetContext.Provider value={request.found}>{children}</SetContext.Provider>;
}
