/** The server's routes for clubs. */

import { dayOf } from "../progress/days";
import type {
  ClubCommand,
  ClubName,
  ClubOfGame,
  ClubPage,
  DailyEntry,
  InvitedClub,
  JoinClub,
  NewClaim,
  NewClub,
  Results,
  Ticket,
} from "../protocol.gen";
import { transport } from "../transport";

const ask = <T>(path: string, body?: object, method?: string) =>
  transport.askClubs<T>(path, { body, method });

export const ownClubs = () => ask<ClubName[]>("");
export const clubOfGame = (id: string) => ask<ClubOfGame>(`/of-game/${id}`);
export const foundClub = (club: NewClub) => ask<ClubName>("", club);
export const enterDaily = (entry: DailyEntry) => ask<void>("/daily", entry);

export const clubAt = (id: string) => ({
  page: () => ask<ClubPage>(`/${id}?day=${dayOf(new Date())}`),
  join: (body: JoinClub) => ask<void>(`/${id}/join`, body),
  claim: (body: NewClaim) => ask<InvitedClub>(`/${id}/claim`, body),
  send: (command: ClubCommand["command"]) => ask<void>(`/${id}/commands`, { command }),
  newGame: () => ask<Ticket>(`/${id}/games`, {}),
  takeSeat: (game: string) => ask<Ticket>(`/${id}/games/${game}/seat`, {}),
  results: (skip: number) => ask<Results>(`/${id}/results?skip=${skip}`),
  spreadsheet: () => ask<{ csv: string }>(`/${id}/spreadsheet`),
  remove: () => ask<void>(`/${id}`, undefined, "DELETE"),
});

export type ClubLink = ReturnType<typeof clubAt>;
