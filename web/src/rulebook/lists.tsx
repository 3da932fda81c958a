/** The rulebook's lists and tables, each of which is made from the set. */

import type { ComponentChildren } from "preact";
import { Figure } from "../art/people";
import { capital, has, language, t } from "../i18n";
import { BonusIcons } from "../parts/Bonus";
import { CardFace, Seal } from "../parts/Card";
import { Socket } from "../parts/Die";
import { AREAS, AreaFace, Gives } from "../parts/Furniture";
import { Icon } from "../parts/Icon";
import type { Topic } from "../parts/rules";
import { isTwist, TwistCard } from "../parts/Twist";
import { type Bonus, type BonusOption, MODULES } from "../protocol.gen";
import { bonusText, optionText, printedText, sideEffect } from "../words/bonuses";
import { type DescribedSet, lookUp, printedBonus } from "../words/describedSet";
import { cardFacts } from "../words/explanations";
import { cardKind, cardName, sideName, withCounts } from "../words/names";
import { schnappsTiles, useBook, useParagraphs } from "./book";
import { GuestBook, Plate } from "./pictures";
import { PlaceLink } from "./places";

interface EntryProps {
  topic?: Topic;
  title: string;
  picture?: ComponentChildren;
  /** Each is a paragraph. */
  lines: string[];
  note?: string;
}

function Entry({ topic, title, picture, lines, note }: EntryProps) {
  return (
    <li class="entry" data-topic={topic} tabIndex={-1}>
      {picture && (
        <span class="likeness" aria-hidden="true">
          {picture}
        </span>
      )}
      <div>
        <h4>{title}</h4>
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
        {note && <small>{note}</small>}
      </div>
    </li>
  );
}

const Icons = ({ bonuses }: { bonuses: Bonus[] }) => (
  <>
    {bonuses.map(({ options }, order) => (
      <BonusIcons key={order} options={options} />
    ))}
  </>
);

const inWords = (set: DescribedSet, bonuses: Bonus[]) =>
  withCounts(bonuses.map(({ options }) => bonusText(set, options))) || t("bonus.none");

export function HouseRules() {
  return (
    <ul class="house-rules">
      {useBook().set.house_rules.map((rule) => (
        <li key={rule}>{isTwist(rule) ? <TwistCard twist={rule} /> : <b>{t(`house.${rule}`)}</b>}</li>
      ))}
    </ul>
  );
}

const PHASES = {
  evening: "moon",
  filling: "deck",
  servers: "server",
  draft: "die",
  planning: "table",
  serving: "beer",
  closing: "candle",
};

export function Phases() {
  const paragraph = useParagraphs();
  return (
    <ol class="phases">
      {Object.entries(PHASES).map(([phase, icon]) => (
        <li key={phase}>
          <Icon name={icon} />
          <b>{t(`rules.${phase}.title`)}</b> <span>{paragraph(`${phase}.brief`)}</span>
        </li>
      ))}
    </ol>
  );
}

function roundBonusText(set: DescribedSet, options: BonusOption[]): string {
  const text = bonusText(set, options);
  return options.every(({ kind }) => kind === "side") && options.length
    ? t("rules.evening.entertainer", { sides: text })
    : capital(text);
}

export function Rounds() {
  const { set, rounds } = useBook();
  return (
    <ol class="entries-of evenings">
      {rounds.map((bonuses, index) => (
        <Entry
          key={index}
          title={t("round", { n: index + 1 })}
          picture={<Icons bonuses={bonuses} />}
          lines={
            bonuses.length
              ? bonuses.map(({ options }) => roundBonusText(set, options))
              : [capital(t("bonus.none"))]
          }
        />
      ))}
    </ol>
  );
}

/** Says what the spaces of a track hold. Those with nothing are left out. */
export function TrackInWords({
  spaces,
  endsInCrown,
}: {
  spaces: (number | Bonus[])[];
  endsInCrown?: boolean;
}) {
  const { set } = useBook();
  const nameOf = (n: number) =>
    t(endsInCrown && n === spaces.length ? "rules.crown.space" : "track.space", { n });
  const holds = (space: number | Bonus[]) =>
    typeof space === "number" ? t("bonus.points", { n: space }) : space.length > 0 && inWords(set, space);
  return (
    <ul class="legend">
      {spaces.map(holds).map(
        (text, index) =>
          text && (
            <li key={index}>
              <b>{nameOf(index + 1)}:</b> {text}
            </li>
          ),
      )}
    </ul>
  );
}

