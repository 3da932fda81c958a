/** What a player can settle ahead, so that the table need not wait. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { openDialog } from "../parts/Dialog";
import { Die } from "../parts/Die";
import { moveText } from "../words";
import { leaveOrders, post } from "./connection";
import { live, nameOf, page, printed, sketching } from "./state";

const FACES = [6, 5, 4, 3, 2, 1];

export const showOrders = () => openDialog(t("orders"), () => <Orders />);

function Orders() {
  const ahead = page().ahead;
  if (!ahead) return null;
  const { draft, faces, answers } = ahead.orders;
  const order = [...new Set([...faces, ...FACES])];
  return (
    <>
      <p class="quiet">{t("orders.about")}</p>
      <fieldset>
        <legend>{t("orders.draft")}</legend>
        {(["ask", "faces", "bot"] as const).map((way) => (
          <label key={way} class="option">
            <input
              type="radio"
              name="draft"
              value={way}
              checked={draft === way}
              onChange={() => leaveOrders({ draft: way, faces: order })}
            />
            {t(`orders.draft.${way}`)}
          </label>
        ))}
        {draft === "faces" && (
          <div class="row hand">
            {order.map((face) => (
              <button
                key={face}
                type="button"
                class="piece in-hand"
                aria-label={t("orders.face_first", { face })}
                onClick={() => leaveOrders({ faces: [...new Set([face, ...order])] })}
              >
                <Die face={face} />
              </button>
            ))}
          </div>
        )}
      </fieldset>
      {ahead.questions.map(({ round, phase, moves }) => {
        const answering = (a: (typeof answers)[number]) =>
          a.round === round && a.phase === phase && moves.includes(a.move);
        const rest = answers.filter((a) => !answering(a) && a.round >= live().view.round);
        return (
          <label key={`${round} ${moves}`} class="row spread">
            {t(`orders.${phase}`, { n: round })}
            <select
              value={answers.find(answering)?.move ?? ""}
              onChange={({ currentTarget: { value } }) =>
                leaveOrders({ answers: value ? [...rest, { round, phase, move: value }] : rest })
              }
            >
              <option value="">{t("orders.draft.ask")}</option>
              {moves.map((move) => (
                <option key={move} value={move}>
                  {moveText(move)}
                </option>
              ))}
            </select>
          </label>
        );
      })}
    </>
  );
}

async function planAhead(): Promise<void> {
  const round = live().view.round;
  if (page().ahead?.sketch || (await leaveOrders({ plan: [], plan_round: round }))) sketching.value = true;
}

/** Seconds since the table last changed, which the server's figure for an absence does not count. */
function useSecondsSince(change: unknown): number {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const start = Date.now();
    setSeconds(0);
    const timer = setInterval(() => setSeconds((Date.now() - start) / 1000), 1000);
    return () => clearInterval(timer);
  }, [change]);
  return seconds;
}

export function Waiting() {
  const { ahead, host, away, chairs } = page();
  const waitingFor = live().to_move;
  const waited = useSecondsSince(live());
  const leftToBot = chairs.findIndex((chair) => chair.mine && chair.bot);
  const left = Math.ceil(printed().away_seconds - (away ?? 0) - waited);
  return (
    <div class="row">
      {(ahead?.can_sketch || ahead?.sketch) && (
        <button type="button" class="main" data-do="plan-ahead" onClick={planAhead}>
          {t("orders.plan")}
        </button>
      )}
      {ahead && (
        <button type="button" class="plain" data-do="orders" onClick={showOrders}>
          {t("orders")}
        </button>
      )}
      {leftToBot >= 0 && (
        <button
          type="button"
          class="main"
          data-do="take-back"
          onClick={() => post("/seats", { seat: leftToBot, to: "person" })}
        >
          {t("seat.take_back")}
        </button>
      )}
      {host && away !== null && waitingFor !== null && !chairs[waitingFor].mine && (
        <button
          type="button"
          class="plain"
          data-do="replace"
          disabled={left > 0}
          onClick={() => post("/seats", { seat: waitingFor, to: "bot" })}
        >
          {t("seat.replace", { name: nameOf(waitingFor), left: Math.max(left, 0) })}
        </button>
      )}
    </div>
  );
}
