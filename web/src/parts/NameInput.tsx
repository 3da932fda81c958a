import { t } from "../i18n";

/** The field in which somebody who has come by a link types their name. */
export const NameInput = ({ value, change }: { value: string; change: (name: string) => void }) => (
  <input
    name="name"
    required
    aria-label={t("setup.name")}
    placeholder={t("setup.name")}
    value={value}
    onInput={(event) => change(event.currentTarget.value)}
  />
);
