import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));

export const folderOf = (name: string) => fileURLToPath(new URL(`../node_modules/${name}/`, import.meta.url));
