import { t, worded } from "../i18n";
import type { ComponentSet } from "../protocol.gen";
import { transport } from "../transport";

/** A set as TOML. One with a fault is refused with its first. */
export async function fileOf(set: ComponentSet): Promise<string> {
  const { toml, faults } = await transport.checkSet(set);
  if (toml) return toml;
  throw new Error(t("setup.bad_set", { cause: `${faults[0].where} ${worded(faults[0].text)}` }));
}
