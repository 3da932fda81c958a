import { t } from "../i18n";
import { Amount } from "../parts/Bonus";
import { AreaFace } from "../parts/Card";
import { Icon } from "../parts/Icon";
import { Piece, Roving } from "../parts/Piece";
import { useNames } from "../parts/Seat";
import type { Move, TurnData } from "../protocol.gen";
import { useScene, useSession } from "../session/hooks";
import { withVerb } from "../session/scene";
import { description, set } from "../words/activeSet";
import { sideEffect } from "../words/bonuses";
import { areaLines, cardLines, standIn } from "../words/explanations";
import { moveText, upgradeText } from "../words/moves";
import { cardKind, counted, sideName } from "../words/names";
import { hasSchnapps } from "../words/stock";
import { GuestBook } from "./GuestBook";
import { diceOn, Patrons } from "./Patrons";
import { Purchase } from "./Purchase";
import { Space } from "./Space";
import { Reputation } from "./Tracks";

const AREAS_AS_DRAWN = [
  "cashbox",
  "barrel",
  "brewer",
  "monk",
  "safe",
  "storage",
  "dishwasher",
  "server",
  "table",
];

function Staff({ card, count, playable }: { card: string; count: number; playable: boolean }) {
  const session = useSession();
  const [song] = withVerb(useScene().legal, "sing").filter(() => playable && card === "bard");
  const [title, ...facts] = cardLines(card);
  return (
    <Piece
      class={`badge card-${card}`}
      tip={[`${title} × ${count}`, ...facts]}
      lit={Boolean(song)}
      label={song && moveText(song)}
      act={song && (() => session.play(song))}
    >
      <Icon name={card} />
      <span>{title}</span>
      {count > 1 && <b>×{count}</b>}
    </Piece>
  );
}

interface AreaProps {
  area: string;
  upgraded: boolean;
  turn: TurnData | null;
  playable: boolean;
}

function Area({ area, upgraded, turn, playable }: AreaProps) {
  const { turnAids } = useScene();
  const takesDice = area in description().dice_areas;
  const tip = areaLines(area, upgraded);
  const face = (
    <AreaFace area={area} upgraded={upgraded} pays={playable ? turnAids?.rates[area] : undefined} />
  );
  const dice = diceOn(turn, area);
  const served = turn !== null && !turn.free.includes(area) && !dice.length;
  const isUpgrade = (move: Move) => playable && move.verb === "upgrade" && move.area === area;
  return (
    <div class={`area ${takesDice ? "takes-dice" : ""}`}>
      {takesDice ? (
        <Space space={area} tip={tip} dice={dice} served={served} playable={playable}>
          {face}
        </Space>
      ) : (
        <Piece tip={tip}>{face}</Piece>
      )}
      {!upgraded && (
        <Purchase is={isUpgrade} tip={[upgradeText(area), ...tip.slice(1)]} class="price upgrade">
          <Icon name="upgrade" />
          <Amount of="thalers" n={set().areas[area].cost} />
        </Purchase>
      )}
    </div>
  );
}

function Entertainer({ side, playable }: { side: string; playable: boolean }) {
  return (
    <Purchase
      is={(move) => playable && move.verb === "treat" && move.side === side}
      tip={[sideName(side), sideEffect(side), ...standIn(`sides.${side}`)]}
      class="price"
    >
      <Icon name={side} />
      {sideName(side)}
      <Amount of="schnapps" n={set().sides[side].cost} />
    </Purchase>
  );
}

/** `playable` is false for a tavern that is only being looked at. */
export function Tavern({ seat, playable }: { seat: number; playable: boolean }) {
  const { view, layout, turnAids } = useScene();
  const { laid_out, upgraded, sides } = view.seats[seat];
  const turn = view.to_move === seat ? view.turn : null;
  const patrons = counted(laid_out.filter((card) => cardKind(card) !== "staff"));
  const staff = counted(laid_out.filter((card) => cardKind(card) === "staff"));
  return (
    <section class={`tavern seat-${seat}`} aria-label={t("tavern.of", { name: useNames()[seat] })}>
      <div class="room">
        <Roving class="tables" label={t("tavern.tables")}>
          {patrons.map(([card, count]) => (
            <Patrons
              key={`${view.round} ${card}`}
              card={card}
              count={count}
              turn={turn}
              playable={playable}
            />
          ))}
          {!laid_out.length && <p class="quiet">{t("tavern.empty")}</p>}
        </Roving>
        <Roving class="staff" label={t("tavern.staff")}>
          {staff.map(([card, count]) => (
            <Staff key={card} card={card} count={count} playable={playable} />
          ))}
        </Roving>
      </div>
      <Roving class="areas" label={t("tavern.areas")}>
        {AREAS_AS_DRAWN.map((area) => (
          <Area key={area} area={area} upgraded={upgraded.includes(area)} turn={turn} playable={playable} />
        ))}
      </Roving>
      {hasSchnapps(layout) && (
        <div class="bar">
          <Reputation seat={seat} planned={playable ? turnAids?.forecast.reputation.sure : undefined} />
          <Roving class="sides" label={t("tavern.sides")}>
            {sides.map((side) => (
              <Entertainer key={side} side={side} playable={playable} />
            ))}
          </Roving>
        </div>
      )}
      <GuestBook seat={seat} playable={playable} />
    </section>
  );
}

export function OwnTavern() {
  const { seat, legal } = useScene();
  return <Tavern key={seat} seat={seat} playable={legal.length > 0} />;
}
