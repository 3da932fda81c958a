import { capital, has, t } from "../i18n";
import { useFetched } from "../parts/fetched";
import type { ComponentSet } from "../protocol.gen";
import { transport } from "../transport";
import { own, set } from "../words/activeSet";
import { printedText } from "../words/bonuses";
import { learnBonuses } from "./draft";
import { valueAt } from "./edits";
import { entryName, PARTS, partOf } from "./parts";

function leaves(value: unknown, path: string): [string, unknown][] {
  if (typeof value !== "object" || value === null)
    return value === null || value === "" ? [] : [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) =>
    key === "source" || key === "confirmed" ? [] : leaves(inner, `${path}.${key}`),
  );
}

function valuesOf(components: ComponentSet) {
  const tables = PARTS.flatMap(({ covers }) => covers);
  return new Map(tables.flatMap((table) => leaves(valueAt(components, table), table)));
}

async function shippedSet(): Promise<ComponentSet> {
  const shipped = await transport.shippedSet();
  learnBonuses(shipped.bonuses);
  return shipped.set;
}

function placeName(path: string): string {
  const [table, ...keys] = path.split(".");
  const named = ["guests", "patrons", "tavern_cards", "areas", "sides"].includes(table)
    ? [entryName(table, keys.shift() ?? "")]
    : [];
  const numbered = /monastery|schnapps_tiles/.test(keys[0]);
  const rest = keys.map((key) =>
    /^\d+$/.test(key)
      ? Number(key) + Number(!numbered)
      : has(`field.${key}`)
        ? t(`field.${key}`)
        : entryName("patrons", key),
  );
  return [t(`editor.part.${partOf(path)?.name}`), ...named, ...rest].join(" › ");
}

function valueText(path: string, value: unknown): string {
  if (value === undefined) return "–";
  if (typeof value === "boolean") return value ? "✓" : "–";
  const isBonus =
    typeof value === "string" && /bonus|rounds|monastery\.|track|start_cards\.cards|cells/.test(path);
  return isBonus ? printedText(value) : String(value);
}

export function Comparison() {
  const shipped = useFetched(shippedSet);
  if (!shipped) return null;
  const [theirs, ours] = [valuesOf(shipped), valuesOf(set())];
  const inBoth = (path: string) =>
    !path.startsWith("guests.") || [set(), shipped].every(({ guests }) => own(guests, path.split(".")[1]));
  const changed = [...new Set([...ours.keys(), ...theirs.keys()])].filter(
    (path) => inBoth(path) && ours.get(path) !== theirs.get(path),
  );
  const only = (one: ComponentSet, other: ComponentSet) =>
    Object.keys(one.guests)
      .filter((name) => !own(other.guests, name))
      .map((name) => entryName("guests", name))
      .join(", ");
  const guests = { added: only(set(), shipped), removed: only(shipped, set()) };
  if (!changed.length && !guests.added && !guests.removed) return <p>{t("compare.same")}</p>;
  return (
    <>
      {Object.entries(guests).map(
        ([how, names]) =>
          names && (
            <p key={how}>
              <b>{t(`compare.${how}`)}</b> {names}
            </p>
          ),
      )}
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{t("sets.shipped")}</th>
            <th scope="col">{set().name}</th>
          </tr>
        </thead>
        <tbody>
          {changed.map((path) => (
            <tr key={path}>
              <th scope="row">{capital(placeName(path))}</th>
              <td>{valueText(path, theirs.get(path))}</td>
              <td>{valueText(path, ours.get(path))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
