/** Works out the address under which a link reaches other people. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { ServerAddress } from "../protocol.gen";
import { transport } from "../transport";
import { addressOf, IS_SITE, reachable } from "../transport/connection";

const CHECK_AGAIN_MS = 3000;
const NO_SERVER: ServerAddress = { url: null, is_tunnel: false, failure: null };

export interface PublicLink {
  url: string;
  /** `local` links work only on this computer. A `tunnel`'s last until its server stops. */
  reach: "public" | "tunnel" | "local" | "tunnel_opening";
  /** Why the tunnel has not opened. */
  failure?: string | null;
}

const tunnelsAsked = signal(0);

/** Has the server open a tunnel, which only its owner may do. */
export async function openTunnel(): Promise<void> {
  await transport.keys.share();
  tunnelsAsked.value++;
}

const isOnThisMachine = () => ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** Follows the server's address, which changes when its tunnel or the server itself is restarted. */
function useServerAddress(): ServerAddress | null {
  const [address, setAddress] = useState(IS_SITE ? NO_SERVER : null);
  const mayChange = !IS_SITE && (address === null || address.is_tunnel);
  useEffect(() => {
    const check = () => void transport.address().then(setAddress, () => {});
    if (!IS_SITE) check();
    const timer = mayChange ? setInterval(check, CHECK_AGAIN_MS) : undefined;
    return () => clearInterval(timer);
  }, [mayChange, reachable.value, tunnelsAsked.value]);
  return address;
}

/** Returns the link to a path of the page, or null until the server has said where it can be reached. */
export function usePublicLink(path: string): PublicLink | null {
  const server = useServerAddress();
  const own = addressOf(`/#/${path}`);
  if (!server) return null;
  if (server.is_tunnel)
    return server.url
      ? { url: `${server.url}/#/${path}`, reach: "tunnel" }
      : { url: own, reach: "tunnel_opening", failure: server.failure };
  if (!isOnThisMachine()) return { url: own, reach: "public" };
  return server.url ? { url: `${server.url}/#/${path}`, reach: "public" } : { url: own, reach: "local" };
}
