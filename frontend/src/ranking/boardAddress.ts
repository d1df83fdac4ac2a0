import type { Board } from "../api/routes";
import { monthOf } from "../lib/dates";
import type { Route } from "../lib/router";
import { LEVELS } from "../storage/settings";
import { isDayUpToToday } from "../sync/days";
import { today } from "../sync/today";

export function routeOfBoard(board: Board): Route<"boards"> {
  return board.board === "daily"
    ? { screen: "boards", date: board.date }
    : { screen: "boards", level: board.level, month: board.month };
}

/** What is missing or wrong gives way to today, this month and the first level. */
export function boardAt({ date = "", level, month }: Route<"boards">): Board {
  if (level === undefined) {
    return { board: "daily", date: isDayUpToToday(date) ? date : today.value };
  }
  return {
    board: "free",
    level: Object.hasOwn(LEVELS, level) ? level : "classique",
    month: month && isDayUpToToday(`${month}-01`) ? month : monthOf(today.value),
  };
}
