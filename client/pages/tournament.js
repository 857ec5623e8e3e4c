// A tournament's page, for a phone or the TV. It goes from table to table with no load between.

import { explain } from "../model/refusals.js";
import { isolate } from "../model/table/narration.js";
import { Attendance } from "../model/tournament/attendance.js";
import { stageName } from "../model/tournament/news.js";
import { Visits } from "../model/tournament/visits.js";
import { t } from "../model/words.js";
import { roomFrame } from "../ui/lobby/door.js";
import { banner, busyUntil } from "../ui/parts/controls.js";
import { problemPage } from "../ui/parts/problem.js";
import { attend, keepAwake } from "../ui/room/attend.js";
import { banners } from "../ui/room/bar.js";
import { closeSheet, redraw, setTitle, show } from "../ui/screen.js";
import { buzz, play } from "../ui/table/sound.js";
import { announce, toast } from "../ui/toasts.js";
import { bigScreen, liveTable, tableOnShow } from "../ui/tournament/big-screen.js";
import { tournamentBar } from "../ui/tournament/menu.js";
import { claimBanners } from "../ui/tournament/organiser.js";
import { championLine } from "../ui/tournament/parts.js";
import { atTable, companyOf, hall, tableBar, wayToTable } from "../ui/tournament/phone.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { TournamentFrame } from "../generated/protocol.js" */
/** @import { Playing } from "../model/room/session.js" */
/** @import { Attending } from "../model/tournament/attendance.js" */
/** @import { Door } from "../ui/lobby/door.js" */

const TICK_MS = 500;
const TABLE_BUZZ = [200, 100, 200, 100, 200];

/** @param {{code: string, organiserKey?: string, door?: Door}} address @param {boolean} tv
 * @returns {() => void} closes the page */
export function open({ code, organiserKey, door }, tv) {
  const closed = new AbortController();
  const keepVideoPlaying = keepAwake(closed.signal);
  const visits = new Visits((table) => attend(table, tv));
  let wasDown = false;
  const attendance = new Attendance(
    code,
    tv,
    {
      onChange: follow,
      onFrame(before) {
        if (tv || attendance.frame?.you.standing) keepVideoPlaying();
        if (wasDown) reloadPictures();
        wasDown = false;
        tell(/** @type {Attending} */ (attendance), before);
        follow();
      },
      onSend: busyUntil,
      onRefusal: (refusal) => toast(explain(refusal)),
      onKeyAnswer: (refusal) => toast(refusal ? explain(refusal) : t("tournament-recovered"), true),
      onBuild: window.followUpgrade,
    },
    organiserKey,
  );

  function follow() {
    const { frame, trouble } = attendance;
    if (closed.signal.aborted) return;
    wasDown ||= Boolean(trouble);
    if (trouble?.final) {
      visits.leave();
      closeSheet();
    } else if (frame && tv) {
      visits.followClosest(frame, attendance.board);
    } else if (frame && visits.followOwn(frame)) {
      callToTable(frame);
    }
    if (frame && !visits.present) setTitle(() => t("page-title", { page: isolate(frame.name) }));
    if (frame || trouble?.final) door?.leave();
    redraw();
  }

  const ticker = setInterval(follow, TICK_MS);
  show(() => {
    const { frame, trouble } = attendance;
    const why = trouble && explain(trouble.why);
    if (door?.waiting) return door.page(why);
    if (trouble?.final) return problemPage(why ?? "", trouble.why.code !== "removed");
    if (!frame) return problemPage(why ?? t("connecting"), false, true);
    return view(/** @type {Attending} */ (attendance), visits, why);
  });
  return () => {
    closed.abort();
    clearInterval(ticker);
    visits.leave();
    attendance.close();
  };
}

/** @param {Attending} attendance @param {Visits} visits @param {string | null} why */
function view(attendance, visits, why) {
  const { frame, tv } = attendance;
  const walking = visits.walking && frame.you.table;
  const visit = tv ? tableOnShow(attendance, visits.present) : walking ? null : visits.present;
  const claims = claimBanners(attendance);
  if (visit?.session.state?.game) {
    const session = /** @type {Playing} */ (visit.session);
    const trouble = session.trouble && explain(session.trouble.why);
    const bar = tv ? tournamentBar(attendance) : tableBar(attendance, session, visit.number);
    const body = tv ? liveTable(attendance, visit) : atTable(session, visits);
    return roomFrame(session.state, bar, html`${banners(session, trouble)}${claims}`, body);
  }
  if (visit?.own) {
    const { trouble } = visit.session;
    return problemPage(trouble ? explain(trouble.why) : t("connecting"), false, true);
  }
  const outage = why ?? (frame.available ? null : t("error-unavailable"));
  const body = walking
    ? wayToTable(attendance, visits, walking)
    : tv
      ? bigScreen(attendance)
      : hall(attendance, visits);
  const news = html`${outage ? banner(outage, "bad") : nothing}${claims}`;
  return roomFrame(null, tournamentBar(attendance), news, body);
}

/** The page moves on by its own clock, so it may have asked for some while the server was down. */
function reloadPictures() {
  for (const image of document.images)
    if (!image.naturalWidth) image.setAttribute("src", image.src);
  for (const image of document.querySelectorAll("image"))
    image.setAttribute("href", image.href.baseVal);
}

/** @param {TournamentFrame} frame */
function callToTable({ phase, you: { table } }) {
  if (!table) return;
  closeSheet();
  scrollTo(0, 0);
  announce(
    `${phase === "final" ? t("tournament-final") : t("tournament-table", table)} ${companyOf(table)}`,
  );
  play("gong");
  buzz(TABLE_BUZZ);
}

/** @param {Attending} attendance @param {TournamentFrame | null} before */
function tell(attendance, before) {
  const { phase, heat, time_is_up, you } = attendance.frame;
  if (!before) return;
  if (phase !== before.phase || heat !== before.heat) {
    announce(phase === "over" ? championLine(attendance) : stageName(attendance.frame));
  }
  if (time_is_up && !before.time_is_up) toast(t("tournament-time-is-up"));
  const lost = before.you.entrant !== null && you.entrant === null;
  if (lost && !attendance.tv) toast(t("tournament-entry-gone"), true);
}
