/** The changes of seat that cannot be undone. Each asks for confirmation first. */

import { t } from "../i18n";
import { isFirstTry } from "../progress/results";
import { LEVELS } from "../protocol.gen";
import type { Scene } from "../session/scene";
import type { SessionStore } from "../session/store";
import { botLabel, seatName } from "../words/names";
import { type Choice, confirmCommand } from "./confirming";

type Live = Scene["live"];

const forfeit = ({ link }: SessionStore, live: Live) => [
  ...(isFirstTry(link.id, live) ? [t("daily.forfeit")] : []),
  ...(live.goal?.marks.length === 0 ? [t("challenge.forfeit")] : []),
];

const othersPlay = ({ players }: Live, seat: number) =>
  players.some(({ bot }, other) => other !== seat && !bot);

const isLastOpenSeat = ({ players }: Live, seat: number) =>
  players.every(({ open }, other) => open === (other === seat));

/** Returns the warnings for handing the last seat that a person plays to a bot. */
function botsFinish({ players }: Live): string[] {
  const watching = players.flatMap(({ person, bot, resigned, connected, mine }, seat) =>
    person && bot && !resigned && connected && !mine
      ? t("seat.bot_still", { name: seatName(players, seat) })
      : [],
  );
  return [...watching, t("seat.bot_sure_alone")];
}

export function leaveToBot(session: SessionStore, { live }: Scene, seat: number): void {
  const name = seatName(live.players, seat);
  const warnings = othersPlay(live, seat) ? [t("seat.bot_sure", { name })] : botsFinish(live);
  const choice: Choice = [t("seat.to_bot"), { do: "seat", seat, to: "bot" }];
  confirmCommand(live, t("seat.leave"), [...warnings, ...forfeit(session, live)], [choice]);
}

export function resign(session: SessionStore, { live }: Scene, seat: number): void {
  const lines = [
    t("resign.sure", { name: seatName(live.players, seat) }),
    ...(othersPlay(live, seat) ? [] : botsFinish(live)),
    ...forfeit(session, live),
  ];
  confirmCommand(live, t("resign"), lines, [[t("resign"), { do: "resign", seat }]]);
}

export function openSeat(session: SessionStore, { live }: Scene, seat: number): void {
  const name = seatName(live.players, seat);
  const lines = [
    t("seat.open_sure", { name }),
    ...(live.seat_options[seat].is_guests ? [t("seat.new_invitation")] : []),
    ...forfeit(session, live),
  ];
  confirmCommand(live, t("lobby.free"), lines, [[t("lobby.free"), { do: "seat", seat, to: "open" }]]);
}

/** Returns the warnings for filling or removing a seat in the waiting room. */
function beforeClosing(live: Live, seat: number): string[] {
  const { asked } = live.players[seat];
  return [
    ...(asked && !asked.declined ? [t("rematch.unanswered", { name: seatName(live.players, seat) })] : []),
    ...(isLastOpenSeat(live, seat) ? [t("lobby.fill_starts")] : []),
  ];
}

export function seatABot({ live }: Scene, seat: number): void {
  const choices = LEVELS.map((level): Choice => [botLabel(level), { do: "seat", seat, to: "bot", level }]);
  const title = t(live.players[seat].open ? "lobby.fill" : "lobby.other_bot");
  confirmCommand(live, title, beforeClosing(live, seat), choices);
}

/** Removes a seat. It asks first only if that starts the game, or leaves somebody out. */
export function removeSeat(session: SessionStore, { live }: Scene, seat: number): void {
  const [label, warnings] = [t("lobby.remove"), beforeClosing(live, seat)];
  if (warnings.length) confirmCommand(live, label, warnings, [[label, { do: "remove_seat", seat }]]);
  else session.sendCommand({ do: "remove_seat", seat, seen: live.stamp });
}

export function leaveLobby({ live }: Scene): void {
  confirmCommand(live, t("lobby.leave"), [t("lobby.leave_sure")], [[t("lobby.leave"), { do: "leave" }]]);
}
