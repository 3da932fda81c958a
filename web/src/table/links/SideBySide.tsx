/** Compares a finished game from a link with the sender's game, round by round. */

import "../../styles/links.css";
import { t } from "../../i18n";
import { Loading, useRequest } from "../../parts/requests";
import type { ComparedRound, Move } from "../../protocol.gen";
import { useSession } from "../../session/hooks";
import { sideBySide } from "../../transport/links";
import { type DescribedSet, useSet } from "../../words/describedSet";
import { cardName, withCounts } from "../../words/names";
import { marksText } from "../../words/scoreMarks";

function purchaseNames(set: DescribedSet, move: Move): string[] {
  if (move.verb === "nobles") return Array(move.number).fill(cardName(set, "noble"));
  if (move.verb === "upgrade") return [t("beat.upgrade", { area: t(`area.${move.area}`) })];
  return move.verb === "buy" || move.verb === "recruit" ? [cardName(set, move.card)] : [];
}

function Round({ shown, other }: { shown: ComparedRound; other: ComparedRound }) {
  const set = useSet();
  return (
    <td>
      <div class={shown.score > other.score ? "ahead" : ""}>
        <b>{shown.score}</b>
        <span>{withCounts(shown.bought.flatMap((move) => purchaseNames(set, move)))}</span>
      </div>
    </td>
  );
}

export function SideBySide() {
  const { link } = useSession();
  const request = useRequest(() => sideBySide(link));
  if (!request.found) return <Loading request={request} />;
  const { own, sender, replay } = request.found;
  const [ownName, name] = [own.name ?? t("seat.host"), sender.name ?? t("beat.friend")];
  const lead = own.score - sender.score;
  const outcome = lead > 0 ? "won" : lead < 0 ? "lost" : "tied";
  return (
    <section class="side-by-side">
      <h3>{t(`beat.${outcome}`, { name, n: Math.abs(lead), own: own.score, other: sender.score })}</h3>
      <table>
        <caption class="quiet">{t("beat.caption")}</caption>
        <thead>
          <tr>
            <th scope="col">{t("beat.round")}</th>
            <th scope="col">{ownName}</th>
            <th scope="col">{name}</th>
          </tr>
        </thead>
        <tbody>
          {own.rounds.map((round, index) => (
            <tr key={round.round}>
              <th scope="row">{round.round}</th>
              <Round shown={round} other={sender.rounds[index]} />
              <Round shown={sender.rounds[index]} other={round} />
            </tr>
          ))}
        </tbody>
      </table>
      {own.marks.length > 0 && <p class="quiet">{marksText(ownName, own.marks)}</p>}
      {sender.marks.length > 0 && <p class="quiet">{marksText(name, sender.marks)}</p>}
      <a class="button plain" data-do="their-game" href={`#/replay/${replay}`}>
        {t("beat.their_game")}
      </a>
    </section>
  );
}
