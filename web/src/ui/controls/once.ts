/** A click's handler, for which a double click is one press. */
export const once = (press: (event: MouseEvent) => unknown) => (event: MouseEvent) => event.detail < 2 && press(event);
