/** A running challenge's goal: a pane beside the table or, on a phone, a strip in its header. */

import { inOwnLanguage, t } from "../../i18n";
import { ask, openDialog } from "../../parts/Dialog";
import { Icon } from "../../parts/Icon";
import { openGame } from "../../parts/navigation";
import { Star } from "../../parts/Stars";
import { isTwist, TwistCard } from "../../parts/Twist";
import { narrow } from "../../parts/window";
import type { Challenge, ConditionStatus, GoalStatus, StarStatus } from "../../protocol.gen";
import { useInScene, useSession } from "../../session/hooks";
import { tokens, without } from "../../storage";
import { tryAgain } from "../../transport/challenges";
import type { TableLink } from "../../transport/types";
import { useSet } from "../../words/describedSet";
import { GameInfo } from "../GameInfo";
import { NoStars, StarList, Verdict } from "./StarList";

const ICONS: Record<Exclude<ConditionStatus["measure"], "win">, string> = {
  score: "points",
  lead: "winner",
  best_turn: "points",
  cards: "deck",
  upgrades: "upgrade",
  monastery: "monastery",
  reputation: "reputation",
  schnapps: "schnapps",
  signatures: "signature",
  rows: "signature",
  nobles: "noble",
  bought: "deck",
  treats: "schnapps",
  redraws: "counter_guest",
  wasted: "beer",
};

/** Counts the stars that the game would earn if it ended now. */
const starsSoFar = ({ stars, marks }: GoalStatus) =>
  marks.length ? 0 : stars.filter(({ met }) => met).length;

function startOver(link: TableLink): void {
  const replace = async () => {
    const ticket = await tryAgain(link);
    await link.remove();
    tokens.update((old) => without(old, link.id));
    return ticket;
  };
  const label = t("challenge.restart");
  ask(label, [t("challenge.restart.sure")], [[label, () => openGame(replace)]], true);
}

function Details({ challenge: { story, lesson } }: { challenge: Challenge }) {
  const { link } = useSession();
  const { goal, mayRestart } = useInScene(({ live }) => ({
    goal: live.goal,
    mayRestart: live.record_open && !live.finished,
  }));
  return (
    <div class="goal-details">
      {story && <p>{inOwnLanguage(story)}</p>}
      <GameInfo />
      {goal && <StarList goal={goal} lit={starsSoFar(goal)} />}
      <p class="quiet">{t("goal.in_order")}</p>
      {lesson && (
        <details>
          <summary>{t("challenge.tip")}</summary>
          <p>{inOwnLanguage(lesson)}</p>
        </details>
      )}
      {mayRestart && (
        <button type="button" class="plain" data-do="start-over" onClick={() => startOver(link)}>
          {t("challenge.restart")}
        </button>
      )}
    </div>
  );
}

/** Shows a star by the one condition that most needs the player's attention. */
function BriefStar({ star: { conditions }, isLit }: { star: StarStatus; isLit: boolean }) {
  const { measure, value, target, met, failed } =
    conditions.find((one) => one.failed) ?? conditions.find((one) => !one.met) ?? conditions[0];
  return (
    <span>
      <Star isLit={isLit} /> {measure !== "win" && <Icon name={ICONS[measure]} />}{" "}
      {measure === "win" ? t("goal.win_short") : `${value}/${target}`} <Verdict met={met} failed={failed} />
    </span>
  );
}

export function Goal() {
  const twists = useSet().house_rules.filter(isTwist);
  const { goal, scenario } = useInScene(({ live }) => ({ goal: live.goal, scenario: live.scenario }));
  if (!goal || scenario?.kind !== "challenge") return null;
  const [title, lit] = [inOwnLanguage(scenario.title), starsSoFar(goal)];
  const showDetails = () => openDialog(title, () => <Details challenge={scenario} />);
  if (narrow.value)
    return (
      <button type="button" class="goal-strip" data-do="goal" onClick={showDetails}>
        <b>{t("goal")}</b>
        {goal.stars.map((star, place) => (
          <BriefStar key={place} star={star} isLit={place < lit} />
        ))}
        <NoStars marks={goal.marks} />
      </button>
    );
  return (
    <section class="goal-pane" aria-label={t("goal")}>
      <button type="button" data-do="goal" onClick={showDetails}>
        <b>{title}</b> <small>{t("goal.more")}</small>
      </button>
      <StarList goal={goal} lit={lit} />
      {twists.map((twist) => (
        <TwistCard key={twist} twist={twist} />
      ))}
    </section>
  );
}
