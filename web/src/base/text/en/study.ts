/** The ways into a lesson, and its exercises. */
export const study = {
  modes: { label: "Ways to study", read: "Read", lab: "Lab", exercises: "Exercises" },
  exercises: {
    yourTurn: (title: string) => `Your turn: ${title}`,
    variant: "Variant",
    about:
      "Each variant has its own numbers. Work them out with a pencil and a calculator; a fraction such as 1/4 or a decimal comma is fine.",
    score: (solved: string, count: string) => `Solved: ${solved} of ${count}`,
    keeping: {
      page: "Your results are not stored here. They last until you leave this page.",
      browser:
        "Your results are kept in this browser. Safari erases them after seven days away, and in a frame when it quits.",
      recorded: "The course system is recording your answers.",
      preview: "This is a preview, so nothing is recorded. Your real attempt has other numbers.",
      review: "You are looking at a finished attempt. It can no longer be changed.",
      "no-system":
        "Your answers are not being recorded: no course system answers. Open this activity from your course.",
      failed:
        "Your latest work is not recorded: the course system did not take it. Keep this page open, and check your connection.",
      ended:
        "You have left this activity, so nothing more can be recorded here. Open it again from your course to go on.",
    },
    unrecorded: "Not recorded.",
    erase: "Erase my results",
    answer: "Answer",
    check: "Check",
    giveUp: "Give up and see the working",
    within: (percent: string, absolute: string) => `Within ${percent}%, or ${absolute} if that is more.`,
    withinShare: (percent: string) => `Within ${percent}%.`,
    forms: {
      count: "A whole number.",
      place: (within: string) => `Click the place on the plot, or type it. It may be off by ${within}.`,
      percent: "In per cent, without the sign.",
    },
    wrongKind: {
      count: (_: string) => "This is a count, so it is a whole number from 0 up.",
      choice: (most: string) => `This is a choice, so it is a whole number from 1 to ${most}.`,
      probability: (_: string) => "This is a share, so it lies between 0 and 1.",
    },
    anyParts: "You can check a part at a time, and each has its own tries.",
    carriesForward: "A slip that you carry forward costs only its own part.",
    carried: "Right, given your earlier answers.",
    partsRight: (right: string, count: string) => `Parts right: ${right} of ${count}.`,
    rightPlace: "answer",
    saved: "Answer taken.",
    keyIs: (answer: string) => `The key, shown only while you write: ${answer}.`,
    printedLink: "To open this in the lab, end its address with",
    sample: "The sample",
    className: "Class",
    spare: "easily guessed",
    assign: "Make an assignment of these",
    oneTry: "You have one try.",
    right: "Right.",
    wrong: (tries: string) => `Not yet. Tries left: ${tries}.`,
    notRight: "Not right.",
    answerIs: (answer: string) => `The answer is ${answer}.`,
    working: "Working",
    unknown: (ids: string) => `The setting exercises names some that do not exist: ${ids}.`,
    lecturers: "For lecturers: choose and print",
    lecturersHelp:
      "Share gives this set as a link, a file or a SCORM package. An assignment has numbers of its own, and students can hand it in. Marking in the browser suits practice, not examinations.",
    howMany: "Number of variants",
    print: "Download them to print, with the key",
    key: "Answer key",
  },
};
