// Every kind of part in door/ui/parts/, and what draws it.

import { drawStandingBid, drawTally } from "./bids.js";
import { drawBracket } from "./bracket.js";
import { drawCard } from "./card.js";
import { drawCode } from "./code.js";
import { drawCups, drawLastHand, drawOwnDice } from "./cups.js";
import { drawHand, drawSmallHand } from "./dice.js";
import { drawBanner, drawFrame, drawMessage, drawPlaque, drawStatus } from "./frame.js";
import { drawBars, drawCallsByDay, drawGraph, drawRungs, drawScale, drawTrack } from "./graphs.js";
import { drawJoinCode } from "./join.js";
import { drawListing } from "./lists.js";
import { drawCallout, drawDoors, drawMenu, drawSpotlight } from "./menu.js";
import { drawArt, drawFlourish, drawPortrait, drawSign } from "./pictures.js";
import { drawRace } from "./race.js";
import { drawReason, drawResult, drawRibbon } from "./results.js";
import { drawSeatList, drawTableTalk } from "./seat-list.js";
import { drawFaceSpots, drawGridSpots, drawSumSpots } from "./spots.js";
import { drawFigures, drawLeaders, drawPodium } from "./standings.js";
import {
  drawChart,
  drawHeading,
  drawNotes,
  drawProse,
  drawSay,
  drawSum,
  drawText,
  drawTip,
} from "./text.js";
import { drawOutlook, drawScoringTable, drawTurnNews } from "./turn-points.js";

/** @type {Record<string, (part: any, page: import("./types.js").Page) => HTMLElement>} */
export const DRAWINGS = {
  Art: drawArt,
  Banner: drawBanner,
  Bars: drawBars,
  CallsByDay: drawCallsByDay,
  Bracket: drawBracket,
  Callout: drawCallout,
  Chart: drawChart,
  Code: drawCode,
  Cups: drawCups,
  Doors: drawDoors,
  FaceSpots: drawFaceSpots,
  Figures: drawFigures,
  Flourish: drawFlourish,
  Frame: drawFrame,
  Graph: drawGraph,
  GridSpots: drawGridSpots,
  Hand: drawHand,
  Heading: drawHeading,
  JoinCode: drawJoinCode,
  LastHand: drawLastHand,
  Leaders: drawLeaders,
  Listing: drawListing,
  Menu: drawMenu,
  Message: drawMessage,
  Notes: drawNotes,
  OwnDice: drawOwnDice,
  Outlook: drawOutlook,
  Plaque: drawPlaque,
  Podium: drawPodium,
  Portrait: drawPortrait,
  Prose: drawProse,
  Race: drawRace,
  Reason: drawReason,
  Result: drawResult,
  Ribbon: drawRibbon,
  Rungs: drawRungs,
  Say: drawSay,
  Scale: drawScale,
  ScoreCard: drawCard,
  ScoringTable: drawScoringTable,
  SeatList: drawSeatList,
  Sign: drawSign,
  SmallHand: drawSmallHand,
  Spotlight: drawSpotlight,
  StandingBid: drawStandingBid,
  Status: drawStatus,
  Sum: drawSum,
  SumSpots: drawSumSpots,
  TableTalk: drawTableTalk,
  Tally: drawTally,
  Text: drawText,
  Tip: drawTip,
  Track: drawTrack,
  TurnNews: drawTurnNews,
};

/** The shell has buttons of its own for these. */
export const LEFT_TO_THE_SHELL = ["Controls"];
