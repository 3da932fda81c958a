import type { Plugin } from "vite";
export const notices = (_?: string): Plugin => ({ name: "notices" });
