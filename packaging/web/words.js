// Puts the loading screen into the language that the program is likely to choose. The build defines
// LANGUAGES above. It is written for the oldest browsers to read.
/* global LANGUAGES */
(function () {
  function stored() {
    try {
      return JSON.parse(localStorage.getItem("ludo.settings")).language;
    } catch (error) {
      return null;
    }
  }
  function nearest(tag) {
    var kin = Object.keys(LANGUAGES).filter(function (code) {
      return code.split("-")[0] === String(tag).toLowerCase().split("-")[0];
    });
    return kin.indexOf(tag) < 0 ? kin[0] : tag;
  }
  var linked = /[#&]lang=([\w-]+)/.exec(location.hash);
  var code = [linked && linked[1], stored()].concat(navigator.languages || navigator.language, "en").map(nearest).filter(Boolean)[0];
  var words = LANGUAGES[code];
  document.documentElement.lang = code;
  document.documentElement.dir = words[0];
  document.title = document.querySelector("[name=apple-mobile-web-app-title]").content = words[1];
  ["h1", ".download", ".crash", ".too-old", "button"].forEach(function (part, index) {
    document.querySelector("#splash " + part).textContent = words[index + 1];
  });
})();
