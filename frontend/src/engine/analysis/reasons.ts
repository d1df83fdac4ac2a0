/** The coach's reason codes. A test keeps these lists equal to the engine's. */

/** Why a move is good. The functions of these names in each `classique` say what each means. */
export const PRINCIPLES = [
  "forced",
  // Calls.
  "surcoinche_with_margin",
  "enough_to_win",
  "coinche_on_trumps",
  "capot_to_outbid",
  "support_partner",
  "compete_with_fit",
  "bid_again_when_pushed",
  "open_best_suit",
  "overcall",
  "coinche_to_save_the_game",
  "nothing_to_add",
  // Leads.
  "keep_trump_for_last_trick",
  "draw_trumps",
  "lead_trump_to_partner",
  "force_out_master_trump",
  "draw_last_trump",
  "lead_partners_suit",
  "cash_master",
  "answer_partners_call",
  "give_partner_a_ruff",
  "make_taker_ruff",
  "set_up_suit",
  "lead_low",
  "only_trumps_left",
  // The other cards of a trick.
  "load_partners_trick",
  "show_ace",
  "leave_trick_to_partner",
  "wait_with_master_trump",
  "keep_ace_for_the_ten",
  "win_trick",
  "load_partners_ruff",
  "force_a_higher_card",
  "play_low",
  // Counting, which overrules the others.
  "settle_contract",
  "count_last_tricks",
  // In a hint only: the expert's card, where no principle explains it.
  "best_by_experience",
] as const;

/** What is wrong with the move played: `bots/habits.py` for cards, `coach/reasons.py` for calls. */
export const HABITS = [
  "leaves_trumps_undrawn",
  "wastes_trump_control",
  "draws_own_trumps",
  "leads_trump_in_defence",
  "underleads_ace",
  "ignores_partners_call",
  "gives_up_last_trick",
  "ruffs_partner",
  "overtakes_partner",
  "throws_ten",
  "withholds_points",
  "hides_ace",
  // A bid or a raise that promises more than the hand holds.
  "bids_beyond_hand",
  // Another suit over the partner's bid, without a clearly better hand.
  "outbids_partner",
  // A coinche with neither the jack, the nine nor three trumps.
  "coinches_without_trumps",
] as const;

export type Principle = (typeof PRINCIPLES)[number];
export type Habit = (typeof HABITS)[number];
export type ReasonCode = Principle | Habit;

export function isHabit(reason: ReasonCode): reason is Habit {
  return (HABITS as readonly string[]).includes(reason);
}
