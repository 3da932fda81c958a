import { capital, has, t } from "../i18n";
import type { ComponentSet } from "../types";
import { bonusText, own, set } from "../words";
import { at, entriesOf, shipped } from "./draft";
import { entryName, partOf } from "./parts";

function leaves(value: unknown, path: string): [string, unknown][] {
  if (typeof value !== "object" || value === null)
    return value === null || value === "" ? [] : [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) =>
    key === "source" || key === "confirmed" ? [] : leaves(inner, `${path}.${key}`),
  );
}

const valuesOf = (box: ComponentSet) =>
  new Map(entriesOf(box).flatMap((path) => leaves(at(path, box), path)));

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
  return isBonus ? bonusText(value) : String(value);
}

export function Comparison() {
  if (!shipped.value) return null;
  const [theirs, ours] = [valuesOf(shipped.value), valuesOf(set())];
  const inBoth = (path: string) =>
    !path.startsWith("guests.") ||
    [set(), shipped.value].every((box) => own(box?.guests ?? {}, path.split(".")[1]));
  const changed = [...new Set([...ours.keys(), ...theirs.keys()])].filter(
    (path) => inBoth(path) && ours.get(path) !== theirs.get(path),
  );
  const only = (one: ComponentSet, other: ComponentSet) =>
    Object.keys(one.guests)
      .filter((name) => !own(other.guests, name))
      .map((name) => entryName("guests", name))
      .join(", ");
  const guests = { added: only(set(), shipped.value), removed: only(shipped.value, set()) };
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
