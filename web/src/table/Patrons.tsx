/** The tables of one kind of patron. */

import { useState } from "preact/hooks";
import { CardFace } from "../parts/Card";
import type { TurnData } from "../protocol.gen";
import { cardLines } from "../words/explanations";
import { Space } from "./Space";

interface Props {
  card: string;
  count: number;
  turn: TurnData | null;
  playable: boolean;
}

export const diceOn = (turn: TurnData | null, space: string) =>
  turn?.placed.filter((die) => die.space === space).map(({ face }) => face) ?? [];

/** Alike patrons are interchangeable to the rules, so the page decides which of them has which die. */
export function Patrons({ card, count, turn, playable }: Props) {
  const [tapped, setTapped] = useState<number[]>([]);
  const tables = Array.from({ length: card === "noble" ? 1 : count }, (_, table) => table);
  const inOrderOfUse = [...new Set([...tapped, ...tables])].filter((table) => table < tables.length);
  const free = turn ? turn.free.filter((space) => space === card).length : tables.length;
  const used = Math.max(tables.length - free, 0);
  // The tables used last still hold their dice; those before them are served.
  const dice = diceOn(turn, card);
  return (
    <>
      {tables.map((table) => {
        const rank = inOrderOfUse.indexOf(table);
        const die = rank < used ? dice[used - 1 - rank] : undefined;
        const claim = () => rank > used && setTapped([...inOrderOfUse.slice(0, used), table]);
        return (
          <Space
            key={table}
            space={card}
            tip={cardLines(card)}
            dice={die ? [die] : []}
            served={rank < used && !die}
            claim={claim}
            playable={playable}
          >
            <CardFace card={card} seated />
            {count > tables.length && <span class="left">×{count}</span>}
          </Space>
        );
      })}
    </>
  );
}
