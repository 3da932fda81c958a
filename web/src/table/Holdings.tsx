/** What the shown seat holds: its goods, and the known top of its deck. */

import { t } from "../i18n";
import { Chip } from "../parts/Card";
import { Icon } from "../parts/Icon";
import { Piece, Roving } from "../parts/Piece";
import { useNames } from "../parts/Seat";
import type { Span } from "../protocol.gen";
import { useScene, useSession } from "../session/hooks";
import { withVerb } from "../session/scene";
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
    <Piece class={`of-${what}`} tip={[t(`bonus.${what}`, { n: now }), ...later, t(`stock.${what}`)]}>
      <Icon name={what} />
      <b key={now} class="pop">
        {now}
      </b>
      {later.length > 0 && <span class="planned">→{most === sure ? sure : `${sure}–${most}`}</span>}
    </Piece>
  );
}

export function Stock() {
  const session = useSession();
  const { view, layout, legal, turnAids, mine, seat: shown } = useScene();
  const name = useNames()[shown];
  const seat = view.seats[shown];
  const [pray] = withVerb(legal, "pray");
  return (
    <Roving class="stock" label={mine ? t("stock") : t("stock.of", { name })}>
      {goodsOf(layout).map((what) => (
        <Goods key={what} what={what} now={seat[what]} span={turnAids?.forecast[what]} />
      ))}
      <Piece
        class={pray ? "price prays" : ""}
        tip={[t("stock.counter_guests", { n: seat.counter_guests }), t("stock.counter_guest")]}
        label={pray && moveText(pray)}
        data={{ move: pray?.text }}
        act={pray && (() => session.play(pray))}
      >
        <Icon name="counter_guest" />
        <b>{seat.counter_guests}</b>
        {pray && (
          <span class="planned">
            →<Icon name="monastery" />
          </span>
        )}
      </Piece>
    </Roving>
  );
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
        class="chip deck"
        tip={[
          t(mine ? "deck.look" : "deck.look_of", { name }),
          t("deck.counts", { deck, discard: discard.length }),
        ]}
        act={() => inspect(seat, name)}
      >
        <Icon name="deck" />
        <b>{deck}</b>
      </Piece>
      <span class="quiet">
        {top.length ? `${t("deck.top")}:` : t(mine ? "deck.no_top" : "deck.no_top_of")}
      </span>
      {top.map((card, place) => (
        <Chip key={top.length - place} card={card} note={place < drawn ? undefined : t("deck.not_drawn")} />
      ))}
    </Roving>
  );
}
