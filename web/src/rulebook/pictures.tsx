/** The rulebook's pictures, made of the table's own pieces. The text beside each says the same in words. */

import type { ComponentChildren } from "preact";
import { Figure } from "../art/people";
import { t } from "../i18n";
import { Amount, BonusIcons, SeveralBonuses } from "../parts/Bonus";
import { CardFace, Seal } from "../parts/Card";
import { Die, Socket } from "../parts/Die";
import { AreaArt, AreaFace, STOREYS, TableArt } from "../parts/Furniture";
import type { Table } from "../parts/hallTables";
import { Icon } from "../parts/Icon";
import { inCell, placeOn } from "../parts/paths";
import { monasteryCells, Road } from "../parts/Road";
import { Decor } from "../parts/Rooms";
import { Marker } from "../parts/Seat";
import type { DieUse } from "../protocol.gen";
import { lookUp, printedBonus } from "../words/describedSet";
import { cardKind } from "../words/names";
import { useBook } from "./book";

const NOBLES_DRAWN = 3;
/** A set may have many more tables than a picture has room for. */
const MOST_TABLES_DRAWN = 8;

export const Plate = ({ children, ...rest }: { class?: string; children: ComponentChildren }) => (
  <div class={`plate ${rest.class ?? ""}`} aria-hidden="true">
    {children}
  </div>
);

export const Arrow = () => <span class="arrow" />;

export const Faces = ({ cards }: { cards: string[] }) => (
  <>
    {cards.map((card, nth) => (
      <CardFace key={nth} card={card} nth={cards.slice(0, nth).filter((other) => other === card).length} />
    ))}
  </>
);

export const Nobles = () => (
  <Plate class="fan">
    <Faces cards={Array(NOBLES_DRAWN).fill("noble")} />
  </Plate>
);

export function Hall({ tables }: { tables: Table[] }) {
  const { set } = useBook();
  const dieOf = (card: string) => (lookUp(set.guests, card) ?? set.patrons[card]).die;
  return (
    <div class="hall">
      <Decor nobles={1} />
      <span class="tables">
        {tables.slice(0, MOST_TABLES_DRAWN).map((table, index) => (
          <span key={index} class="patron">
            <TableArt {...table} isUpgraded={false} />
            <span class="fittings">{table.card && <Socket face={dieOf(table.card)} />}</span>
          </span>
        ))}
      </span>
    </div>
  );
}

export function Tavern() {
  const { set, cards } = useBook();
  const regulars = cards.filter((card) => cardKind(set, card) === "regular");
  const tables = Array.from({ length: set.areas.table.gives[0] }, (_, nth) => ({
    card: regulars[nth % regulars.length] ?? null,
    nth,
    sharedBy: 1,
  }));
  return (
    <div class="cutaway walls-0" aria-hidden="true">
      <div class="roof" />
      <Hall tables={tables} />
      {Object.entries(STOREYS).map(([storey, areas]) => (
        <div key={storey} class={`storey ${storey}`}>
          {areas.map((area) => (
            <AreaFace key={area} area={area} upgraded={false} crew={Number(area === "monk")} />
          ))}
        </div>
      ))}
    </div>
  );
}

const CORNERS = ["cost", "die", "points", "bonus"];

/** Draws a large guest card, and says what each of its corners shows. */
export function CardExplained() {
  const { set, cards } = useBook();
  const card = cards.find((name) => lookUp(set.guests, name)?.bonus && set.guests[name].vp);
  if (!card) return null;
  return (
    <figure class="explained">
      <Plate>
        <span class="specimen">
          <CardFace card={card} />
          {CORNERS.map((corner, index) => (
            <b key={corner} class={`callout callout-${corner}`}>
              {index + 1}
            </b>
          ))}
        </span>
      </Plate>
      <ol>
        {CORNERS.map((corner) => (
          <li key={corner}>{t(`rules.card.${corner}`)}</li>
        ))}
      </ol>
    </figure>
  );
}

export function Market() {
  const { display, pile } = useBook().market;
  const guests: { guest: string; tile: boolean; left?: number }[] = [
    ...(pile?.left ? [pile] : []),
    ...display,
  ];
  if (!guests.length) return null;
  return (
    <Plate>
      {guests.map(({ guest, tile, left }, index) => (
        <span key={index} class={`offered ${left ? "stack" : ""}`}>
          <CardFace card={guest} />
          {tile && <Seal />}
          {left && <span class="left">×{left}</span>}
        </span>
      ))}
    </Plate>
  );
}

