import { httpTransport } from "./http";
import type { Transport } from "./types";

export const transport: Transport = httpTransport;
