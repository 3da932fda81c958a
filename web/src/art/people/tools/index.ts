import { COUNTRY_TOOLS } from "./country";
import { TAVERN_TOOLS } from "./tavern";
import { TOWN_TOOLS } from "./town";

export const TOOLS = { ...COUNTRY_TOOLS, ...TOWN_TOOLS, ...TAVERN_TOOLS };
