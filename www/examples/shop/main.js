import { offerCoupon } from "./coupon.js";
import { byId } from "./dom.js";
import { setPictures } from "./pictures.js";
import { showRanking } from "./ranking.js";
import { runWeekly } from "./weekly.js";

setPictures();
offerCoupon(byId("route", "tile-fall"));
runWeekly(byId("weekly", "tile-fall"));
// Without its server the weekly game has no seed, so only the notice is left of it.
showRanking().then((shown) => byId("cata", "section").classList.toggle("closed", !shown));
