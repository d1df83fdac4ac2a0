/** The engine's stable words. A test keeps these lists equal to its own. */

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
] as const;

/** What the playouts count: `review/events.py`. */
export const EVENTS = [
  "trick_won",
  "set_up",
  "caught",
  "partner_ruffs",
  "last_trick",
  "capot",
  "we_make",
  "we_make_high",
  "they_fail",
  "doubled_win",
  "redoubled_win",
  "game_won",
  "ruffed",
  "captured",
  "partner_ruffed",
  "they_ruff",
  "they_ruff_twice",
  "their_capot",
  "we_fail",
  "they_make",
  "doubled_loss",
  "redoubled_loss",
  "game_lost",
] as const;

export type Principle = (typeof PRINCIPLES)[number];
export type EventKind = (typeof EVENTS)[number];
