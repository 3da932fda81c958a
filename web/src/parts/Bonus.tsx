import { Icon, pictureOf } from "./Icon";

export function Amount({ of, n }: { of: string; n: number | string }) {
  return (
    <span class={`amount of-${of}`}>
      <b>{n}</b>
      <Icon name={of} />
    </span>
  );
}

function Option({ option }: { option: string }) {
  const [kind, rest] = option.split(" ");
  if (kind === "card")
    return (
      <span class={`mini mini-${rest}`}>
        <Icon name={pictureOf(rest)} />
      </span>
    );
  if (kind === "side")
    return (
      <span class="token">
        <Icon name={rest} />
      </span>
    );
  if (kind === "upgrade" && rest)
    return (
      <span class="amount">
        <Icon name="upgrade" />
        <Icon name={rest} />
      </span>
    );
  return rest ? <Amount of={kind} n={rest} /> : <Icon name={kind} />;
}

/** A bonus as its icons. Whatever holds it gives it words. */
export function Bonus({ bonus }: { bonus: string }) {
  return (
    <span class="bonus" aria-hidden="true">
      {bonus
        .split(" or ")
        .filter(Boolean)
        .map((option, place) => [place > 0 && <i key="or">/</i>, <Option key={option} option={option} />])}
    </span>
  );
}
