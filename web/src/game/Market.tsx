import { t } from "../i18n";
import { Amount } from "../parts/Bonus";
import { CardFace } from "../parts/Card";
import { Icon } from "../parts/Icon";
import { Piece, Roving } from "../parts/Piece";
import { cardLines, set, standIn } from "../words";
import { offer } from "./offers";
import { scene } from "./state";

export function Market() {
  const { display, pile, supply, guest_deck } = scene().view.market;
  const guests: { guest: string; tile: boolean; left?: number }[] = [
    ...(pile?.left ? [pile] : []),
    ...display,
  ];
  return (
    <section class="market" aria-label={t("tab.market")}>
      <Roving class="stall" label={t("market.guests")}>
        {guests.map(({ guest, tile, left }, place) => (
          <Piece
            key={`${guest} ${guests.slice(0, place).filter((other) => other.guest === guest).length}`}
            {...offer(
              `recruit ${guest}`,
              [
                ...cardLines(guest),
                ...(tile ? [t("tip.tile")] : []),
                left ? t("tip.left", { n: left }) : t("tip.guest_deck", { n: guest_deck.length }),
              ],
              left ? "stack" : "dealt",
            )}
          >
            <CardFace card={guest} />
            {tile && (
              <span class="seal">
                <Icon name="signature" />
              </span>
            )}
            {left && <span class="left">{left}</span>}
          </Piece>
        ))}
      </Roving>
      <Roving class="stall nobles" label={t("market.nobles")}>
        <Piece class="stack" tip={cardLines("noble")}>
          <CardFace card="noble" />
        </Piece>
        <span class="prices">
          {set().limits.noble_prices.map((cost, entry) => (
            <Piece
              key={entry}
              {...offer(
                `nobles ${entry + 1}`,
                [
                  t("market.noble_price", { n: entry + 1, cost }),
                  ...cardLines("noble").slice(1, 3),
                  ...standIn("limits", ["noble_prices"]),
                ],
                "price",
              )}
            >
              <Amount of="beer" n={cost} />→<Amount of="noble" n={entry + 1} />
            </Piece>
          ))}
        </span>
      </Roving>
      <Roving class="stall" label={t("market.staff")}>
        {Object.entries(supply).map(([card, left]) => (
          <Piece
            key={card}
            {...offer(
              `buy ${card}`,
              [...cardLines(card), t("tip.left", { n: left })],
              left ? "stack" : "dim",
            )}
          >
            <CardFace card={card} />
            <span class="left">{left}</span>
          </Piece>
        ))}
      </Roving>
    </section>
  );
}
