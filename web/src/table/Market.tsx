/** The market: the guests on display, the nobles and the tavern cards. */

import { t } from "../i18n";
import { Amount } from "../parts/Bonus";
import { CardFace, Seal } from "../parts/Card";
import { Piece, Roving } from "../parts/Piece";
import { spotProps } from "../parts/spots";
import { narrow } from "../parts/window";
import { useInScene } from "../session/hooks";
import { useSet } from "../words/describedSet";
import { cardLines } from "../words/explanations";
import { Purchase } from "./Purchase";

function Guests() {
  const set = useSet();
  const { display, pile, guest_deck } = useInScene(({ view }) => view.market);
  const newGuests = useInScene(({ stopped }) => stopped?.new_guests ?? []);
  const guests: { guest: string; tile: boolean; left?: number }[] = [
    ...(pile?.left ? [pile] : []),
    ...display,
  ];
  return (
    <Roving class="stall" label={t("market.guests")}>
      {guests.map(({ guest, tile, left }, index) => {
        const alikeBefore = guests.slice(0, index).filter((other) => other.guest === guest).length;
        const supply = left ? t("tip.left", { n: left }) : t("tip.guest_deck", { n: guest_deck.length });
        return (
          <Purchase
            key={`${guest} ${alikeBefore}`}
            is={(move) => move.verb === "recruit" && move.card === guest}
            topic={`card-${guest}`}
            tip={[...cardLines(set, guest), ...(tile ? [t("tip.tile")] : []), supply]}
            class={left ? "stack" : "dealt"}
            spot={`card:${guest}`}
          >
            <CardFace card={guest} />
            {tile && <Seal />}
            {left && <span class="left">×{left}</span>}
            {newGuests.includes(guest) && <span class="new-guest">{t("early.new")}</span>}
          </Purchase>
        );
      })}
      {Array.from({ length: set.limits.display - display.length }, (_, index) => (
        <span key={index} class="gap" />
      ))}
    </Roving>
  );
}

/** The nobles' prices. A phone has no room for the card, so the prices' tooltips explain it too. */
function Nobles() {
  const set = useSet();
  const [, asPatron, asNoble] = cardLines(set, "noble");
  return (
    <Roving class="stall nobles" label={t("market.nobles")}>
      {!narrow.value && (
        <Piece class="stack" topic="card-noble" tip={cardLines(set, "noble")} spot="card:noble">
          <CardFace card="noble" />
        </Piece>
      )}
      <span class="prices">
        {set.limits.noble_prices.map((cost, entry) => (
          <Purchase
            key={entry}
            is={(move) => move.verb === "nobles" && move.number === entry + 1}
            topic="recruiting"
            tip={[t("market.noble_price", { n: entry + 1, cost }), asPatron, asNoble]}
            class="price"
          >
            <Amount of="beer" n={cost} />→<Amount of="noble" n={entry + 1} />
          </Purchase>
        ))}
      </span>
    </Roving>
  );
}

export function Market() {
  const set = useSet();
  const supply = useInScene(({ view }) => view.market.supply);
  return (
    <section class="market" {...spotProps("market")} aria-label={t("tab.market")}>
      <Guests />
      <Nobles />
      <Roving class="stall" label={t("market.staff")}>
        {Object.entries(supply).map(([card, left]) => (
          <Purchase
            key={card}
            is={(move) => move.verb === "buy" && move.card === card}
            topic={`card-${card}`}
            tip={[...cardLines(set, card), t("tip.left", { n: left })]}
            class={left ? "stack" : "dim"}
            spot={`card:${card}`}
          >
            <CardFace card={card} />
            <span class="left">×{left}</span>
          </Purchase>
        ))}
      </Roving>
    </section>
  );
}
