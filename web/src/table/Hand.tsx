/** The tray during one's own turn: the dice in hand, and what the plan comes to. */

import { t } from "../i18n";
import { Amount, BonusIcons } from "../parts/Bonus";
import { Die } from "../parts/Die";
import { Icon } from "../parts/Icon";
import { complain } from "../parts/notice";
import { Piece, Roving } from "../parts/Piece";
import type { TurnAids } from "../protocol.gen";
import { useScene, useSelected, useSession } from "../session/hooks";
import { can, withVerb } from "../session/scene";
import { bonusLines } from "../words/bonuses";
import { moveText } from "../words/moves";
import { wasteLines } from "../words/waste";
import { afterTapOn } from "./dice";
import { beginDrag } from "./drag";

function DiceInHand() {
  const session = useSession();
  const { view, seat } = useScene();
  const held = useSelected(({ held }) => held);
  const { dice } = view.seats[seat];
  const lifted = held && !held.origin ? (held.place ?? dice.indexOf(held.face)) : -1;
  return (
    <Roving class="hand" label={t("hand")}>
      {dice.map((face, place) => (
        <Piece
          key={place}
          class="in-hand"
          tip={[t("die", { face }), t("hand.tip")]}
          data={{ face: String(face) }}
          pressed={place === lifted}
          act={() => session.dispatch({ type: "hold", die: afterTapOn({ face, place }, held) })}
          onPointerDown={(event) => beginDrag(session, event, { face, place })}
        >
          <Die face={face} />
        </Piece>
      ))}
    </Roving>
  );
}

function Juggles() {
  const session = useSession();
  const face = useSelected(({ held }) => held && !held.origin && held.face);
  const juggles = withVerb(useScene().legal, "juggle").filter((move) => move.face === face);
  if (!juggles.length) return null;
  return (
    <div class="row juggle">
      {t("hand.juggle")}
      {juggles.map((move) => (
        <Piece
          key={move.text}
          lit
          tip={[moveText(move)]}
          data={{ move: move.text }}
          act={() => session.play(move)}
        >
          <Die face={move.to} />
        </Piece>
      ))}
    </div>
  );
}

function Preview({ aids }: { aids: TurnAids }) {
  const { view, layout } = useScene();
  const inPlay = ([what]: [string, number]) => what !== "reputation" || layout.reputation.length > 0;
  const plan = Object.entries<number>({ ...view.turn?.plan }).filter(inPlay);
  const reached = aids.forecast.bonuses;
  return (
    <Roving class="row preview" label={t("plan.pays")}>
      <span class="quiet">{t("plan.pays")}</span>
      {plan.map(([what, n]) => (
        <Piece key={what} tip={[t(`bonus.${what}`, { n }), t(`stock.${what}`)]}>
          <Amount of={what} n={n} />
        </Piece>
      ))}
      {reached.length > 0 && <span class="quiet">{t("plan.reaches")}</span>}
      {reached.map(({ options }, place) => (
        <Piece key={place} tip={bonusLines(options)}>
          <BonusIcons options={options} />
        </Piece>
      ))}
    </Roving>
  );
}

function Advice({ aids }: { aids: TurnAids }) {
  const session = useSession();
  const scene = useScene();
  const { pause, better_order } = aids;
  const warnings = wasteLines(aids.waste);
  if (pause) return <p class="warning">{t("serve.pause", { area: t(`area.${pause}`) })}</p>;
  if (!can(scene, "end")) return <p class="quiet">{t("serve.by_die")}</p>;
  return (
    <div class="row">
      {warnings.length ? (
        <p class="warning">{warnings.join(" ")}</p>
      ) : (
        <p class="quiet">{t("serve.clean")}</p>
      )}
      {better_order && (
        <button
          type="button"
          class="plain"
          data-do="reorder"
          onClick={() => session.act({ kind: "steps", ...better_order })}
        >
          {t("warn.reorder")}
        </button>
      )}
    </div>
  );
}

export function Hand({ aids }: { aids: TurnAids }) {
  const session = useSession();
  const { view, page } = useScene();
  const planning = view.phase === "planning";
  const raises = view.turn?.raises ?? 0;
  const offered = aids.planned.length ? [] : (page.ahead?.offer ?? []);
  const suggest = async () => {
    const { version, moves } = await session.link.suggestion();
    const back = session.scene.peek()?.turnAids?.planned.length;
    session.act({ kind: "steps", back, moves }, version);
  };
  return (
    <>
      <div class="row">
        <DiceInHand />
        {raises > 0 && (
          <Piece class="price" tip={[t("hand.raises", { n: raises }), t("does.dishwasher")]}>
            <Icon name="dishwasher" />
            {raises} × +1
          </Piece>
        )}
        {planning && (
          <button type="button" class="plain" data-do="suggest" onClick={() => suggest().catch(complain)}>
            {t("hand.suggest")}
          </button>
        )}
        {offered.length > 0 && (
          <button
            type="button"
            class="main"
            data-do="use-plan"
            onClick={() => session.act({ kind: "steps", moves: offered })}
          >
            {t("orders.use_plan")}
          </button>
        )}
        <Juggles />
      </div>
      {planning ? <Preview aids={aids} /> : <Advice aids={aids} />}
    </>
  );
}
