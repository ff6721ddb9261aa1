import type { study as en } from "../en/study.ts";

export const study: typeof en = {
  modes: { label: "Способы занятий", lab: "Опыты", guide: "Разбор", exercises: "Задачи" },
  guide: {
    title: "Разбор",
    stage: (n, count) => `${n} из ${count}`,
    predict: "Ваш прогноз",
    watch: "Выберите ответ и следите за тем, что обведено.",
    right: "Верно.",
    wrong: "Не так. Верный ответ:",
    previous: "Прошлый этап",
    next: "Следующий этап",
    toExercises: "Перейти к задачам",
  },
  exercises: {
    variant: "Вариант",
    about:
      "В каждом варианте свои числа. Решайте с карандашом и калькулятором; ответ можно записать как 0,25, 0.25 или 1/4.",
    score: (solved, count) => `Решено: ${solved} из ${count}`,
    answer: "Ответ",
    check: "Проверить",
    giveUp: "Сдаться и открыть решение",
    within: (percent, absolute) => `С точностью ${percent}% или ${absolute}, если это больше.`,
    whole: "Целое число.",
    oneTry: "У вас одна попытка.",
    right: "Верно.",
    wrong: (tries) => `Пока неверно. Осталось попыток: ${tries}.`,
    notRight: "Неверно.",
    answerIs: (answer) => `Ответ: ${answer}.`,
    working: "Решение",
    unknown: (ids) => `В настройке exercises есть несуществующие задачи: ${ids}.`,
    lecturers: "Преподавателю: выбор и печать",
    lecturersHelp:
      "Затем «Поделиться» выдаст этот набор ссылкой, файлом или пакетом SCORM. Проверка в браузере годится для тренировки, но не для экзамена.",
    howMany: "Число вариантов",
    print: "Скачать для печати, с ответами",
    key: "Ответы",
  },
};
