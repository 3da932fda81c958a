export { Figure } from "./Figure";
export { CAST, GUEST_PICTURES } from "./looks";
export { Portrait } from "./Portrait";
