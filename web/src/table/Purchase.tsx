/** A piece that can be bought. It shows whether it is affordable, and buys it on a tap. */

import type { ComponentChildren } from "preact";
import { useAdvised } from "../coach/coach";
import { Marked, POINTER } from "../coach/Marks";
import { capital, t, translate } from "../i18n";
import { askAboutMove } from "../parts/Dialog";
import { Piece } from "../parts/Piece";
import type { Topic } from "../parts/rules";
import type { Spot } from "../parts/spots";
import type { Move, Offer } from "../protocol.gen";
import { useInScene, useIsPending, useSession } from "../session/hooks";
import { type DescribedSet, useSet } from "../words/describedSet";
import { moveText } from "../words/moves";

const OUTLINES = {
  now: "",
  once_served: "soon",
  by_choice: "treated",
  with_schnapps: "treated",
  out_of_reach: "",
};

interface Props {
  /** Picks this piece's move from among the offers. */
  is: (move: Move) => boolean;
  /** It is false in a tavern that is only being looked at. */
  playable?: boolean;
  tip: string[];
  topic: Topic;
  class: string;
  spot?: Spot;
  children: ComponentChildren;
}

function notes({ affordability, reason }: Offer): string[] {
  return [
    ...(affordability === "once_served" ? [t("offer.soon")] : []),
    ...(affordability === "by_choice" ? [t("offer.by_choice")] : []),
    ...(affordability === "with_schnapps" ? [t("offer.with_schnapps")] : []),
    ...(reason ? [t("offer.not_now", { reason: translate(reason) })] : []),
  ];
}

const priced = (set: DescribedSet, way: Move) =>
  t("offer.way", { move: moveText(set, way), cost: way.verb === "upgrade" ? way.price : 0 });

export function Purchase({ is, playable = true, tip, topic, spot, children, ...rest }: Props) {
  const set = useSet();
  const session = useSession();
  const offer = useInScene(({ turnAids }) => turnAids?.offers.find(({ move }) => playable && is(move)));
  const ways = offer?.ways ?? [];
  const pending = useIsPending((tap) => tap.kind === "move" && playable && is(tap.move));
  const advised = useAdvised(is);
  const [title, ...facts] = tip;
  // Returning cards is a loss, so it is never done by a single click.
  const buy = () => {
    const version = session.scene.peek()?.version;
    const returnsCards = ways.some((way) => way.verb === "upgrade" && way.returned > 0);
    const choices = ways.map((way): [string, () => void] => [
      advised.includes(way.text) ? `${POINTER} ${priced(set, way)}` : priced(set, way),
      () => session.act({ kind: "steps", moves: [way.text] }, version),
    ]);
    if (returnsCards) askAboutMove(title, [...facts.slice(1), t("offer.returned")], choices);
    else session.play(ways[0]);
  };
  return (
    <Piece
      topic={topic}
      tip={[title, ...(offer ? notes(offer) : []), ...facts]}
      label={offer && ways.length ? moveText(set, offer.move) : capital(title)}
      lit={ways.length > 0}
      pending={pending}
      class={`${rest.class} ${offer ? OUTLINES[offer.affordability] : ""}`}
      data={{ move: offer?.move.text }}
      spot={spot}
      act={ways.length ? buy : undefined}
    >
      {children}
      <Marked is={is} />
    </Piece>
  );
}
