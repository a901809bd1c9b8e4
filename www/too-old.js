// For `<script nomodule>`: a browser from before 2018 runs no other script of the game's.

// biome-ignore lint/complexity/useArrowFunction: such a browser may not know arrows.
addEventListener("load", function () {
  var games = document.getElementsByTagName("tile-fall");
  var index;
  for (index = 0; index < games.length; index++) {
    games[index].setAttribute("role", "alert");
    games[index].textContent =
      "This browser is too old for the game. 浏览器版本太旧，无法运行游戏。";
  }
});
