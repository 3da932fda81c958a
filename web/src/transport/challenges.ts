/** The requests for challenges. They are loaded with the screens that make them. */

import "../i18n/challengeTexts";
import type { ChallengeInfo, NewChallenge, NewOwnChallenge, OwnChallenge, Ticket } from "../protocol.gen";
import { call } from ".";
import type { TableLink } from "./types";

export const listChallenges = () => call<ChallengeInfo[]>("/_/challenges");
export const openChallenge = (body: NewChallenge) => call<Ticket>("/_/challenges", { body });
export const checkOwnChallenge = (body: Blob) => call<OwnChallenge>("/_/challenges/check", { body });
export const openOwnChallenge = (body: NewOwnChallenge) => call<Ticket>("/_/challenges/own", { body });
export const tryAgain = ({ id, token }: TableLink) =>
  call<Ticket>(`/_/games/${id}/challenge`, { token, method: "POST" });
