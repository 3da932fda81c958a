/** One area of the tavern: its furniture, its staff, its dice and the price of its upgrade. */

import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { Amount } from "../../parts/Bonus";
import { AreaArt, CREWS, crewCount, Gives, Sockets } from "../../parts/Furniture";
import { Icon } from "../../parts/Icon";
import { Piece } from "../../parts/Piece";
import { spotProps } from "../../parts/spots";
import { narrow } from "../../parts/window";
import { useInScene } from "../../session/hooks";
import { turnOf } from "../../session/scene";
import { type DescribedSet, lookUp, useSet } from "../../words/describedSet";
import { areaLines, cardLines } from "../../words/explanations";
import { upgradeText } from "../../words/moves";
import { Purchase } from "../Purchase";
import { diceOn, Space } from "./Space";

function crewLines(set: DescribedSet, who: string, count: number): string[] {
  if (count && who === "counter_guest") return [`${t("stock.counter_guests", { n: count })}.`];
  if (!count || !lookUp(set.tavern_cards, who)) return [];
  const [name, does] = cardLines(set, who);
  return [`${name} × ${count}: ${does}`];
}

export function Upgrade(props: {
  area: string;
  playable: boolean;
  class: string;
  children?: ComponentChildren;
}) {
  const set = useSet();
  const { area, playable, children } = props;
  const { cost } = set.areas[area];
  const price = useInScene(({ turnAids }) => (playable ? turnAids?.upgrade_prices[area] : undefined)) ?? cost;
  return (
    <Purchase
      playable={playable}
      is={(move) => move.verb === "upgrade" && move.area === area}
      topic="upgrades"
      tip={[upgradeText(area), ...areaLines(set, area, false).slice(1)]}
      class={`upgrade ${props.class}`}
    >
      {children ?? <Icon name="upgrade" />}
      <span class="amount">
        {price < cost && <s>{cost}</s>}
        <Amount of="thalers" n={price} />
      </span>
    </Purchase>
  );
}

export function Area({ area, seat, playable }: { area: string; seat: number; playable: boolean }) {
  const set = useSet();
  const who = CREWS[area] ?? area;
  const { upgraded, crew, dice, full, pays } = useInScene(({ view, turnAids }) => {
    const turn = turnOf(view, seat);
    return {
      upgraded: view.seats[seat].upgraded.includes(area),
      crew: crewCount(view.seats[seat], who),
      dice: diceOn(turn, area),
      full: turn !== null && !turn.free.includes(area),
      pays: playable ? turnAids?.rates[area] : undefined,
    };
  });
  const takes = lookUp(set.dice_areas, area);
  const tip = [...areaLines(set, area, upgraded), ...crewLines(set, who, crew)];
  const art = <AreaArt area={area} upgraded={upgraded} crew={crew} />;
  const fittings = (
    <>
      {!(full && dice.length) && <Sockets area={area} served={full} />}
      <Gives area={area} upgraded={upgraded} cards={lookUp(set.tavern_cards, area) && crew} pays={pays} />
    </>
  );
  return (
    <div class={`area area-${area}`} {...spotProps(`space:${area}`, `station:${who}`)}>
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
          <Piece topic={`area-${area}`} tip={tip}>
            {art}
          </Piece>
          <span class="fittings">{fittings}</span>
        </div>
      )}
      {!upgraded && !narrow.value && <Upgrade area={area} playable={playable} class="price" />}
    </div>
  );
}
