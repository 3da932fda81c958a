import type { Bonus, BonusOption } from "../protocol.gen";
import { CardSymbol } from "./CardPicture";
import { Icon } from "./Icon";

export function Amount({ of, n }: { of: string; n: number | string }) {
  return (
    <span class={`amount of-${of}`}>
      <b>{n}</b>
      <Icon name={of} />
    </span>
  );
}

function Option({ option }: { option: BonusOption }) {
  if (option.kind === "points") return <b class="points">{option.amount}</b>;
  if ("amount" in option) return <Amount of={option.kind} n={option.amount} />;
  if (!("name" in option)) return <Icon name={option.kind} />;
  switch (option.kind) {
    case "card":
      return (
        <span class={`mini mini-${option.name}`}>
          <CardSymbol card={option.name} />
        </span>
      );
    case "side":
      return (
        <span class="token">
          <Icon name={option.name} />
        </span>
      );
    case "upgrade_area":
      return (
        <span class="amount">
          <Icon name="upgrade" />
          <Icon name={option.name} />
        </span>
      );
    default:
      return option satisfies never;
  }
}

/** Draws a bonus as icons. They are hidden from screen readers, so the parent must provide the text. */
export function BonusIcons({ options }: { options: BonusOption[] }) {
  return (
    <span class="bonus" aria-hidden="true">
      {options.map((option, index) => [
        index > 0 && <i key="or">/</i>,
        <Option key={index} option={option} />,
      ])}
    </span>
  );
}

/** Draws the bonuses of one space of a track. */
export const SeveralBonuses = ({ bonuses }: { bonuses: Bonus[] }) => (
  <span class={`bonuses ${bonuses.length > 1 ? "several" : ""}`}>
    {bonuses.map(({ options }, order) => (
      <BonusIcons key={order} options={options} />
    ))}
  </span>
);
