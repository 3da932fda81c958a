/** Shows what the seat on screen holds: its goods, and the known top of its deck. */

import { Marked } from "../coach/Marks";
import { t } from "../i18n";
import { Chip } from "../parts/Card";
import { Icon } from "../parts/Icon";
import { Piece, Roving } from "../parts/Piece";
import { TOPICS_OF_GOODS } from "../parts/rules";
import { Marker, useNames } from "../parts/Seat";
import type { Span } from "../protocol.gen";
import { useScene, useSession } from "../session/hooks";
import { withVerb } from "../session/scene";
import { useSet } from "../words/describedSet";
import { moveText } from "../words/moves";
import { goodsOf } from "../words/stock";
import { inspect } from "./Inspection";

function Goods({ what, now, span }: { what: string; now: number; span?: Span }) {
  const { sure, most } = span ?? { sure: now, most: now };
  const later = [
    ...(sure === now ? [] : [t("stock.planned", { n: sure })]),
    ...(most === sure ? [] : [t("stock.most", { n: most })]),
  ];
  return (
    <Piece
      class={`of-${what}`}
      spot={`purse:${what}`}
      topic={TOPICS_OF_GOODS[what]}
      tip={[t(`bonus.${what}`, { n: now }), ...later, t(`stock.${what}`)]}
    >
      <Icon name={what} />
      <b key={now} class="pop">
        {now}
      </b>
      {later.length > 0 && <span class="planned">→{most === sure ? sure : `${sure}–${most}`}</span>}
    </Piece>
  );
}

export function Stock() {
  const set = useSet();
  const session = useSession();
  const { view, layout, legal, turnAids, mine, seat: shown } = useScene();
  const name = useNames()[shown];
  const seat = view.seats[shown];
  const [pray] = withVerb(legal, "pray");
  return (
    <Roving class="stock" label={mine ? t("stock") : t("stock.of", { name })}>
      {!mine && <Marker seat={shown} />}
      {goodsOf(layout).map((what) => (
        <Goods key={what} what={what} now={seat[what]} span={turnAids?.forecast[what]} />
      ))}
      <Piece
        class={pray ? "price prays" : ""}
        topic="counter_guests"
        tip={[t("stock.counter_guests", { n: seat.counter_guests }), t("stock.counter_guest")]}
        label={pray && moveText(set, pray)}
        data={{ move: pray?.text }}
        spot="purse:counter_guest"
        act={pray && (() => session.play(pray))}
      >
        <Icon name="counter_guest" />
        <b>{seat.counter_guests}</b>
        <Marked is={({ verb }) => verb === "pray"} />
        {pray && (
          <span class="planned">
            →<Icon name="monastery" />
          </span>
        )}
      </Piece>
    </Roving>
  );
}

/** Groups consecutive identical cards, keeping their order. */
function runsOf(cards: string[]): [card: string, count: number][] {
  const starts = [...cards.keys()].filter((index) => cards[index] !== cards[index - 1]);
  return starts.map((start, run) => [cards[start], (starts[run + 1] ?? cards.length) - start]);
}

export function DeckTop() {
  const { view, aids, seat, mine } = useScene();
  const name = useNames()[seat];
  const { deck_top, deck_unseen, discard } = view.seats[seat];
  const deck = deck_top.length + deck_unseen.length;
  const drawn = (view.round < view.rounds ? aids?.top_drawn : undefined) ?? deck_top.length;
  const top = view.phase === "setup" ? [] : deck_top;
  return (
    <Roving class="pile deck-top" label={t("deck.top")}>
      <Piece
        class="deck"
        spot="deck"
        topic="cards"
        tip={[
          t(mine ? "deck.look" : "deck.look_of", { name }),
          t("deck.counts", { deck, discard: discard.length }),
        ]}
        act={() => inspect(seat, name)}
      >
        <b>{deck}</b>
      </Piece>
      {!top.length && <span class="quiet">{t(mine ? "deck.no_top" : "deck.no_top_of")}</span>}
      {runsOf(top.slice(0, drawn)).map(([card, count], index) => (
        <Chip key={index} card={card} count={count} />
      ))}
      {runsOf(top.slice(drawn)).map(([card, count], index) => (
        <Chip key={index} card={card} count={count} note={t("deck.not_drawn")} />
      ))}
    </Roving>
  );
}