function areaSpace(set: DescribedSet, area: string): string[] {
  const { faces, any_face, payout } = set.dice_areas[area];
  const [plain, upgraded] = set.areas[area].gives;
  const pays = t("rules.space.upgraded", {
    plain: optionText(set, { kind: payout, amount: plain }),
    upgraded,
  });
  const either = new Intl.ListFormat(language.value, { type: "disjunction" }).format(faces.map(String));
  return [
    capital(t(`tile.${area}`)),
    any_face ? t("rules.space.any") : t("rules.space.many", { faces: either }),
    area === "brewer" ? t("rules.space.brewers", { pays }) : pays,
  ];
}

export function Spaces() {
  const { set } = useBook();
  const face = set.patrons.noble.die;
  const rows = [
    [t("rules.space.patron"), t("rules.space.patron.takes"), t("rules.space.patron.pays")],
    [t("rules.space.nobles"), t("rules.space.nobles.takes", { face }), t("bonus.thalers", { n: face })],
    ...Object.keys(set.dice_areas).map((area) => areaSpace(set, area)),
  ];
  return (
    <table class="spaces">
      <thead>
        <tr>
          {["space", "space.takes", "space.pays"].map((heading) => (
            <th key={heading} scope="col">
              {t(`rules.${heading}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([space, takes, pays]) => (
          <tr key={space}>
            <th scope="row">{space}</th>
            <td>{takes}</td>
            <td>{pays}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const PERFORMERS: Record<string, string> = {
  tips: "dancer",
  toast: "dancer",
  renovate: "fire_eater",
  scare: "fire_eater",
  encore: "juggler",
  juggle: "juggler",
};

export function Sides() {
  const { set } = useBook();
  return (
    <ul class="entries-of">
      {Object.keys(set.sides).map((side) => {
        const performer = lookUp(PERFORMERS, side);
        return (
          <Entry
            key={side}
            topic={`side-${side}`}
            title={performer ? `${t(`rules.performer.${performer}`)}: ${sideName(side)}` : sideName(side)}
            picture={<Figure who={side} />}
            lines={[
              `${sideEffect(set, side)}.`,
              ...(has(`rules.side.${side}`) ? [t(`rules.side.${side}`)] : []),
            ]}
          />
        );
      })}
    </ul>
  );
}

export function StartCards() {
  const { set } = useBook();
  return (
    <>
      <p class="lead-in">{t("rules.start_cards.list", { n: set.start_cards.cards.length })}</p>
      <ul class="start-cards">
        {set.start_cards.cards.map((texts, index) => {
          const bonuses = texts.map((text) => printedBonus(set, text));
          return (
            <li key={index} class="answer">
              <span class="row">
                <Icons bonuses={bonuses} />
              </span>
              {capital(inWords(set, bonuses))}
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function BookCells() {
  const { set } = useBook();
  return (
    <div class="book-cells">
      <Plate>
        <GuestBook />
      </Plate>
      <ul class="legend">
        {set.guest_book.columns.map(({ costs, cells }, index) => (
          <li key={index}>
            <b>{t("rules.column", { n: index + 1, costs: costs.join("/") })}</b>{" "}
            {cells.map((cell) => printedText(set, cell)).join(", ")}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function NextModules() {
  const { module } = useBook();
  return (
    <ul class="next-modules">
      {MODULES.filter((later) => later > module).map((later) => (
        <li key={later}>
          <PlaceLink module={later}>{t("module", { n: later })}</PlaceLink>: {t(`module.${later}`)}
        </li>
      ))}
    </ul>
  );
}

function copiesOf(set: DescribedSet, card: string): string | undefined {
  const shared = lookUp(set.guests, card) ?? lookUp(set.tavern_cards, card);
  if (shared) return t("rules.copies", { n: shared.count });
  const own = lookUp(set.starting_deck.regulars, card);
  return own ? t("rules.copies.each", { n: own }) : undefined;
}

/** Lists the cards of those kinds that are in the game, the cheapest first. */
export function Cards({ kinds }: { kinds: ReturnType<typeof cardKind>[] }) {
  const { set, cards } = useBook();
  const costOf = (card: string) => (lookUp(set.guests, card) ?? lookUp(set.tavern_cards, card))?.cost ?? 0;
  const shown = cards.filter((card) => kinds.includes(cardKind(set, card)));
  return (
    <ul class="entries-of">
      {shown
        .sort((a, b) => costOf(a) - costOf(b))
        .map((card) => (
          <Entry
            key={card}
            topic={`card-${card}`}
            title={capital(cardName(set, card))}
            picture={<CardFace card={card} />}
            lines={[cardFacts(set, card).join(" ")]}
            note={copiesOf(set, card)}
          />
        ))}
    </ul>
  );
}

export function Areas() {
  const { set } = useBook();
  return (
    <ul class="entries-of areas">
      {AREAS.map((area) => {
        const { gives, cost, discount } = set.areas[area];
        const [before, after] = gives.map((n) => t(`gives.${area}`, { n }));
        return (
          <Entry
            key={area}
            topic={`area-${area}`}
            title={capital(t(`area.${area}`))}
            picture={[false, true].map((upgraded) => (
              <AreaFace key={upgraded} area={area} upgraded={upgraded} />
            ))}
            lines={[
              before,
              t("rules.area.upgrade", { cost, after }),
              ...(discount ? [t("tip.discount", { card: cardName(set, area), discount })] : []),
            ]}
          />
        );
      })}
    </ul>
  );
}

/** A sample of each kind of bonus. */
const SAMPLES: { [Kind in BonusOption["kind"]]: BonusOption & { kind: Kind } } = {
  thalers: { kind: "thalers", amount: 1 },
  beer: { kind: "beer", amount: 1 },
  schnapps: { kind: "schnapps", amount: 1 },
  monastery: { kind: "monastery", amount: 1 },
  reputation: { kind: "reputation", amount: 1 },
  points: { kind: "points", amount: 1 },
  card: { kind: "card", name: "server" },
  counter_guest: { kind: "counter_guest" },
  die: { kind: "die" },
  upgrade: { kind: "upgrade" },
  upgrade_area: { kind: "upgrade_area", name: "barrel" },
  remove: { kind: "remove" },
  eject: { kind: "eject" },
  dismiss: { kind: "dismiss" },
  side: { kind: "side", name: "tips" },
  signature: { kind: "signature" },
};

export function Symbols() {
  const { set } = useBook();
  const symbols: [string, ComponentChildren][] = [
    ...Object.values(SAMPLES).map((sample): [string, ComponentChildren] => [
      sample.kind,
      <BonusIcons key={sample.kind} options={[sample]} />,
    ]),
    ["choice", <BonusIcons key="choice" options={[SAMPLES.die, SAMPLES.card]} />],
    ["socket", [<Socket key="face" face={set.patrons.noble.die} />, <Socket key="any" />]],
    ["raise", <Gives key="raise" area="dishwasher" upgraded />],
    ["keep", <Gives key="keep" area="safe" upgraded={false} />],
    ["seats", <Gives key="seats" area="table" upgraded={false} />],
    ["seal", <Seal key="seal" />],
    ["first", <Icon key="first" name="first" />],
  ];
  return (
    <ul class="entries-of symbols">
      {symbols.map(([name, picture]) => (
        <Entry
          key={name}
          topic={`symbol-${name}`}
          title={t(`rules.symbol.${name}.title`)}
          picture={picture}
          lines={[t(`rules.symbol.${name}`)]}
        />
      ))}
    </ul>
  );
}

/** The rulings, each with the module from which it matters. */
const RULINGS = {
  in_turn: 1,
  hidden: 1,
  supply: 1,
  take_back: 1,
  brewers: 1,
  refill: 1,
  guest_limit: 1,
  twins: 1,
  last_upgrade: 1,
  returned: 1,
  paid_removal: 2,
  schnapps_tiles: 2,
  changed_plan: 3,
  late_raise: 3,
  removed_patron: 3,
  pile_tile: 5,
};

export function Rulings() {
  const { set, module } = useBook();
  const paragraph = useParagraphs();
  const applies = ([name, from]: [string, number]) =>
    from <= module && (name !== "schnapps_tiles" || schnappsTiles(set).length > 0);
  return (
    <ul class="entries-of rulings">
      {Object.entries(RULINGS)
        .filter(applies)
        .map(([name]) => (
          <Entry
            key={name}
            topic={`ruling-${name}`}
            title={t(`rules.ruling.${name}.title`)}
            lines={[paragraph(`ruling.${name}`)]}
          />
        ))}
    </ul>
  );
}
