/** The player's aid, which fits on one printed page. */

import { capital, t } from "../i18n";
import { AREAS } from "../parts/Furniture";
import { Icon } from "../parts/Icon";
import { MODULES } from "../protocol.gen";
import { cardName } from "../words/names";
import { useBook, useParagraphs } from "./book";
import { Phases, Spaces } from "./lists";

function printAid(): void {
  const root = document.querySelector(".rulebook");
  root?.classList.add("aid-only");
  addEventListener("afterprint", () => root?.classList.remove("aid-only"), { once: true });
  print();
}

function CardPrices() {
  const { set, market } = useBook();
  return (
    <table>
      <tbody>
        {Object.keys(market.supply).map((card) => (
          <tr key={card}>
            <th scope="row">
              <Icon name={card} /> {capital(cardName(set, card))}
            </th>
            <td>{t(`prints.${card}`)}</td>
            <td>{t("bonus.thalers", { n: set.tavern_cards[card].cost })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function UpgradePrices() {
  const { areas } = useBook().set;
  return (
    <table>
      <tbody>
        {AREAS.toSorted((a, b) => areas[a].cost - areas[b].cost).map((area) => {
          const { gives, cost, discount } = areas[area];
          return (
            <tr key={area}>
              <th scope="row">
                <Icon name={area} /> {capital(t(`tile.${area}`))}
              </th>
              <td>{gives.join(" → ")}</td>
              <td>
                {t("bonus.thalers", { n: cost })}{" "}
                {discount > 0 && <small>({t("rules.aid.discount", { discount })})</small>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Aid() {
  const { set, module, score_parts } = useBook();
  const paragraph = useParagraphs();
  const reminders = [
    "aid.on_top",
    "recruiting.limit",
    set.limits.noble_prices.length > 0 && "aid.nobles",
    "aid.keep",
    "aid.counter_guests",
    score_parts.includes("schnapps") && "aid.schnapps",
    score_parts.includes("reputation") && "aid.reputation",
    module === MODULES.length && "aid.guest_book",
    "aid.score",
  ];
  const parts = {
    round: <Phases />,
    dice: <Spaces />,
    cards: <CardPrices />,
    upgrades: <UpgradePrices />,
    remember: <ul>{reminders.map((name) => name && <li key={name}>{paragraph(name)}</li>)}</ul>,
  };
  return (
    <>
      <div class="aid">
        {Object.entries(parts).map(([name, part]) => (
          <div key={name} class={`aid-${name}`}>
            <h4>{t(`rules.aid.${name}`)}</h4>
            {part}
          </div>
        ))}
      </div>
      <p class="on-screen">
        <button type="button" class="plain" data-do="print-aid" onClick={printAid}>
          {t("rules.print_aid")}
        </button>
      </p>
    </>
  );
}
