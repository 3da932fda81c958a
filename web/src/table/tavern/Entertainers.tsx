import { Figure } from "../../art/people";
import { t } from "../../i18n";
import { Amount } from "../../parts/Bonus";
import { Roving } from "../../parts/Piece";
import { useInScene } from "../../session/hooks";
import { sideEffect } from "../../words/bonuses";
import { useSet } from "../../words/describedSet";
import { sideName } from "../../words/names";
import { Purchase } from "../Purchase";

export function Entertainers({ seat, playable }: { seat: number; playable: boolean }) {
  const set = useSet();
  const sides = useInScene(({ view }) => view.seats[seat].sides);
  return (
    <Roving class="sides" label={t("tavern.sides")}>
      {sides.map((side) => (
        <Purchase
          key={side}
          playable={playable}
          is={(move) => move.verb === "treat" && move.side === side}
          topic={`side-${side}`}
          tip={[sideName(side), sideEffect(set, side)]}
          class="entertainer"
          spot={`side:${side}`}
        >
          <Figure who={side} />
          <span class="name">{sideName(side)}</span>
          <Amount of="schnapps" n={set.sides[side].cost} />
        </Purchase>
      ))}
    </Roving>
  );
}
