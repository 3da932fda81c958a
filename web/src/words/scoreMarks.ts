import { listed, t } from "../i18n";
import type { ComparedGame } from "../protocol.gen";

/** Says what help a player had for their score. */
export const marksText = (name: string, marks: ComparedGame["marks"]) =>
  t("beat.marks", { name, marks: listed(marks.map((mark) => t(`beat.mark.${mark}`))) });
