/** The form that sets up a new game: its module, seats, pace, house rules and component set. */

import { useState } from "preact/hooks";
import { t } from "../i18n";
import {
  HintsField,
  type HouseRule,
  HouseRulesField,
  ModuleField,
  PaceField,
  paceWith,
  SetField,
} from "../parts/GameOptions";
import { mayFoundAClub } from "../parts/keyring";
import { openGame } from "../parts/navigation";
import { Page } from "../parts/Page";
import { ReducedEffort } from "../parts/ReducedEffort";
import { HowToHost } from "../parts/Site";
import { fileOf } from "../parts/setFile";
import { EXPERTS, FEWEST_SEATS, LEVELS, MOST_SEATS, type Pace } from "../protocol.gen";
import { ownSets, prefer, preferences } from "../storage";
import { transport } from "../transport";
import { IS_SITE } from "../transport/connection";
import { carried, carryOverReload } from "../transport/upgrade";
import { lookUp } from "../words/describedSet";
import { botLabel, botStyle, typedName } from "../words/names";

const USUAL_BOT = "level3";

interface Form {
  module: number;
  seats: { kind: string; name: string }[];
  rules: HouseRule[];
  setId: string;
  hints: boolean;
  pace: Pace;
}

const freshForm = (): Form => ({
  module: 1,
  seats: [
    { kind: "person", name: preferences.signal.value.name ?? "" },
    { kind: USUAL_BOT, name: "" },
  ],
  rules: [],
  setId: "",
  hints: false,
  pace: paceWith("tonight", null),
});

/** What was entered is kept during a visit to another screen, such as the editor. */
let entered = carried<Form>("setup");
carryOverReload("setup", () => entered);

function useForm(chosenSet: string): [Form, (changes: Partial<Form>) => void] {
  const [form, setForm] = useState(() => {
    const earlier = { ...freshForm(), ...entered };
    return { ...earlier, setId: chosenSet || earlier.setId };
  });
  const enter = (changes: Partial<Form>) =>
    setForm((old) => {
      entered = { ...old, ...changes };
      return entered;
    });
  return [form, enter];
}

export function Setup({ chosenSet = "" }: { chosenSet?: string }) {
  const [{ module, seats, rules, setId, hints, pace }, enter] = useForm(chosenSet);
  const change = (seat: number, to: object) =>
    enter({ seats: seats.map((old, index) => (index === seat ? { ...old, ...to } : old)) });
  const isOnline = seats.some(({ kind }) => kind === "open");

  const chosen = lookUp(ownSets.signal.value, setId);
  const isGone = setId !== "" && !chosen;

  async function start() {
    const components = chosen && (await fileOf(chosen.set));
    const newSeats = seats.map(({ kind, name }, seat) => {
      if (kind === "person") return { name: typedName(name) || t("seat.numbered", { n: seat + 1 }) };
      return kind === "open" ? { open: true } : { bot: kind };
    });
    const options = { module, house_rules: rules, hints, components, ...(isOnline ? { pace } : {}) };
    const ticket = await transport.create({ ...options, seats: newSeats });
    if (typedName(seats[0].name)) prefer({ name: typedName(seats[0].name) });
    return ticket;
  }

  return (
    <Page title={t("home.setup")}>
      <form
        class="setup"
        onSubmit={(event) => {
          event.preventDefault();
          openGame(start);
        }}
      >
        <ModuleField value={module} change={(module) => enter({ module })} />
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
                {!IS_SITE && <option value="open">{t("setup.open")}</option>}
                <optgroup label={t("setup.levels")}>
                  {LEVELS.map((bot) => (
                    <option key={bot} value={bot}>
                      {botLabel(bot)}
                    </option>
                  ))}
                </optgroup>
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
              {botStyle(kind) && <small class="quiet">{botStyle(kind)}</small>}
            </div>
          ))}
          <div class="row">
            <button
              type="button"
              class="plain"
              data-do="add-seat"
              disabled={seats.length === MOST_SEATS}
              onClick={() => enter({ seats: [...seats, { kind: USUAL_BOT, name: "" }] })}
            >
              {t("setup.add")}
            </button>
            <button
              type="button"
              class="plain"
              disabled={seats.length === FEWEST_SEATS}
              onClick={() => enter({ seats: seats.slice(0, -1) })}
            >
              {t("setup.remove")}
            </button>
            <HowToHost />
            {mayFoundAClub.value && (
              <a class="button plain" data-do="found-club" href="#/club">
                {t("club.found")}
              </a>
            )}
          </div>
          {seats.some(({ kind }) => EXPERTS.some((expert) => expert === kind)) && (
            <ReducedEffort who="expert" />
          )}
          {seats.filter(({ kind }) => kind === "person" || kind === "open").length > 1 && (
            <HintsField value={hints} change={(hints) => enter({ hints })} />
          )}
          {isOnline && <PaceField value={pace} change={(pace) => enter({ pace })} />}
        </fieldset>
        <HouseRulesField module={module} value={rules} change={(rules) => enter({ rules })} />
        <fieldset class="panel">
          <legend>{t("setup.set")}</legend>
          <SetField value={setId} change={(setId) => enter({ setId })}>
            {isGone && <option value={setId}>{t("setup.set_gone")}</option>}
          </SetField>
          {isGone && <p class="fault">{t("sets.gone")}</p>}
          <p class="quiet">
            {!setId && t("home.stand_ins")} <a href="#/sets">{t("home.sets")}</a>
          </p>
          <button type="submit" class="main big" disabled={isGone}>
            {t("setup.start")}
          </button>
        </fieldset>
      </form>
    </Page>
  );
}
