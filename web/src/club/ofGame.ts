import { useRequest } from "../parts/requests";
import { useScene, useSession } from "../session/hooks";
import { IS_SITE } from "../transport/connection";
import { clubOfGame } from "./routes";

/**
 * Returns the id of the club whose game is on screen, if the player is its member, with a seat or without.
 * It is undefined until the server has answered.
 */
export function useOwnClub(): string | null | undefined {
  const { id } = useSession().link;
  const { online } = useScene().live;
  const ask = async () => (online && !IS_SITE ? clubOfGame(id) : { club: null });
  const { found, failure } = useRequest(ask, id);
  return failure ? null : found?.club;
}
