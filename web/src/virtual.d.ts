declare module "virtual:icons" {
  const paths: Record<string, string>;
  export default paths;
}

declare module "virtual:python" {
  export const archive: string;
  export const size: number;
  export const script: string;
}
