/** The dialog that shows any seat's tavern and cards. */

import { t } from "../i18n";
import { Pile } from "../parts/Card";
import { openDialog } from "../parts/Dialog";
import { Dice } from "../parts/Die";
import { narrow } from "../parts/window";
import { useScene } from "../session/hooks";
import { botStyle } from "../words/names";
import { stockText } from "../words/stock";
import { GuestBook } from "./GuestBook";
import { Entertainers } from "./tavern/Entertainers";
import { Tavern } from "./tavern/Tavern";

export function inspect(seat: number, name: string): void {
  openDialog(t("tavern.of", { name }), () => <Inspection seat={seat} />, true);
}

function Inspection({ seat }: { seat: number }) {
  const scene = useScene();
  const { deck_top, deck_unseen, discard, dice } = scene.view.seats[seat];
  const { person, bot } = scene.live.players[seat];
  const style = !person && botStyle(bot);
  const piles = { "deck.top": deck_top, "deck.holds": deck_unseen, "deck.discard": discard };
  return (
    <>
      {style && <p class="quiet">{style}</p>}
      <Tavern seat={seat} playable={false} />
      {narrow.value && (
        <>
          <Entertainers seat={seat} playable={false} />
          <GuestBook seat={seat} playable={false} />
        </>
      )}
      <p class="row">
        {stockText(scene, seat)} <Dice faces={dice} />
      </p>
      {Object.entries(piles).map(([key, cards]) => (
        <div key={key} class="row">
          <b>
            {t(key)} ({cards.length})
          </b>
          <Pile label={t(key)} cards={cards} />
        </div>
      ))}
    </>
  );
}
