declare module "virtual:icons" {
  export const things: Record<string, string>;
  export const guests: Record<string, string>;
}
