import { capital, t } from "../i18n";
import { description, own, printedBonus, set } from "../words/activeSet";
import { cardLines } from "../words/explanations";
import { cardKind, cardName, counted } from "../words/names";
import { Amount, BonusIcons } from "./Bonus";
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
        <BonusIcons options={[{ kind: "thalers", amount: patron.die }]} />
      ) : (
        guest?.bonus && <BonusIcons options={printedBonus(guest.bonus).options} />
      )}
    </span>
  );
}

function Gives({ area, amount }: { area: string; amount: number }) {
  const dice = own(description().dice_areas, area);
  if (dice)
    return (
      <>
        {dice.any_face ? (
          <span class="any">?</span>
        ) : (
          dice.faces.map((face) => <Die key={face} face={face} />)
        )}
        <Amount of={dice.payout} n={amount} />
      </>
    );
  if (area === "safe" || area === "storage")
    return (
      <>
        ≤<Amount of={area === "safe" ? "thalers" : "beer"} n={amount} />
      </>
    );
  if (area === "server") return <Amount of="die" n={amount} />;
  return <b>{area === "table" ? `${amount} ×` : `${amount} × +1`}</b>;
}

/** `pays` is its rate with the laid-out cards counted in. */
export function AreaFace({ area, upgraded, pays }: { area: string; upgraded: boolean; pays?: number }) {
  return (
    // The key makes an upgrade a new element, which turns over as it appears.
    <span key={upgraded} class={`tile ${upgraded ? "upgraded" : ""}`} aria-hidden="true">
      <span class="name">{capital(t(`tile.${area}`))}</span>
      <span class="art">
        <Icon name={area} />
      </span>
      <span class="gives">
        <Gives area={area} amount={pays ?? set().areas[area].gives[Number(upgraded)]} />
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
