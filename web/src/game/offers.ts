/** How something that can be bought looks and acts. */

import { capital, t, worded } from "../i18n";
import { ask } from "../parts/Dialog";
import { moveText } from "../words";
import { send } from "./connection";
import { legalLike, scene } from "./state";

export function offer(move: string, tip: string[], style = "") {
  const { aids } = scene();
  const ways = legalLike(move);
  const among = (moves: string[] = []) =>
    moves.some((other) => other === move || other.startsWith(`${move} `));
  const soon = !ways.length && among(aids.forecast?.affordable);
  const treated = !ways.length && !soon && among(aids.forecast?.with_schnapps);
  const reason = aids.reasons?.[move];
  const notes = [
    ...(soon ? [t("offer.soon")] : []),
    ...(treated ? [t("offer.with_schnapps")] : []),
    ...(reason && !soon && !ways.length ? [t("offer.not_now", { reason: worded(reason) })] : []),
  ];
  const priced = (way: string) => t("offer.way", { move: moveText(way), cost: aids.prices?.[way] ?? 0 });
  // Returning cards is a loss, so it is never done by a single click.
  const choose = () =>
    ask(
      tip[0],
      tip.slice(2),
      ways.map((way) => [priced(way), () => send([way])]),
    );
  return {
    tip: [tip[0], ...notes, ...tip.slice(1)],
    label: ways.length ? moveText(move) : capital(tip[0]),
    lit: ways.length > 0,
    class: `${style} ${soon ? "soon" : ""} ${treated ? "treated" : ""}`,
    data: { move },
    act: ways.length ? () => (ways.every((way) => way === move) ? send(ways) : choose()) : undefined,
  };
}
