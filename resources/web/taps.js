// A press can bring up another button in the same place, as Check brings up Try again. The second
// half of a double tap, or a key that is held, must not press that one.

/** In milliseconds, and in pixels. */
const doubleTap = { time: 500, distance: 40 };
/** When and where it was, and how each control stood before it. */
let lastPress = null;

/** Tiles and boxes change their words as they are pressed, and are still the same. @param {Element} control */
function meaningOf(control) {
  return control.matches(".row button") ? control.textContent : "";
}

/** Whether the click follows another at once, on a control that was not there then. @param {MouseEvent} click */
function landsOnNewControl({ target, timeStamp, detail, clientX: x, clientY: y }) {
  const control = target.closest("button, a");
  if (!control || !lastPress || timeStamp - lastPress.timeStamp > doubleTap.time) return false;
  const before = lastPress.controls.get(control);
  const isNew = before?.meaning !== meaningOf(control);
  const isByKey = detail === 0;
  if (isByKey) return isNew;
  if (Math.hypot(x - lastPress.x, y - lastPress.y) > doubleTap.distance) return false;
  // A click's place is rounded.
  return isNew || x < before.box.left - 1 || x > before.box.right + 1 || y < before.box.top - 1 || y > before.box.bottom + 1;
}

addEventListener("click", (click) => {
  if (!click.isTrusted) return;
  if (landsOnNewControl(click)) {
    click.preventDefault();
    click.stopPropagation();
    lastPress.timeStamp = click.timeStamp;
    return;
  }
  const controls = [...document.querySelectorAll("button, a")].filter((control) => control.offsetParent)
    .map((control) => [control, { box: control.getBoundingClientRect(), meaning: meaningOf(control) }]);
  lastPress = { timeStamp: click.timeStamp, x: click.clientX, y: click.clientY, controls: new Map(controls) };
}, { capture: true });

addEventListener("keydown", (event) => {
  if (!event.repeat || event.key !== "Enter") return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });
