// Word lists to test with.

import { createHash } from "node:crypto";

export const openFile = (page, buffer) =>
  page.getByLabel("Open a file").setInputFiles({ name: "list", mimeType: "text/plain", buffer });

/** A word that no compression shortens. */
export const noise = (seed) =>
  createHash("sha256")
    .update(String(seed))
    .digest("base64")
    .replace(/[^a-z]/gi, "");

const pairs = (text) => text.trim().replaceAll(/\s*\|\s*/g, "\n");

export const ENGLISH = pairs(`
  harbour - a sheltered place where ships anchor | glacier - a slow river of ice | orchard - a field of fruit trees
  lantern - a lamp that you can carry | meadow - grassland with wild flowers | compass - it always points north
  blizzard - a storm of wind and snow | volcano - a mountain that can erupt | library - a building full of books
  whisper - to speak very quietly | journey - travel from one place to another | ancient - from very long ago
  curious - eager to know or learn | fragile - easily broken or damaged | island - land with water all around
  knight - a soldier in shining armour | lightning - a flash in a stormy sky | measure - to find the size of something
  neighbour - someone who lives next door | opposite - facing from the other side | pyramid - a tomb with sloping sides
  quarrel - an angry argument between friends | rhythm - a regular pattern of beats | shadow - a dark shape cast by light
  thorough - done with great care | umbrella - it keeps the rain off | vehicle - a car, bus or lorry
  weather - sun, wind, rain and so on | yacht - a boat for racing or cruising | zebra - a striped African horse`);

export const RUSSIAN = pairs(`
  гавань - тихое место для стоянки кораблей | ледник - медленная река изо льда | сад - здесь растут плодовые деревья
  фонарь - светильник, который носят с собой | луг - поле с травой и цветами | компас - всегда указывает на север
  метель - сильный ветер со снегом | вулкан - гора, извергающая лаву | библиотека - здание, полное книг
  шёпот - очень тихая речь | путешествие - поездка в дальние края | древний - существовавший очень давно
  любопытный - желающий всё узнать | хрупкий - легко ломается или бьётся | остров - суша, окружённая водой
  рыцарь - воин в блестящих доспехах | молния - вспышка в грозовом небе | измерять - узнавать размер чего-либо
  сосед - тот, кто живёт рядом | напротив - на другой стороне улицы | пирамида - гробница египетского фараона
  ссора - сердитый спор между друзьями | ритм - равномерное чередование звуков | тень - тёмный след от предмета на свету
  тщательный - сделанный с большим старанием | зонтик - защищает от дождя | автомобиль - машина на четырёх колёсах
  погода - солнце, ветер, дождь или снег | яхта - парусное судно для гонок | зебра - полосатая африканская лошадь`);

/** The names on the shelf. */
export const names = ({ page }) => page.getByTestId("list").locator("h2");

/** Presses one of a list's buttons on the shelf. */
export const act = (player, list, action) =>
  player.touch(player.page.getByRole("group", { name: list, exact: true }).getByText(action));

/** Leaves the browser's storage with only so many characters free. */
export const fillStorage = ({ page }, room = 0) =>
  page.evaluate((free) => {
    let filler = "";
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(step));
        filler += "x".repeat(step);
      } catch {
        // Half as much may fit.
      }
    }
    localStorage.setItem("filler", filler.slice(free));
  }, room);
