/** The two screens that draw on the bank of problems. */

export { DailyProblemScreen } from "../features/lessons/DailyProblemScreen";
export { LessonsScreen } from "../features/lessons/LessonsScreen";
