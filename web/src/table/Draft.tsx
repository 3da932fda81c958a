import { t } from "../i18n";
import { BonusIcons } from "../parts/Bonus";
import { Dice, Die } from "../parts/Die";
import { Icon, pictureOf } from "../parts/Icon";
import { Piece, Roving } from "../parts/Piece";
import { Marker, useNames } from "../parts/Seat";
import { useScene, useSession } from "../session/hooks";
import { withVerb } from "../session/scene";
import { own, set } from "../words/activeSet";
import { optionText } from "../words/bonuses";
import { spaceName } from "../words/names";

const USES_SHOWN = 2;

function Pick({ face }: { face: number }) {
  const session = useSession();
  const { legal, aids } = useScene();
  const move = withVerb(legal, "draft").find(({ number }) => number === face);
  const uses = aids?.uses.filter((use) => use.face === face) ?? [];
  const lines = uses.map(({ space, pays, raises }) =>
    t("draft.use", { space: spaceName(space), pays: optionText(pays), n: raises }),
  );
  return (
    <Piece
      class="pick"
      lit={Boolean(move)}
      tip={[t("do.draft", { n: face }), ...lines]}
      data={{ move: move?.text }}
      act={move && (() => session.play(move))}
    >
      <Die face={face} />
      {uses.slice(0, USES_SHOWN).map((use) => (
        <span key={use.space} class="use">
          <Icon name={own(set().areas, use.space) ? use.space : pictureOf(use.space)} />
          <BonusIcons options={[use.pays]} />
          {use.raises > 0 && <sup>+{use.raises}</sup>}
        </span>
      ))}
    </Piece>
  );
}

export function Draft() {
  const { view, mine, seat: shown } = useScene();
  const names = useNames();
  const { coaster, dice } = view.seats[shown];
  const name = names[shown];
  const players = view.seats.length;
  // Coasters come from the seat before, so that one is listed first.
  const others = view.seats.slice(1).map((_, step) => (shown + players - 1 - step) % players);
  return (
    <div class="draft">
      <Roving class="coaster own" label={mine ? t("draft.yours") : t("draft.of", { name })}>
        {coaster.map((face, place) => (
          <Pick key={`${dice.length} ${place}`} face={face} />
        ))}
      </Roving>
      <div class="coasters">
        <div class="row">
          <span class="quiet">{mine ? t("draft.taken") : name}</span>
          <Dice faces={dice} />
          {coaster.map((_, place) => (
            <span key={place} class="socket" />
          ))}
        </div>
        {others.map((seat, step) => (
          <div key={seat} class="row coaster">
            <Marker seat={seat} />
            <span class="unseen">{names[seat]}</span>
            <Dice faces={view.seats[seat].coaster} />
            {step === 0 && view.seats[seat].coaster.length > 0 && (
              <span class="next">{t(mine ? "draft.next" : "draft.next_of", { name })}</span>
            )}
          </div>
        ))}
      </div>
    </div>
  );
}
