import { useRequest } from "../parts/requests";
import { useScene, useSession } from "../session/hooks";
import { IS_SITE } from "../transport/connection";
import { clubOfGame } from "./routes";

/** Returns the id of the club whose game is on screen, if the player is its member, with a seat or without. */
export function useOwnClub(): string | null {
  const { id } = useSession().link;
  const { online, club } = useScene().live;
  const { found } = useRequest(async () => (online && !IS_SITE ? clubOfGame(id) : null), id);
  return found ? found.club : club;
}
