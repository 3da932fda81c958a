import { t } from "../i18n";
import { Amount } from "../parts/Bonus";
import { Icon } from "../parts/Icon";
import { Marker, useNames } from "../parts/Seat";
import type { Sitter } from "../protocol.gen";
import { useScene } from "../session/hooks";
import { stockText } from "../words/stock";
import { inspect } from "./Inspection";

function statusOf({ person, bot, connected, mine }: Sitter, online: boolean): string {
  if (!person) return "";
  if (bot) return t("seat.left_to_bot");
  return online ? t(connected || mine ? "seat.connected" : "seat.away") : "";
}

function Rival({ seat }: { seat: number }) {
  const scene = useScene();
  const { view, page } = scene;
  const name = useNames()[seat];
  const { thalers, beer, score } = view.seats[seat];
  const status = statusOf(page.sitters[seat], page.online);
  return (
    <button
      type="button"
      class={`rival ${view.to_move === seat ? "to-move" : ""}`}
      data-seat={seat}
      title={t("seat.look")}
      aria-current={view.to_move === seat}
      onClick={() => inspect(seat, name)}
    >
      <span class="unseen">{[name, stockText(scene, seat), status].filter(Boolean).join(". ")}</span>
      <span class="face" aria-hidden="true">
        <Marker seat={seat} />
        <span class="who">
          <b>{name}</b>
          {view.first_player === seat && <Icon name="first" />}
          <small>{status}</small>
        </span>
        <Amount of="thalers" n={thalers} />
        <Amount of="beer" n={beer} />
        <b key={score} class="points pop">
          {score}
        </b>
      </span>
    </button>
  );
}

export function Rivals() {
  return (
    <section class="pane rivals" aria-label={t("tab.rivals")}>
      {useScene().view.seats.map((_, seat) => (
        <Rival key={seat} seat={seat} />
      ))}
    </section>
  );
}
