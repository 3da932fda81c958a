import { translate } from "../../i18n";
import { recordAnalysis } from "../../progress/results";
import type { Analysis, TextData } from "../../protocol.gen";
import type { SessionStore } from "../../session/store";

const asked = new WeakMap<SessionStore, Promise<Analysis>>();

/** Fetches a game's analysis once, for both the ending and the review, and adds it to the player's record. */
export function analysisOf(session: SessionStore): Promise<Analysis> {
  const request = asked.get(session) ?? session.link.analysis();
  asked.set(session, request);
  const seat = session.state.peek().update?.players.findIndex(({ mine }) => mine) ?? -1;
  request.then(
    (found) => recordAnalysis(session.link.id, found, seat),
    () => asked.delete(session),
  );
  return request;
}

/** Returns the sentences of a mistake's reason. The first says what to do instead. */
export const sentencesOf = ({ values }: TextData) =>
  (values.parts as TextData[]).map((part) => translate(part));
