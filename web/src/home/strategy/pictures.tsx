/** The picture of each piece of advice, drawn from the component set. */

import type { ComponentChildren } from "preact";
import { Figure } from "../../art/people";
import { BonusIcons } from "../../parts/Bonus";
import { CardFace } from "../../parts/Card";
import { Dice } from "../../parts/Die";
import { AreaFace } from "../../parts/Furniture";
import { Icon } from "../../parts/Icon";
import { type DescribedSet, printedBonus, useSet } from "../../words/describedSet";
import { sideName } from "../../words/names";
import type figures from "./figures.json";

type Name = keyof typeof figures.advice;

/** What to go for, and then either what to pass over or what it leads to. */
interface Parts {
  take: ComponentChildren;
  leave?: ComponentChildren;
  gain?: ComponentChildren;
}

const cards = (...names: string[]) => names.map((card, nth) => <CardFace key={nth} card={card} nth={nth} />);
const upgraded = (...areas: string[]) => areas.map((area) => <AreaFace key={area} area={area} upgraded />);

const baseGuestsByCost = ({ guests }: DescribedSet) =>
  Object.keys(guests)
    .filter((guest) => guests[guest].module === 1)
    .sort((a, b) => guests[a].cost - guests[b].cost);
const areasByCost = ({ areas }: DescribedSet) =>
  Object.keys(areas).sort((a, b) => areas[a].cost - areas[b].cost);

const side = (name: string) => (
  <span class="entertainer-sketch">
    <Figure who={name} />
    {sideName(name)}
  </span>
);

function startCardsThatDismiss(set: DescribedSet) {
  return set.start_cards.cards.map((texts, index) => {
    const bonuses = texts.map((text) => printedBonus(set, text).options);
    if (!bonuses.flat().some(({ kind }) => kind === "dismiss")) return null;
    return (
      <span key={index} class="answer">
        <span class="row">
          {bonuses.map((options, order) => (
            <BonusIcons key={order} options={options} />
          ))}
        </span>
      </span>
    );
  });
}

const PARTS: Record<Name, (set: DescribedSet) => Parts> = {
  start_card: (set) => ({ take: startCardsThatDismiss(set) }),
  cards_first: () => ({ take: cards("table", "brewer"), leave: upgraded("cashbox") }),
  tables: () => ({ take: cards("table"), leave: cards("server") }),
  remove: (set) => ({
    take: <Icon name="remove" />,
    leave: cards(...Object.keys(set.starting_deck.regulars)),
  }),
  pile_guest: (set) => ({
    take: <Icon name="beer" />,
    leave: cards(...Object.keys(set.guests).filter((guest) => set.guests[guest].pile)),
  }),
  bards: () => ({ take: cards("bard", "bard"), gain: <Icon name="reputation" /> }),
  card_or_die: () => ({ take: cards("server"), leave: <Icon name="die" /> }),
  schnapps: () => ({ take: <Icon name="schnapps" />, gain: ["toast", "scare"].map(side) }),
  juggle: () => ({ take: side("juggle"), leave: side("encore") }),
  redraw: () => ({ take: <Icon name="counter_guest" />, gain: cards("table", "brewer") }),
  brewers_dice: (set) => ({
    take: <Dice faces={set.dice_areas.brewer.faces} />,
    gain: <AreaFace area="brewer" upgraded={false} crew={2} />,
  }),
  nobles: (set) => ({ take: cards("noble", "noble"), leave: cards(...baseGuestsByCost(set).slice(-1)) }),
  free_upgrade: (set) => ({ take: <Icon name="upgrade" />, gain: upgraded(...areasByCost(set).slice(-1)) }),
  return_cards: () => ({ take: cards("server", "server"), gain: cards("noble") }),
  cheap_upgrades: (set) => ({ take: upgraded(...areasByCost(set).slice(0, 1)), gain: cards("noble") }),
};

/** It is hidden from screen readers, since the advice says the same in words. */
export function Picture({ name }: { name: string }) {
  const { take, leave, gain } = PARTS[name as Name](useSet());
  return (
    <div class="advice-picture" aria-hidden="true">
      <span>{take}</span>
      {leave && <span class="passed-over">{leave}</span>}
      {gain && <span class="gained">{gain}</span>}
    </div>
  );
}
