/** Shows every seat's score and last turn, and in a large window the other taverns too. */

import { Portrait } from "../art/people";
import { has, t } from "../i18n";
import { Amount } from "../parts/Bonus";
import { Icon } from "../parts/Icon";
import { Miniature } from "../parts/Rooms";
import { Marker, useNames } from "../parts/Seat";
import { spotProps } from "../parts/spots";
import { roomy } from "../parts/window";
import type { GameEvent, PlayerInfo, Position } from "../protocol.gen";
import { useLog, useScene } from "../session/hooks";
import { lastDraws, lastTurn } from "../session/logQueries";
import { type Scene, turnOf } from "../session/scene";
import { useSet } from "../words/describedSet";
import { recapText, signed } from "../words/recaps";
import { stockText } from "../words/stock";
import { Clock, StatusMark, useStatusText } from "./early/SeatStatus";
import { inspect } from "./Inspection";

function statusOf({ person, bot, resigned, connected, mine }: PlayerInfo, online: boolean): string {
  if (!person) return has(`level.${bot}`) ? t(`level.${bot}`) : "";
  if (bot) return t(resigned ? "resigned" : "seat.left_to_bot");
  return online && !connected && !mine ? t("seat.away") : "";
}

/**
 * Returns a seat's last turn, or null during its turn, when the recap would be mistaken for the current
 * one.
 */
const recapOf = (log: GameEvent[][], view: Position, seat: number) =>
  turnOf(view, seat) ? null : lastTurn(log, seat);

const moverOf = ({ isEarly, live, view }: Scene) => (isEarly ? live.to_move : view.to_move);

function Score({ seat }: { seat: number }) {
  const { score } = useScene().view.seats[seat];
  return (
    <b key={score} class="points pop" {...spotProps(`score:${seat}`)}>
      {score}
    </b>
  );
}

function Rival({ seat }: { seat: number }) {
  const set = useSet();
  const scene = useScene();
  const { view, live } = scene;
  const log = useLog();
  const name = useNames()[seat];
  const { thalers, beer } = view.seats[seat];
  const { person, bot } = live.players[seat];
  const status = statusOf(live.players[seat], live.online);
  const progress = useStatusText(seat);
  const isToMove = moverOf(scene) === seat;
  const showsTavern = roomy.value && seat !== live.home_seat;
  const recap = recapOf(log, view, seat);
  const recapLabel = recap && t("seat.last_turn", { recap: recapText(set, recap) });
  return (
    <button
      type="button"
      class={`rival seat-${seat} ${isToMove ? "to-move" : ""} ${showsTavern ? "with-tavern" : ""}`}
      data-seat={seat}
      title={[!person && status, recapLabel ?? t("seat.look")].filter(Boolean).join(". ")}
      aria-current={isToMove}
      onClick={() => inspect(seat, name)}
    >
      <span class="unseen">
        {[name, stockText(scene, seat), status, progress, recapLabel].filter(Boolean).join(". ")}
      </span>
      <span class="face" aria-hidden="true">
        <Marker seat={seat} />
        <span class="who">
          {!person && has(`level.${bot}`) && <Portrait who={bot ?? ""} />}
          <b>{name}</b>
          {view.first_player === seat && <Icon name="first" />}
          {person && <small>{status}</small>}
        </span>
        <Amount of="thalers" n={thalers} />
        <Amount of="beer" n={beer} />
        <Score seat={seat} />
        <span class="doing">
          <Clock seat={seat} />
          <StatusMark seat={seat} />
          {recap && (
            <span key={recapLabel} class="recap">
              {recapText(set, recap)}
            </span>
          )}
        </span>
        {showsTavern && <Miniature seat={view.seats[seat]} draws={lastDraws(log, seat)} />}
      </span>
    </button>
  );
}

export function Rivals() {
  const { seats } = useScene().view;
  return (
    <section class="pane rivals" aria-label={t("tab.rivals")} style={{ "--rivals": seats.length - 1 }}>
      {seats.map((_, seat) => (
        <Rival key={seat} seat={seat} />
      ))}
    </section>
  );
}

/** The scores in the header of a phone, which has no room for the list of rivals. */
export function Standings() {
  const scene = useScene();
  const { view } = scene;
  const log = useLog();
  return (
    <div class="standings">
      {useNames().map((name, seat) => {
        const recap = recapOf(log, view, seat);
        return (
          <button
            key={seat}
            type="button"
            class={`standing seat-${seat} ${moverOf(scene) === seat ? "to-move" : ""}`}
            onClick={() => inspect(seat, name)}
          >
            <span class="unseen">{`${name}: ${t("points", { n: view.seats[seat].score })}`}</span>
            <span class="face" aria-hidden="true">
              <Marker seat={seat} />
              <Score seat={seat} />
              <StatusMark seat={seat} brief />
              {recap && <small class="recap">{signed(recap.points)}</small>}
            </span>
          </button>
        );
      })}
    </div>
  );
}
