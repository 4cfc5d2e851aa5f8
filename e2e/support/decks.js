import { pick, solution } from "./play.js";
import { lianlian } from "./test.js";

export const LIST = "Two columns from a spreadsheet, or just words";

export const PAIRS =
  `apple 苹果,banana 香蕉,elephant 大象,grandmother 奶奶,Wednesday 星期三,teacher 老师,student 学生,hospital 医院,
library 图书馆,weather 天气,breakfast 早饭,bicycle 自行车,umbrella 雨伞,window 窗户,computer 电脑,airport 机场,birthday 生日,
kitchen 厨房,mountain 山,river 河,yellow 黄色,happy 高兴,expensive 贵,tomorrow 明天,friend 朋友,chair 椅子,milk 牛奶,
dictionary 词典,restaurant 饭馆,watermelon 西瓜`
    .split(/,\s*/)
    .map((pair) => pair.split(" "));

export const tabbed = (pairs) => pairs.map((pair) => pair.join("\t")).join("\n");

/** The address, from its `#`, that the program gives for these cards. */
export const linkTo = (pairs, name = "Unit 3") =>
  JSON.parse(lianlian(["deck", "-", "--json", "--base", "", "--separator", "tab", "--name", name], tabbed(pairs))).link;

/** Two tiles of each face need no order, so any solution will do. */
export const clear = async (page) => pick(page, ...(await solution(page, { ring: true })));

/** From now on, notes each line that is painted on a canvas, with its size and direction. */
export function watchPaintedText() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.painted = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    const [size, scale] = [parseFloat(this.font.match(/[\d.]+px/)), this.getTransform().a];
    const fits = this.measureText(text).width * scale <= this.canvas.width;
    window.painted.push({ text, size: (size * scale) / devicePixelRatio, direction: this.direction, fits });
    fillText.call(this, text, ...place);
  };
}
