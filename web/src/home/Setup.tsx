import { useState } from "preact/hooks";
import { call, complain, sitDown } from "../api";
import { checkSet } from "../editor/check";
import { t, worded } from "../i18n";
import { ownSets, prefer, preferences } from "../kept";
import { Icon } from "../parts/Icon";
import { Page } from "../parts/Page";
import type { Ticket } from "../types";

const MODULE_ICONS = ["beer", "schnapps", "reputation", "deck", "signature"];
export const LEVELS = ["random", "easy", "normal", "expert"];
const HOUSE_RULES = ["ten_rounds", "twelve_rounds", "more_guests", "last_noble"];

export function Setup({ chosenSet = "" }: { chosenSet?: string }) {
  const [module, setModule] = useState(1);
  const [seats, setSeats] = useState([
    { kind: "person", name: preferences.signal.value.name ?? "" },
    { kind: "normal", name: "" },
  ]);
  const [rules, setRules] = useState<string[]>([]);
  const [setId, setSetId] = useState(chosenSet);
  const [hints, setHints] = useState(false);
  const change = (seat: number, to: object) =>
    setSeats((old) => old.map((s, i) => (i === seat ? { ...s, ...to } : s)));
  const toggle = (rule: string) => {
    const rival = (other: string) =>
      other === rule || (other.endsWith("_rounds") && rule.endsWith("_rounds"));
    setRules([...rules.filter((other) => !rival(other)), ...(rules.includes(rule) ? [] : [rule])]);
  };

  async function start() {
    const own = ownSets.signal.value[setId];
    const verdict = own && (await checkSet(own.set));
    if (verdict && !verdict.toml)
      throw new Error(
        t("setup.bad_set", { cause: `${verdict.faults[0].where} ${worded(verdict.faults[0].text)}` }),
      );
    const chairs = seats.map(({ kind, name }, seat) => {
      if (kind === "person") return { name: name.trim() || t("seat.numbered", { n: seat + 1 }) };
      return kind === "open" ? { open: true } : { bot: kind };
    });
    sitDown(
      await call<Ticket>("/api/games", {
        module,
        seats: chairs,
        house_rules: rules,
        hints,
        components: verdict?.toml,
      }),
    );
    if (seats[0].name.trim()) prefer({ name: seats[0].name.trim() });
  }

  return (
    <Page title={t("home.setup")}>
      <form
        class="setup"
        onSubmit={(event) => {
          event.preventDefault();
          start().catch(complain);
        }}
      >
        <fieldset class="panel">
          <legend>{t("setup.module")}</legend>
          {MODULE_ICONS.map((icon, place) => (
            <label key={icon} class="option">
              <input
                type="radio"
                name="module"
                value={place + 1}
                checked={module === place + 1}
                onChange={() => setModule(place + 1)}
              />
              <Icon name={icon} />
              <span>
                <b>{t("module", { n: place + 1 })}</b> {t(`module.${place + 1}`)}
              </span>
            </label>
          ))}
        </fieldset>
        <fieldset class="panel">
          <legend>{t("setup.seats")}</legend>
          {seats.map(({ kind, name }, seat) => (
            <div key={seat} class="row seat-row">
              <span class={`marker seat-${seat}`}>{seat + 1}</span>
              <select
                name={`seat${seat}`}
                aria-label={t("seat.numbered", { n: seat + 1 })}
                value={kind}
                onChange={(event) => change(seat, { kind: event.currentTarget.value })}
              >
                <option value="person">{t("setup.person")}</option>
                <option value="open">{t("setup.open")}</option>
                {LEVELS.map((level) => (
                  <option key={level} value={level}>
                    {t(`bot.${level}`)}
                  </option>
                ))}
              </select>
              {kind === "person" && (
                <input
                  name={`name${seat}`}
                  aria-label={t("setup.name")}
                  placeholder={t("setup.name")}
                  value={name}
                  onInput={(event) => change(seat, { name: event.currentTarget.value })}
                />
              )}
            </div>
          ))}
          <div class="row">
            <button
              type="button"
              class="plain"
              data-do="add-seat"
              disabled={seats.length === 4}
              onClick={() => setSeats([...seats, { kind: "normal", name: "" }])}
            >
              {t("setup.add")}
            </button>
            <button
              type="button"
              class="plain"
              disabled={seats.length === 2}
              onClick={() => setSeats(seats.slice(0, -1))}
            >
              {t("setup.remove")}
            </button>
          </div>
          {seats.filter(({ kind }) => !LEVELS.includes(kind)).length > 1 && (
            <label class="option">
              <input type="checkbox" name="hints" checked={hints} onChange={() => setHints(!hints)} />
              {t("setup.hints")}
            </label>
          )}
        </fieldset>
        <fieldset class="panel">
          <legend>{t("setup.rules")}</legend>
          {HOUSE_RULES.map((rule) => (
            <label key={rule} class="option">
              <input
                type="checkbox"
                name={rule}
                checked={rules.includes(rule)}
                onChange={() => toggle(rule)}
              />
              {t(`house.${rule}`)}
            </label>
          ))}
        </fieldset>
        <fieldset class="panel">
          <legend>{t("setup.set")}</legend>
          <select
            name="set"
            aria-label={t("setup.set")}
            value={setId}
            onChange={(event) => setSetId(event.currentTarget.value)}
          >
            <option value="">{t("sets.shipped")}</option>
            {Object.entries(ownSets.signal.value).map(([id, own]) => (
              <option key={id} value={id}>
                {own.set.name}
              </option>
            ))}
          </select>
          <p class="quiet">
            {!setId && t("home.stand_ins")} <a href="#/sets">{t("home.sets")}</a>
          </p>
          <button type="submit" class="main big">
            {t("setup.start")}
          </button>
        </fieldset>
      </form>
    </Page>
  );
}
