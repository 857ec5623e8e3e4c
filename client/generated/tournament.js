// Written by ./scripts/generate from the server's types. Do not edit.

export const DEFAULTS = {"heats": 3, "table_size": 5, "minutes": 12, "turn_seconds": 20};
export const FEWEST_ENTRANTS = 4;
export const MOST_ENTRANTS = 200;
export const BREAK_MS = 45000;
export const WALK_MS = 30000;
