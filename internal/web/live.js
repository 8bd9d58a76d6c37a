"use strict";
const main = document.querySelector("main");
const notice = document.getElementById("notice");
const silence = 5000; // milliseconds: more than two of the server's pulses
const outOfTouch = "Out of touch: this may be old. Trying again…";
let source, timer, failures = 0;

// map.js has its own way to show a page.
let show = body => { main.innerHTML = body; };

function say(words) {
  if (notice.textContent !== words) notice.textContent = words;
  notice.hidden = !words;
}

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

// A phone that loses the network gets no error, only silence.
function expect() {
  after(silence, () => { say(outOfTouch); connect(); });
}

function heard(words) {
  failures = 0;
  say(words);
  expect();
}

function hangUp() {
  clearTimeout(timer);
  if (source) source.close();
}

function gone() {
  hangUp();
  main.textContent = main.dataset.digest = "";
  say("This link no longer works. Ask the referee for a new one.");
}

function failed() {
  const refused = source.readyState === EventSource.CLOSED;
  hangUp();
  // The server ends every stream in time, so one failure is no news.
  if (failures++ > 0) say(outOfTouch);
  after(failures > 1 ? 1000 : 100, connect);
  if (refused) fetch(location.pathname, { method: "HEAD" }).then(r => r.status === 404 && gone(), () => {});
}

function connect() {
  hangUp();
  source = new EventSource(location.pathname + "/live?has=" + main.dataset.digest);
  source.onmessage = event => {
    show(event.data);
    main.dataset.digest = event.lastEventId;
    heard("");
  };
  source.addEventListener("pulse", () => heard(""));
  source.addEventListener("behind", () => heard("The game's file cannot be read: this may be old."));
  source.addEventListener("gone", gone);
  source.onerror = failed;
  expect();
}

// A page out of sight gives up its connection: a browser allows only six to one server.
function wake() {
  if (document.hidden) hangUp(); else connect();
}

document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", wake);
addEventListener("online", wake);
