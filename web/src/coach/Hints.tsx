import { t, worded } from "../i18n";
import { closeDialog } from "../parts/Dialog";
import { Awaiting, useRequest } from "../parts/fetched";
import type { Hint, Move } from "../protocol.gen";
import { useSession } from "../session/hooks";
import { lineText } from "../words/moves";

/** Another way to play a turn is told by how it differs from the first. */
function Line({ hint: { moves, added, omitted } }: { hint: Hint }) {
  if (moves.length === 1 || !(added.length || omitted.length))
    return (
      <p>
        <b>{lineText(moves)}</b>
      </p>
    );
  return (
    <>
      <p class="quiet">{t("hint.like_the_first")}</p>
      {added.length > 0 && (
        <p>
          {t("hint.added")} <b>{lineText(added)}</b>
        </p>
      )}
      {omitted.length > 0 && (
        <p>
          {t("hint.omitted")} {lineText(omitted)}
        </p>
      )}
    </>
  );
}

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
    <>
      <ol class="hints">
        {found.hints.map((hint, place) => (
          <li key={place}>
            <b class="figure">
              {place + 1}. {t("hint.score", { score: hint.score })}
            </b>
            <span class="quiet"> · {t("hint.lead", { lead: hint.lead })}</span>
            <Line hint={hint} />
            {worded(hint.reason) && <p>{worded(hint.reason)}</p>}
            <button type="button" class={place ? "plain" : "main"} onClick={() => take(hint.moves)}>
              {t("hint.take")}
            </button>
          </li>
        ))}
      </ol>
      <p class="quiet">{t("hint.method")}</p>
    </>
  );
}
