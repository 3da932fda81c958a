import { capital, has, t } from "../i18n";
import { type DescribedSet, lookUp, printedBonus, useSet } from "../words/describedSet";
import { cardLines } from "../words/explanations";
import { cardKind, cardName, counted } from "../words/names";
import { Amount, BonusIcons } from "./Bonus";
import { CardPicture, CardSymbol } from "./CardPicture";
import { Die } from "./Die";
import { Icon } from "./Icon";
import { Piece, Roving } from "./Piece";

export const shortName = (set: DescribedSet, card: string) =>
  capital(cardKind(set, card) === "regular" ? t("card.regular_short") : cardName(set, card));

/** Draws a card, with its cost, die, points and bonus each in its own corner. */
export function CardFace({ card, nth }: { card: string; nth?: number }) {
  const set = useSet();
  const guest = lookUp(set.guests, card);
  const staff = lookUp(set.tavern_cards, card);
  const patron = guest ?? lookUp(set.patrons, card);
  const vp = (patron ?? staff)?.vp;
  return (
    <span
      class={`card card-${cardKind(set, card)} ${staff ? `card-${card}` : `hue-${patron?.die}`}`}
      aria-hidden="true"
    >
      <span class="art">
        <CardPicture card={card} nth={nth} />
      </span>
      <span class="lettering">
        <span class="name">{shortName(set, card)}</span>
        {staff && has(`prints.${card}`) && <span class="prints">{t(`prints.${card}`)}</span>}
      </span>
      {(guest ?? staff) && (
        <span class="cost">
          <Amount of={guest ? "beer" : "thalers"} n={(guest ?? staff)?.cost ?? 0} />
        </span>
      )}
      {patron && (
        <span class="needs">
          <Die face={patron.die} />
        </span>
      )}
      {staff && (
        <span class="trade">
          <Icon name={card} />
        </span>
      )}
      {Boolean(vp) && <span class="points">{vp}</span>}
      {guest?.bonus && <BonusIcons options={printedBonus(set, guest.bonus).options} />}
    </span>
  );
}

/** Draws the signature tile that lies on a guest in the market. */
export const Seal = () => (
  <span class="seal">
    <Icon name="signature" />
  </span>
);

/** Draws a pile as small chips, with identical cards counted together. */
export function Pile({ cards, label }: { cards: string[]; label: string }) {
  return (
    <Roving label={label} class="pile">
      {counted(cards).map(([card, count]) => (
        <Chip key={card} card={card} count={count} />
      ))}
      {!cards.length && <span class="quiet">{t("pile.empty")}</span>}
    </Roving>
  );
}

export function Chip({ card, count = 1, note }: { card: string; count?: number; note?: string }) {
  const set = useSet();
  const patron = lookUp(set.guests, card) ?? lookUp(set.patrons, card);
  const [title, ...rest] = cardLines(set, card);
  return (
    <Piece
      class={`chip card-${cardKind(set, card)} card-${card} ${note ? "dim" : ""}`}
      topic={`card-${card}`}
      tip={[count > 1 ? `${title} × ${count}` : title, ...(note ? [note] : []), ...rest]}
    >
      <CardSymbol card={card} />
      {patron && <Die face={patron.die} />}
      {count > 1 && <b>×{count}</b>}
    </Piece>
  );
}
