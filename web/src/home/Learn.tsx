/** The picture that introduces a module's first game, and shows what leads to what. */

import type { ComponentChildren } from "preact";
import { Figure, Portrait } from "../art/people";
import { furnitureOf, Scenery } from "../art/Scenery";
import { TIPS } from "../coach/guide/tips";
import { t } from "../i18n";
import { Dice } from "../parts/Die";
import { Icon } from "../parts/Icon";
import { openGame } from "../parts/navigation";
import { Page } from "../parts/Page";
import { ShippedSet } from "../parts/ShippedSet";
import { playerName } from "../progress/starting";
import type { NewLesson } from "../protocol.gen";
import { preferences } from "../storage";
import { transport } from "../transport";
import { useSet } from "../words/describedSet";
import { ruleNumbers } from "../words/ruleNumbers";

const icons = (...names: string[]) => names.map((name) => <Icon key={name} name={name} />);
const faces = (...cast: string[]) => cast.map((who) => <Portrait key={who} who={who} />);
const NOBLES = [0, 1].map((variant) => <Portrait key={variant} who="noble" variant={variant} />);
const UPGRADE = <Scenery name={furnitureOf("barrel", true)} />;

/** For each module, the picture's steps. Each has its drawings under the keys of their captions. */
const CHAINS: Record<string, ComponentChildren>[][] = [
  [
    { dice: <Dice faces={[2, 6, 4]} /> },
    { thalers: icons("thalers"), beer: icons("beer") },
    { upgrades: [UPGRADE, faces("dishwasher")], guests: faces("miller", "merchant") },
    { nobles: NOBLES },
  ],
  [
    { schnapps: icons("schnapps") },
    { entertainers: ["toast", "renovate", "juggle"].map((who) => <Figure key={who} who={who} />) },
    { treats: [icons("thalers", "beer"), UPGRADE] },
  ],
  [
    { balance: icons("thalers", "beer"), bards: faces("bard") },
    { reputation: icons("reputation") },
    { laps: [icons("schnapps"), NOBLES] },
  ],
  [
    { start_cards: icons("deck") },
    { first_staff: faces("server", "brewer", "dishwasher") },
    { plan: NOBLES },
  ],
  [{ sealed: faces("miller", "nun") }, { signatures: icons("signature") }, { rows: NOBLES }],
];

function begin(module: NewLesson["module"]): void {
  const isRepeated = (tip: string) => Object.hasOwn(TIPS, tip) && TIPS[tip].module === module;
  openGame(async () => {
    const ticket = await transport.lesson({ module, name: playerName() });
    preferences.update((old) => ({
      ...old,
      noGuide: false,
      learned: old.learned?.filter((tip) => !isRepeated(tip)),
    }));
    return ticket;
  });
}

function Chain({ module }: { module: number }) {
  const set = useSet();
  return (
    <ol class="chain-of-gains">
      {CHAINS[module - 1].map((step, index) => (
        <li key={index}>
          {Object.entries(step).map(([name, pictures]) => (
            <figure key={name}>
              <span class="sketch" aria-hidden="true">
                {pictures}
              </span>
              <figcaption>
                <b>{t(`learn.${name}`)}</b> {t(`learn.${name}.about`, ruleNumbers(set))}
              </figcaption>
            </figure>
          ))}
        </li>
      ))}
    </ol>
  );
}

function Introduction({ module }: { module: NewLesson["module"] }) {
  const set = useSet();
  return (
    <section class="learn">
      <h1>{t(`learn.title.${module}`)}</h1>
      <p class="lead">{t(`learn.lead.${module}`, ruleNumbers(set))}</p>
      <Chain module={module} />
      <button type="button" class="main big" data-do="begin" onClick={() => begin(module)}>
        {t("setup.start")}
      </button>
      <p class="quiet">{t("learn.guided", { rival: t("bot.level1") })}</p>
    </section>
  );
}

export function Learn({ module }: { module: NewLesson["module"] }) {
  return (
    <Page>
      <ShippedSet>
        <Introduction module={module} />
      </ShippedSet>
    </Page>
  );
}
