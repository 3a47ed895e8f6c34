// How large each chart of a frame is.
import type { Size } from "./axes";
import type { Chart, Frame } from "./frames";

const GAP = 20;
const NARROWEST = 270;
const TALLEST = 460;
const LOWEST = 120;

export interface Room {
  width: number;
  /** For all rows of charts together, without their titles and legends. */
  height: number;
}
export interface Place extends Size {
  /** The width of the column that the chart is centred in. */
  column: number;
}

/** Its axes measure the same, so it must stay square. Any other chart keeps its width as it gets lower. */
const isSquare = ({ aspect, x, y }: Chart) => aspect === 1 && x?.domain && `${x.domain}` === `${y?.domain}`;

/** Two charts share a row if both fit; an odd one out has the last row to itself. */
export function layOut({ charts, side_by_side }: Frame, room: Room) {
  const half = Math.floor((room.width - GAP) / 2);
  const pairs = half >= NARROWEST || side_by_side ? charts.length - (charts.length % 2) : 0;
  const natural = charts.map((chart, i) => {
    const column = i < pairs ? half : room.width;
    const aspect = chart.aspect ?? (column > 450 ? 0.5 : 0.8);
    const width = Math.min(column, TALLEST / aspect);
    return { column, width, height: width * aspect, square: isSquare(chart) };
  });
  const total = (sizes: Size[]) =>
    sizes.reduce(
      (sum, { height }, i) => sum + (i >= pairs ? height : Math.max(height, sizes[i ^ 1]?.height ?? 0) / 2),
      0,
    );
  // A chart that cannot get any lower leaves less room for the others.
  let [share, places]: [number, Place[]] = [1, []];
  for (let round = 0; round < 4; round++) {
    places = natural.map(({ column, width, height, square }) => {
      const lower = Math.floor(Math.max(Math.min(height, LOWEST), height * share));
      return { column, width: square ? lower : width, height: lower };
    });
    share *= Math.min(1, Math.max(0, room.height) / total(places));
  }
  return { places, height: total(places) };
}