export const TavernCards = () => (
  <Plate>
    <Faces cards={Object.keys(useBook().market.supply)} />
  </Plate>
);

export const NoblePrices = () => (
  <Plate>
    <CardFace card="noble" />
    <span class="stacked">
      {useBook().set.limits.noble_prices.map((cost, entry) => (
        <span key={entry} class="price">
          <Amount of="beer" n={cost} />→<Amount of="noble" n={entry + 1} />
        </span>
      ))}
    </span>
  </Plate>
);

export const CounterGuest = () => (
  <Plate>
    <Figure who="counter_guest" />
    <Arrow />
    <span class="large">
      <Icon name="deck" /> / <Icon name="monastery" />
    </span>
  </Plate>
);

export function Removal() {
  const { set, cards } = useBook();
  return (
    <Plate>
      <Faces cards={cards.filter((card) => cardKind(set, card) === "regular").slice(0, 1)} />
      <Arrow />
      <span class="large">
        <Icon name="remove" />
      </span>
    </Plate>
  );
}

export const Schnapps = () => (
  <Plate>
    <span class="large">
      <Icon name="schnapps" />
    </span>
    <Arrow />
    <Figure who="toast" />
  </Plate>
);

export const Bard = () => (
  <Plate>
    <CardFace card="bard" />
    <Arrow />
    <span class="large">
      <Icon name="reputation" />
    </span>
  </Plate>
);

/** Draws each die of a plan on its space, with what it will pay. */
export function PlacedDice({ dice }: { dice: DieUse[] }) {
  const { set } = useBook();
  return (
    <Plate class="placements">
      {dice.map(({ face, space, raises, pays }, index) => {
        const isArea = Boolean(lookUp(set.areas, space));
        return (
          <span key={index} class={isArea ? "area alone" : "patron"}>
            {isArea ? (
              <AreaArt area={space} upgraded={false} />
            ) : (
              <TableArt card={space} isUpgraded={false} />
            )}
            <span class="fittings">
              <span class="offered">
                <Die face={face} />
                {raises > 0 && <span class="raise">+{raises}</span>}
              </span>
              <span class="gives">
                <BonusIcons options={[pays]} />
              </span>
            </span>
          </span>
        );
      })}
    </Plate>
  );
}

/** The steps that a marker had made before an example, and after it. */
interface Walk {
  from: number;
  to: number;
}

export function MonasteryTrack({ from, to }: Walk) {
  const spaces = useBook().monastery;
  const cells = monasteryCells(spaces.length);
  return (
    <div class="monastery" aria-hidden="true">
      <div class="path">
        <Road cells={cells} />
        {spaces.map((bonuses, index) => (
          <span
            key={index}
            class={`step ${bonuses.length ? "" : "bare"} ${placeOn(spaces, to) === index ? "goal" : ""}`}
            style={inCell(cells[index + 1])}
          >
            {bonuses.length ? <SeveralBonuses bonuses={bonuses} /> : index + 1}
          </span>
        ))}
        <span class="pawn seat-0" style={inCell(cells[placeOn(spaces, from) + 1])}>
          <Marker seat={0} />
        </span>
      </div>
    </div>
  );
}

export function ReputationTrack({ steps }: { steps: number }) {
  const spaces = useBook().reputation;
  return (
    <Plate class="renown">
      <Icon name="reputation" />
      {spaces.map((space, index) => (
        <span key={index} class={`step ${typeof space === "number" ? "bare" : ""}`}>
          {typeof space === "number" ? <b>{space}</b> : <SeveralBonuses bonuses={space} />}
          {placeOn(spaces, steps) === index && <Marker seat={0} />}
          {index === spaces.length - 1 && <small class="crown">{t("rules.crown")}</small>}
        </span>
      ))}
    </Plate>
  );
}

/** Draws the guest book. `signed` counts the tiles in each column. */
export function GuestBook({ signed = [] }: { signed?: number[] }) {
  const { set } = useBook();
  return (
    <span class="book">
      <span class="columns">
        {set.guest_book.columns.map(({ costs, cells }, column) => (
          <span key={column} class="column">
            <Amount of="beer" n={costs.join("/")} />
            {cells.map((cell, row) => (
              <span key={row} class={`cell ${row < signed[column] ? "signed" : ""}`}>
                {row < signed[column] ? (
                  <Icon name="signature" />
                ) : (
                  <BonusIcons options={printedBonus(set, cell).options} />
                )}
              </span>
            ))}
          </span>
        ))}
      </span>
    </span>
  );
}
