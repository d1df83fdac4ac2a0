export { CardFace } from "./CardFace.tsx";
export { SuitIcon } from "./SuitIcon.tsx";
