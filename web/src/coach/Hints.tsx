import { t, worded } from "../i18n";
import { closeDialog } from "../parts/Dialog";
import { Awaiting, useRequest } from "../parts/fetched";
import type { Move } from "../protocol.gen";
import { useSession } from "../session/hooks";
import { lineText } from "../words/moves";

export function Hints() {
  const session = useSession();
  const request = useRequest(() => session.link.hints());
  const { found } = request;
  if (!found) return <Awaiting request={request} text={t("hint.thinking")} />;
  // A line stops short of `end`, so that the player sees what it did.
  const take = (line: Move[]) => {
    const moves = line.length > 1 ? line.filter(({ verb }) => verb !== "end") : line;
    closeDialog();
    session.act({ kind: "steps", moves: moves.map(({ text }) => text) }, found.version);
  };
  return (
    <ol class="hints">
      {found.hints.map(({ moves, points, reason }, place) => (
        <li key={place}>
          <b class="figure">{t("hint.points", { points })}</b>
          {place > 0 && (
            <span class="quiet"> · {t("hint.behind", { points: found.hints[0].points - points })}</span>
          )}
          <p>
            <b>{lineText(moves)}</b>
          </p>
          <p>{worded(reason)}</p>
          <button type="button" class={place ? "plain" : "main"} onClick={() => take(moves)}>
            {t("hint.take")}
          </button>
        </li>
      ))}
    </ol>
  );
}
