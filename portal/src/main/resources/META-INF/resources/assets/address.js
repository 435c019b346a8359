// @ts-check
// When the server has shown another page, it asks Vaadin's router to change the address. The router
// keeps one flag for "the server knows of this", so if two changes overlap it takes one for the
// user's own and has the server show that page again: a quick vetter would land on the last star.
// So a change waits here until the one before it is done. Of several, only the newest is made.
//
// It must hear of a change before the router does, so it is a plain script: those run before any
// module. Capturing would not do, since Chromium calls a window's listeners in the order they came.

/** @type {unknown} */
let waitingAddress;

/** @returns {boolean} */
function routerIsBusy() {
  return Reflect.get(window, "Vaadin")?.Flow?.navigation === true;
}

addEventListener("vaadin-navigate", (event) => {
  waitingAddress = undefined;
  if (event instanceof CustomEvent && routerIsBusy()) {
    event.stopImmediatePropagation();
    waitingAddress = event.detail;
  }
});

// The router stops being busy just after it has sent this event.
addEventListener("vaadin-navigated", () =>
  queueMicrotask(() => {
    if (waitingAddress)
      dispatchEvent(new CustomEvent("vaadin-navigate", { detail: waitingAddress }));
  }),
);

// Where the user has gone since counts for more.
addEventListener("popstate", () => {
  waitingAddress = undefined;
});
addEventListener("click", (event) => {
  const portalLink = "a[href]:not([router-ignore], [target], [download])";
  if (event.target instanceof Element && event.target.closest(portalLink))
    waitingAddress = undefined;
});
