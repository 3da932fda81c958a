import { capital, t } from "../i18n";
import { cardKind, cardLines, cardName, counted, own, set } from "../words";
import { Amount, Bonus } from "./Bonus";
import { Die } from "./Die";
import { Icon, pictureOf } from "./Icon";
import { Piece, Roving } from "./Piece";

/** Cost, die, points and bonus each have their own corner. */
export function CardFace({ card, seated }: { card: string; seated?: boolean }) {
  const kind = cardKind(card);
  const guest = own(set().guests, card);
  const staff = own(set().tavern_cards, card);
  const patron = guest ?? own(set().patrons, card);
  const vp = (patron ?? staff)?.vp;
  return (
    <span class={`card card-${kind} ${staff ? `card-${card}` : `hue-${patron?.die}`}`} aria-hidden="true">
      <span class="art">
        <Icon name={pictureOf(card)} />
      </span>
      <span class="name">{capital(kind === "regular" ? t("card.regular_short") : cardName(card))}</span>
      {!seated && (guest ?? staff) && (
        <span class="cost">
          <Amount of={guest ? "beer" : "thalers"} n={(guest ?? staff)?.cost ?? 0} />
        </span>
      )}
      {patron && (
        <span class="needs">
          <Die face={patron.die} />
        </span>
      )}
      {Boolean(vp) && <span class="points">{vp}</span>}
      {seated && patron ? (
        <Bonus bonus={`thalers ${patron.die}`} />
      ) : (
        guest?.bonus && <Bonus bonus={guest.bonus} />
      )}
    </span>
  );
}

export function AreaFace({ area, upgraded, pays }: { area: string; upgraded: boolean; pays?: string }) {
  const gives = set().areas[area].gives[Number(upgraded)];
  const unit = {
    safe: "thalers",
    cashbox: "thalers",
    storage: "beer",
    barrel: "beer",
    brewer: "beer",
    monk: "monastery",
    server: "die",
  }[area];
  const faces = { brewer: [1, 6], monk: [5] }[area];
  return (
    // The key makes an upgrade a new element, which turns over as it appears.
    <span key={upgraded} class={`tile ${upgraded ? "upgraded" : ""}`} aria-hidden="true">
      <span class="name">{capital(t(`tile.${area}`))}</span>
      <span class="art">
        <Icon name={area} />
      </span>
      <span class="gives">
        {faces?.map((face) => (
          <Die key={face} face={face} />
        ))}
        {(area === "cashbox" || area === "barrel") && <span class="any">?</span>}
        {(area === "safe" || area === "storage") && "≤"}
        {unit ? (
          <Amount of={unit} n={pays?.split(" ")[1] ?? gives} />
        ) : (
          <b>{area === "table" ? `${gives} ×` : `${gives} × +1`}</b>
        )}
      </span>
    </span>
  );
}

/** A pile as small tokens, alike cards together. */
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
  const patron = own(set().guests, card) ?? own(set().patrons, card);
  const [title, ...rest] = cardLines(card);
  return (
    <Piece
      class={`chip card-${cardKind(card)} card-${card} ${note ? "dim" : ""}`}
      tip={[count > 1 ? `${title} × ${count}` : title, ...(note ? [note] : []), ...rest]}
    >
      <Icon name={pictureOf(card)} />
      {patron && <Die face={patron.die} />}
      {count > 1 && <b>×{count}</b>}
    </Piece>
  );
}
