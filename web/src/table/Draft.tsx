/** The tray during the draft: the dice taken so far, the player's coaster, and those still to come. */

import { furnitureOf, Scenery } from "../art/Scenery";
import { Marked } from "../coach/Marks";
import { t } from "../i18n";
import { BonusIcons } from "../parts/Bonus";
import { CardSymbol } from "../parts/CardPicture";
import { Dice, Die } from "../parts/Die";
import { Piece, Roving } from "../parts/Piece";
import { Marker, useNames } from "../parts/Seat";
import { spotProps } from "../parts/spots";
import { useScene, useSession } from "../session/hooks";
import { withVerb } from "../session/scene";
import { optionText } from "../words/bonuses";
import { lookUp, useSet } from "../words/describedSet";
import { spaceName } from "../words/names";

const USES_SHOWN = 2;
const ROOM_ON_A_COASTER = 4;

function Pick({ face, isChosen }: { face: number; isChosen: boolean }) {
  const set = useSet();
  const session = useSession();
  const { legal, aids, view, seat } = useScene();
  const { upgraded } = view.seats[seat];
  const move = withVerb(legal, "draft").find(({ number }) => number === face);
  const uses = aids?.uses.filter((use) => use.face === face) ?? [];
  const lines = uses.map(({ space, pays, raises }) =>
    t("draft.use", { space: spaceName(set, space), pays: optionText(set, pays), n: raises }),
  );
  return (
    <Piece
      class="pick"
      lit={Boolean(move)}
      pressed={isChosen || undefined}
      topic="draft"
      tip={[t("do.draft", { n: face }), ...lines]}
      data={{ move: move?.text }}
      spot={`pick:${face}`}
      act={move && (() => session.play(move))}
    >
      <Die face={face} />
      <Marked is={(drawn) => drawn.verb === "draft" && drawn.number === face} />
      {uses.slice(0, USES_SHOWN).map((use, index) => (
        <span key={use.space} class="use">
          {index > 0 && <i>/</i>}
          {lookUp(set.areas, use.space) ? (
            <Scenery class="portrait" name={furnitureOf(use.space, upgraded.includes(use.space))} />
          ) : (
            <CardSymbol card={use.space} />
          )}
          <BonusIcons options={[use.pays]} />
          {use.raises > 0 && <sup>+{use.raises}</sup>}
        </span>
      ))}
    </Piece>
  );
}

export function Draft() {
  const set = useSet();
  const { view, layout, live, length, mine, seat: shown } = useScene();
  const names = useNames();
  const { coaster, dice } = view.seats[shown];
  const picked = live.early?.seat === shown && live.length === length ? live.early.closing : null;
  const chosen = picked?.verb === "draft" ? coaster.indexOf(picked.number) : -1;
  const name = names[shown];
  const others = layout.coaster_holders[shown];
  // This drops whenever the coasters are passed. As a key, it restarts their animation.
  const fullest = Math.max(...view.seats.map((seat) => seat.coaster.length));
  return (
    <div class={`draft ${fullest > ROOM_ON_A_COASTER ? "laden" : ""}`}>
      <div class="taken" {...spotProps("hand")}>
        <span class="quiet">{mine ? t("draft.taken") : name}</span>
        <span class="row">
          <Dice faces={dice} />
          {coaster.map((_, index) => (
            <span key={index} class="socket" />
          ))}
        </span>
      </div>
      <div key={fullest} class={`coasters ${fullest === set.limits.white_dice ? "rolled" : "passed"}`}>
        <Roving class="coaster own" label={mine ? t("draft.yours") : t("draft.of", { name })}>
          {coaster.map((face, index) => (
            <Pick key={`${dice.length} ${index}`} face={face} isChosen={index === chosen} />
          ))}
        </Roving>
        {others.map((seat, step) => (
          <div key={seat} class="passing" {...spotProps(`coaster:${seat}`)}>
            <span class="coaster">
              <Marker seat={seat} />
              <span class="unseen">{names[seat]}</span>
              <Dice faces={view.seats[seat].coaster} />
            </span>
            {step === 0 && fullest > 1 && (
              <span class="next">{t(mine ? "draft.next" : "draft.next_of", { name })}</span>
            )}
          </div>
        ))}
      </div>
    </div>
  );
}
