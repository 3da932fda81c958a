import { t } from "../../i18n";
import { openDialog } from "../../parts/Dialog";
import { lazy } from "../../parts/lazy";

const Sharing = lazy<object>(async () => (await import("./Sharing")).Sharing);

export const showSharing = () => openDialog(t("share"), () => <Sharing />);
