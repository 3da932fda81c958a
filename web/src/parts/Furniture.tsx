/** Draws the tavern's areas and tables. The screens add their behaviour. */

import { useState } from "preact/hooks";
import { Figure } from "../art/people";
import { furnitureOf, Scenery } from "../art/Scenery";
import { capital, t } from "../i18n";
import type { SeatPosition } from "../protocol.gen";
import { lookUp, useSet } from "../words/describedSet";
import { Amount } from "./Bonus";
import { shortName } from "./Card";
import { CardPicture } from "./CardPicture";
import { Socket } from "./Die";

export const STOREYS = {
  bar: ["cashbox", "barrel", "monk", "server", "dishwasher"],
  cellar: ["brewer", "storage", "safe", "table"],
};
export const AREAS = Object.values(STOREYS).flat();

/** The kind of person who stands at each area. */
export const CREWS: Record<string, string | undefined> = {
  cashbox: "counter_guest",
  barrel: "barback",
  monk: "monk",
  server: "server",
  dishwasher: "dishwasher",
  brewer: "brewer",
};
const MOST_IN_A_CREW = 4;

export function crewCount({ laid_out, counter_guests }: SeatPosition, who?: string): number {
  if (who === "monk") return 1;
  return who === "counter_guest" ? counter_guests : laid_out.filter((card) => card === who).length;
}

export function Crew({ who, count }: { who: string; count: number }) {
  return (
    <span class="crew">
      {Array.from({ length: Math.min(count, MOST_IN_A_CREW) }, (_, nth) => (
        <span key={nth}>
          <Figure who={who} variant={nth} />
        </span>
      ))}
      {count > 1 && <b class="count">×{count}</b>}
    </span>
  );
}

export function AreaArt({ area, upgraded, crew = 0 }: { area: string; upgraded: boolean; crew?: number }) {
  const who = CREWS[area];
  // The building animation plays only for an upgrade that happens while the area is on screen.
  const [wasUpgraded] = useState(upgraded);
  return (
    <>
      <span class={`workplace ${who && crew ? "manned" : ""}`}>
        <Scenery
          key={upgraded}
          class={`furniture ${upgraded && !wasUpgraded ? "rebuilding" : ""}`}
          name={furnitureOf(area, upgraded)}
        />
        {who && crew > 0 && <Crew who={who} count={crew} />}
      </span>
      <span class={`name ${upgraded ? "upgraded" : ""}`}>{capital(t(`tile.${area}`))}</span>
    </>
  );
}

/** Draws the empty sockets of an area, if it takes dice. */
export function Sockets({ area, served }: { area: string; served?: boolean }) {
  const set = useSet();
  const dice = lookUp(set.dice_areas, area);
  if (dice?.any_face) return <Socket served={served} />;
  return (
    <>
      {dice?.faces.map((face) => (
        <Socket key={face} face={face} />
      ))}
    </>
  );
}

function Yield({ area, amount }: { area: string; amount: number | string }) {
  const set = useSet();
  const dice = lookUp(set.dice_areas, area);
  if (dice) return <Amount of={dice.payout} n={amount} />;
  if (area === "safe" || area === "storage")
    return <Amount of={area === "safe" ? "thalers" : "beer"} n={`≤ ${amount}`} />;
  return <Amount of={area === "server" ? "die" : area} n={amount} />;
}

interface GivesProps {
  area: string;
  upgraded: boolean;
  /** How many cards of the area's own kind are laid out. Each adds to what it gives. */
  cards?: number;
  /** What a die pays there including those cards, if the table has sent that. */
  pays?: number;
}

/** Shows what an area gives tonight. */
export function Gives({ area, upgraded, cards, pays }: GivesProps) {
  const set = useSet();
  const built = set.areas[area].gives[Number(upgraded)];
  const tonight = cards && built ? `${built}+${cards}` : cards || built;
  return (
    <span class="gives" aria-hidden="true">
      <Yield area={area} amount={pays ?? tonight} />
    </span>
  );
}

/** Shows what an area gives before and after its upgrade. */
export function UpgradeEffect({ area }: { area: string }) {
  const [before, after] = useSet().areas[area].gives;
  return (
    <span class="effect">
      <Yield area={area} amount={`${before}→${after}`} />
    </span>
  );
}

/** Draws an area by itself, outside a game. */
export function AreaFace({ area, upgraded, crew }: { area: string; upgraded: boolean; crew?: number }) {
  return (
    <span class="area alone" aria-hidden="true">
      <AreaArt area={area} upgraded={upgraded} crew={crew} />
      <span class="fittings">
        <Sockets area={area} />
        <Gives area={area} upgraded={upgraded} />
      </span>
    </span>
  );
}

interface TableProps {
  card: string | null;
  nth?: number;
  /** How many cards sit at this table. Only nobles share one. */
  sharedBy?: number;
  isUpgraded: boolean;
}

const MOST_NOBLES_DRAWN = 3;

export function TableArt({ card, nth = 0, sharedBy = 1, isUpgraded }: TableProps) {
  const set = useSet();
  const drawn = card ? Math.min(sharedBy, MOST_NOBLES_DRAWN) : 0;
  return (
    <>
      <span class="sitting">
        {!card && <Scenery class="stool" name="furniture/stool" />}
        {Array.from(
          { length: drawn },
          (_, index) => card && <CardPicture key={index} card={card} nth={nth + index} />,
        )}
      </span>
      <Scenery class="board" name={furnitureOf("guest-table", isUpgraded)} />
      {card && <span class="name">{shortName(set, card)}</span>}
      {sharedBy > 1 && <b class="count">×{sharedBy}</b>}
    </>
  );
}
