// The lobby, and all else that a game on one device does without. It loads as one part.

export { openInvite } from "./invite.js";
export { lobby } from "./lobby.js";
export { openPeople } from "./people.js";
export { requestBanners } from "./requests.js";
export { openTableSettings } from "./settings.js";
export { openAddPerson, openClaims } from "./sit.js";
