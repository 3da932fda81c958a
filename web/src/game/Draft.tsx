import { t } from "../i18n";
import { Bonus } from "../parts/Bonus";
import { Dice, Die } from "../parts/Die";
import { Icon, pictureOf } from "../parts/Icon";
import { Piece, Roving } from "../parts/Piece";
import { bonusText, moveText, own, set, spaceName } from "../words";
import { send } from "./connection";
import { can, nameOf, scene, shownSeat } from "./state";
import { Marker } from "./Tracks";

const USES_SHOWN = 2;

export function Draft() {
  const { view, aids } = scene();
  const me = shownSeat();
  const players = view.seats.length;
  // Coasters come from the seat before, so that one is listed first.
  const others = view.seats.slice(1).map((_, step) => (me + players - 1 - step) % players);
  return (
    <div class="draft">
      <Roving class="coaster own" label={t("draft.yours")}>
        {view.seats[me].coaster.map((face, place) => {
          const move = `draft ${face}`;
          const uses = aids.uses?.[face] ?? [];
          const lines = uses.map((use) =>
            t("draft.use", { space: spaceName(use.space), pays: bonusText(use.pays), n: use.raises }),
          );
          return (
            <Piece
              key={`${view.seats[me].dice.length} ${place}`}
              class="pick"
              lit={can(move)}
              tip={[moveText(move), ...lines]}
              data={{ move }}
              act={can(move) ? () => send([move]) : undefined}
            >
              <Die face={face} />
              {uses.slice(0, USES_SHOWN).map((use) => (
                <span key={use.space} class="use">
                  <Icon name={own(set().areas, use.space) ? use.space : pictureOf(use.space)} />
                  <Bonus bonus={use.pays} />
                  {use.raises > 0 && <sup>+{use.raises}</sup>}
                </span>
              ))}
            </Piece>
          );
        })}
      </Roving>
      <div class="coasters">
        <div class="row">
          <span class="quiet">{t("draft.taken")}</span>
          <Dice faces={view.seats[me].dice} />
          {view.seats[me].coaster.map((_, place) => (
            <span key={place} class="socket" />
          ))}
        </div>
        {others.map((seat, step) => (
          <div key={seat} class="row coaster">
            <Marker seat={seat} />
            <span class="unseen">{nameOf(seat)}</span>
            <Dice faces={view.seats[seat].coaster} />
            {step === 0 && view.seats[seat].coaster.length > 0 && <span class="next">{t("draft.next")}</span>}
          </div>
        ))}
      </div>
    </div>
  );
}
