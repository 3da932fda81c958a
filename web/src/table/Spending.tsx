/** The Market tab of a phone, with everything that can be bought. */

import { furnitureOf, Scenery } from "../art/Scenery";
import { capital, t } from "../i18n";
import { AREAS, UpgradeEffect } from "../parts/Furniture";
import { Icon } from "../parts/Icon";
import { Roving } from "../parts/Piece";
import { shortSideways } from "../parts/window";
import { useScene } from "../session/hooks";
import { GuestBook } from "./GuestBook";
import { DeckTop } from "./Holdings";
import { Market } from "./Market";
import { Upgrade } from "./tavern/Area";
import { Entertainers } from "./tavern/Entertainers";

/** The guest book, the entertainers and the top of the deck. */
export function Belongings() {
  const { seat, legal } = useScene();
  const playable = legal.length > 0;
  return (
    <>
      <Entertainers seat={seat} playable={playable} />
      <GuestBook seat={seat} playable={playable} />
      <DeckTop />
    </>
  );
}

export function Spending() {
  const { view, seat, legal } = useScene();
  const playable = legal.length > 0;
  const left = AREAS.filter((area) => !view.seats[seat].upgraded.includes(area));
  return (
    <div class="spending">
      <Market />
      <Roving class="upgrades" label={t("market.upgrades")}>
        {left.length > 0 && (
          <span class="caption">
            <Icon name="upgrade" /> {t("market.upgrades")}
          </span>
        )}
        {left.map((area) => (
          <Upgrade key={area} area={area} playable={playable} class="ware">
            <span class="name">{capital(t(`tile.${area}`))}</span>
            <UpgradeEffect area={area} />
            <Scenery name={furnitureOf(area, true)} />
          </Upgrade>
        ))}
      </Roving>
      {!shortSideways.value && <Belongings />}
    </div>
  );
}
