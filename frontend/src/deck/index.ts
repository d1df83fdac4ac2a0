export { CardBack } from "./CardBack.tsx";
export { CardFace } from "./CardFace.tsx";
export { DeckSprite } from "./DeckSprite.tsx";
export { SuitIcon } from "./SuitIcon.tsx";
