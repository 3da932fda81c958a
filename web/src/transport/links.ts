/** The requests for links that hold a whole game. They are loaded with the screens that make them. */

import "../i18n/linkTexts";
import { t } from "../i18n";
import type {
  LinkAt,
  LinkCode,
  LinkedDay,
  NewTryToBeat,
  ScoreToBeatInfo,
  SideBySide,
  Ticket,
  Update,
} from "../protocol.gen";
import { call } from ".";
import { Refusal, type TableLink } from "./types";

const codeFrom = async ({ id, token }: TableLink, path: string, method?: string) =>
  (await call<LinkCode>(`/_/games/${id}/links/${path}`, { token, method })).code;

export const replayCode = (link: TableLink) => codeFrom(link, "replay");
export const beatMyScoreCode = (link: TableLink) => codeFrom(link, "beat");
export const positionCode = (link: TableLink, at: number) => codeFrom(link, `position/${at}`, "POST");

export const linkedDay = (code: string) =>
  call<LinkedDay>("/_/link/day", { body: { code } satisfies LinkCode });
export const scoreToBeatInfo = (code: string) =>
  call<ScoreToBeatInfo>("/_/beat/info", { body: { code } satisfies LinkCode });
export const tryToBeat = (body: NewTryToBeat) => call<Ticket>("/_/beat", { body });
export const sideBySide = ({ id, token }: TableLink) =>
  call<SideBySide>(`/_/games/${id}/side-by-side`, { token });

const absent = () => Promise.reject(new Refusal("refused", t("replay.no_table")));

/** Checks a replay's code, and returns the requests for its table. No host stores that table. */
export async function openReplay(code: string): Promise<TableLink> {
  const ask = <T>(path: string, place?: Omit<LinkAt, "code">, isSlow = false) =>
    call<T>(`/_/replay/${path}`, { body: { code, ...place }, isSlow });
  const update = await ask<Update>("update");
  return {
    id: "",
    replayCode: code,
    watch(watcher) {
      watcher.updates([update]);
      return () => {};
    },
    fetchUpdate: async () => update,
    layout: () => ask("layout"),
    fullLog: () => ask("log"),
    positions: (at, count) => ask("positions", { at, count }),
    hints: (at = update.length) => ask("hints", { at }, true),
    analysis: () => ask("analysis", undefined, true),
    analysisProgress: () => ask("analysis/progress", undefined, true),
    playFrom: (at) => ask("again", { at }),
    record: () => call("/_/replay/record", { body: { code } }, (response) => response.blob()),
    send: absent,
    questions: absent,
    suggestion: absent,
    invitation: absent,
    checkInvitation: absent,
    join: absent,
    rematch: absent,
    remove: absent,
  };
}
