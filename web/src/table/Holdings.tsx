/** What the shown seat holds: its goods, and the known top of its deck. */

import { t } from "../i18n";
import { Chip } from "../parts/Card";
import { Icon } from "../parts/Icon";
import { Piece, Roving } from "../parts/Piece";
import { useNames } from "../parts/Seat";
import { useScene, useSession } from "../session/hooks";
import { withVerb } from "../session/scene";
import { moveText } from "../words/moves";
import { goodsOf } from "../words/stock";
import { inspect } from "./Inspection";

function Goods({ what, now, planned = now }: { what: string; now: number; planned?: number }) {
  const later = planned === now ? [] : [t("stock.planned", { n: planned })];
  return (
    <Piece class={`of-${what}`} tip={[t(`bonus.${what}`, { n: now }), ...later, t(`stock.${what}`)]}>
      <Icon name={what} />
      <b key={now} class="pop">
        {now}
      </b>
      {planned !== now && <span class="planned">→{planned}</span>}
    </Piece>
  );
}

export function Stock() {
  const session = useSession();
  const { view, legal, turnAids, seat: shown } = useScene();
  const seat = view.seats[shown];
  const [pray] = withVerb(legal, "pray");
  return (
    <Roving class="stock" label={t("stock")}>
      {goodsOf(view).map((what) => (
        <Goods key={what} what={what} now={seat[what]} planned={turnAids?.forecast[what]} />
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
  const { view, aids, seat } = useScene();
  const name = useNames()[seat];
  const { deck_top, deck_unseen, discard } = view.seats[seat];
  const deck = deck_top.length + deck_unseen.length;
  const drawn = aids?.top_drawn ?? deck_top.length;
  const top = view.phase === "setup" ? [] : deck_top;
  return (
    <Roving class="pile deck-top" label={t("deck.top")}>
      <Piece
        class="chip deck"
        tip={[t("deck.look"), t("deck.counts", { deck, discard: discard.length })]}
        act={() => inspect(seat, name)}
      >
        <Icon name="deck" />
        <b>{deck}</b>
      </Piece>
      <span class="quiet">{top.length ? `${t("deck.top")}:` : t("deck.no_top")}</span>
      {top.map((card, place) => (
        <Chip key={top.length - place} card={card} note={place < drawn ? undefined : t("deck.not_drawn")} />
      ))}
    </Roving>
  );
}
