/** Describes a table that waits for players. Its invitation and its waiting room both show this. */

import type { ComponentChildren } from "preact";
import { has, listed, t } from "../i18n";
import type { Layout, PlayerInfo, Update } from "../protocol.gen";
import { seatName } from "../words/names";
import { clockOf, paceText } from "../words/pace";
import { Marker } from "./Seat";
import { isTwist, TwistCard } from "./Twist";

function statusOf({ person, bot, host, connected, mine, asked }: PlayerInfo, seat: number): string {
  if (asked?.declined)
    return t("rematch.declined", { name: asked.name ?? t("seat.numbered", { n: seat + 1 }) });
  if (asked) return t("rematch.asked");
  if (!person) return has(`level.${bot}`) ? t(`level.${bot}`) : "";
  const presence = t(connected || mine ? "seat.connected" : "seat.away");
  return host ? `${t("lobby.host")}, ${presence}` : presence;
}

interface SeatProps {
  players: PlayerInfo[];
  seat: number;
  /** The buttons that change the seat. */
  children?: ComponentChildren;
}

export function WaitingSeat({ players, seat, children }: SeatProps) {
  return (
    <div class="row waiting-seat" data-seat={seat}>
      <Marker seat={seat} />
      <span class="occupant">
        <b>{seatName(players, seat)}</b> <span class="quiet">{statusOf(players[seat], seat)}</span>
      </span>
      {children && <span class="row">{children}</span>}
    </div>
  );
}

function Option({ name, about, children }: { name: string; about?: string; children: string }) {
  return (
    <>
      <dt>{name}</dt>
      <dd>
        {children} {about && <span class="quiet">{about}</span>}
      </dd>
    </>
  );
}

/** Lists the game's options. Those that need the layout appear once it has been fetched. */
export function OptionsList({ update, layout }: { update: Update; layout: Layout | null }) {
  const { view, pace, hints, known_deal } = update;
  const set = layout?.description.set;
  const rules = set?.house_rules?.map((rule) => t(`house.${rule}`)) ?? [];
  const unconfirmed = layout?.description.unconfirmed.length ?? 0;
  return (
    <>
      <dl class="options-list">
        <Option name={t("module", { n: view.module })}>{t(`module.${view.module}`)}</Option>
        <Option name={t("pace")} about={t(`${clockOf(pace) ? "clock" : "pace"}.${pace.kind}.about`)}>
          {paceText(pace)}
        </Option>
        {set && <Option name={t("setup.rules")}>{rules.length ? listed(rules) : t("lobby.no_rules")}</Option>}
        <Option name={t("lobby.hints")}>{t(hints ? "lobby.hints_on" : "lobby.hints_off")}</Option>
        {set && !layout.shipped_set && <Option name={t("setup.set")}>{set.name}</Option>}
      </dl>
      {set?.house_rules?.filter(isTwist).map((twist) => (
        <TwistCard key={twist} twist={twist} />
      ))}
      {known_deal && <p class="warning">{t("join.known_deal")}</p>}
      {unconfirmed > 0 && <p class="quiet">{t("set.unconfirmed", { n: unconfirmed })}</p>}
    </>
  );
}
