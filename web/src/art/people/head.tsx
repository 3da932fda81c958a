import type { VNode } from "preact";
import { BEARDS, MOUSTACHES } from "./beards";
import { BROWS, COMPLEXIONS, EYES, ears, face, MOUTHS, NOSES } from "./faces";
import { HAIR, type Headwear } from "./hair";
import { HATS } from "./hats";
import type { Look } from "./look";
import type { Mark } from "./marks";
import { HAIR_COLOURS, SKINS, TIPSY } from "./palette";
import { print } from "./print";

function features(look: Look): Mark[] {
  const [skin, , nose] = look.head;
  const [eyes, brows, mouth] = look.mien;
  const hair = HAIR_COLOURS[look.hair[1]];
  const redNose = look.ruddy && nose === "bulb";
  return [
    ...(look.complexion ? [COMPLEXIONS[look.complexion]] : []),
    ...EYES[eyes],
    BROWS[brows](hair),
    ...MOUTHS[mouth],
    ...(look.moustache ? [MOUSTACHES[look.moustache](hair)] : []),
    { d: NOSES[nose], fill: redNose ? TIPSY : SKINS[skin], pen: 1.3 },
  ];
}

export function head(look: Look, weight = 1): VNode {
  const [skin, jaw] = look.head;
  const colour = HAIR_COLOURS[look.hair[1]];
  const hair: Headwear = HAIR[look.hair[0]](colour);
  const hat: Headwear = look.hat ? HATS[look.hat[0]](look.hat[1], look.hat[2] ?? look.hat[1]) : {};
  const beneath = [
    ...(hat.back ?? []),
    ...(hair.back ?? []),
    ears(SKINS[skin]),
    ...face(jaw, SKINS[skin], look.ruddy),
    ...(look.beard ? BEARDS[look.beard](colour) : []),
    ...(hair.front ?? []),
  ];
  return (
    <g transform={`rotate(${look.tilt ?? 0} 0 20)`}>
      {print(beneath, weight)}
      {/* Off centre, so that the face turns a little towards what the hand holds. */}
      <g transform="translate(1.5)">{print(features(look), Math.sqrt(weight))}</g>
      {print(hat.front ?? [], weight)}
    </g>
  );
}
