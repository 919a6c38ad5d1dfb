/**
 * The shapes of the game file and the change log. Types only: no page loads this file.
 *
 * The scripts beside it mirror `scorekeeper/scoring`, and a test holds the two equal. They trust
 * their input, which comes from the server or from the pad.
 */

/** @typedef {number | string | null} Bid */
/** @typedef {number | {per_trick?: number, bonus?: number}} Award */

/**
 * @typedef {object} Rules
 * @property {string} table
 * @property {string} deck
 * @property {string} bidding
 * @property {string} bids_by
 * @property {boolean} first_hand_bids_itself
 * @property {{min: number, made: number, set: number} | null} blind_team_bid
 * @property {number} blind_behind
 * @property {number} min_team_bid
 * @property {number} min_player_bid
 * @property {number | null} max_team_bid
 * @property {number[]} banned_team_bids
 * @property {number} min_table_bid
 * @property {boolean} table_bid_may_equal_tricks
 * @property {number | null} nil_points
 * @property {number | null} blind_nil_points
 * @property {string} zero_bid
 * @property {string} failed_nil_tricks
 * @property {boolean} nil_bags_score
 * @property {boolean} nil_bags_when_set
 * @property {boolean} failed_nil_is_set
 * @property {{made: number, one_fails: number, both_fail: number} | null} both_nil
 * @property {string} set_score
 * @property {number} overtrick_points
 * @property {number | null} bag_limit
 * @property {number} bag_penalty
 * @property {boolean} bags_carry
 * @property {{from: number, made?: Award, set?: Award}[]} big_bids
 * @property {number | "wins" | null} boston
 * @property {number | "double" | null} overtrick_set
 * @property {string | Record<string, number>} renege
 * @property {number | null} target
 * @property {number | null} floor
 * @property {number | null} max_sets
 * @property {number | null} max_sets_in_a_row
 * @property {number | null} max_hands
 * @property {number | null} minutes
 */

/**
 * @typedef {object} Hand
 * @property {(Bid | Bid[])[]} [bids]
 * @property {(number | null | (number | null)[])[]} [tricks]
 * @property {number[]} [points]
 * @property {number} [renege]
 * @property {{side: number, points: number, reason: string}[]} [adjust]
 * @property {boolean} [time_up]
 * @property {number} [misdeals]
 * @property {number} [dealer]
 */

/**
 * @typedef {object} Game
 * @property {Rules} rules
 * @property {{name: string, players: (string | {name: string})[]}[]} [sides]
 * @property {{scores: number[], bags: number[]}} [start]
 * @property {number} [first_dealer]
 * @property {Hand[]} hands
 * @property {Hand} [in_play]
 * @property {{how: string, side?: number} | null} [ended]
 * @property {{scores?: number[], winner?: number}} [final]
 */

/** @typedef {{reason: string, points: number, text: string, player?: number}} Line */
/** @typedef {{rule: string, side: number | null, text: string}} Breach */
/** @typedef {{status: string, winner: number | null, reason: string | null}} Outcome */

/**
 * @typedef {object} SideScore
 * @property {Line[]} lines
 * @property {number} points
 * @property {number} bags The count after this hand and any penalty.
 * @property {number} [newBags]
 * @property {boolean} [isSet]
 * @property {number} [failedNils]
 * @property {boolean} [boston]
 */

/**
 * @typedef {object} Position
 * @property {number[]} scores
 * @property {number[]} bags
 * @property {number[]} sets
 * @property {number[]} setsInARow
 * @property {number} hands
 * @property {boolean} timeUp
 * @property {number[]} reneged
 */

/** @typedef {{dealer: number, sides: SideScore[], position: Position, warnings: Breach[]}} Row */
/** @typedef {{rows: Row[], position: Position, outcome: Outcome, nextDealer: number}} Sheet */

/**
 * @typedef {object} Change
 * @property {string} id
 * @property {string} slot
 * @property {any} value
 * @property {string | null} [base]
 * @property {string} [ahead_of]
 * @property {string} [undoes]
 * @property {string} [settles]
 * @property {boolean} [novel]
 */

/** @typedef {{id: string, slot: string, was: any}} Step */

/**
 * @typedef {object} State
 * @property {Record<string, any>} slots
 * @property {string[]} order
 * @property {Record<string, string>} revisions
 * @property {Change[]} conflicts
 * @property {Step[]} undo
 * @property {Step[]} redo
 */

/** @typedef {{version: number, now: number, state: State}} Snapshot */

export {};
