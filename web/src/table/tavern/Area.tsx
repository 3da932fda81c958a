/** One area: its furniture, its crew, its dice and the price of its upgrade. */

import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { Amount } from "../../parts/Bonus";
import { AreaArt, CREWS, crewCount, Gives, Sockets } from "../../parts/Furniture";
import { Icon } from "../../parts/Icon";
import { Piece } from "../../parts/Piece";
import { narrow } from "../../parts/window";
import type { SeatData, TurnData } from "../../protocol.gen";
import { useScene } from "../../session/hooks";
import { description, own, set } from "../../words/activeSet";
import { areaLines, cardLines } from "../../words/explanations";
import { upgradeText } from "../../words/moves";
import { Purchase } from "../Purchase";
import { diceOn, Space } from "./Space";

interface Props {
  area: string;
  seat: SeatData;
  turn: TurnData | null;
  playable: boolean;
}

function crewLines(seat: SeatData, who: string): string[] {
  const count = crewCount(seat, who);
  if (count && who === "counter_guest") return [`${t("stock.counter_guests", { n: count })}.`];
  if (!count || !own(set().tavern_cards, who)) return [];
  const [name, does] = cardLines(who);
  return [`${name} × ${count}: ${does}`];
}

export function Upgrade(props: {
  area: string;
  playable: boolean;
  class: string;
  children?: ComponentChildren;
}) {
  const { area, playable, children } = props;
  return (
    <Purchase
      is={(move) => playable && move.verb === "upgrade" && move.area === area}
      tip={[upgradeText(area), ...areaLines(area, false).slice(1)]}
      class={`upgrade ${props.class}`}
    >
      {children ?? <Icon name="upgrade" />}
      <Amount of="thalers" n={set().areas[area].cost} />
    </Purchase>
  );
}

export function Area({ area, seat, turn, playable }: Props) {
  const { turnAids } = useScene();
  const upgraded = seat.upgraded.includes(area);
  const who = CREWS[area] ?? area;
  const takes = own(description().dice_areas, area);
  const tip = [...areaLines(area, upgraded), ...crewLines(seat, who)];
  const art = <AreaArt area={area} upgraded={upgraded} crew={crewCount(seat, who)} />;
  const dice = diceOn(turn, area);
  const full = turn !== null && !turn.free.includes(area);
  const fittings = (
    <>
      {!(full && dice.length) && <Sockets area={area} served={full} />}
      <Gives area={area} upgraded={upgraded} pays={playable ? turnAids?.rates[area] : undefined} />
    </>
  );
  return (
    <div class={`area area-${area}`} data-spot={`space:${area} station:${who}`}>
      {takes ? (
        <Space
          space={area}
          tip={tip}
          dice={dice}
          served={full && !dice.length}
          playable={playable}
          fittings={fittings}
        >
          {art}
        </Space>
      ) : (
        <div class="space">
          <Piece tip={tip}>{art}</Piece>
          <span class="fittings">{fittings}</span>
        </div>
      )}
      {!upgraded && !narrow.value && <Upgrade area={area} playable={playable} class="price" />}
    </div>
  );
}
