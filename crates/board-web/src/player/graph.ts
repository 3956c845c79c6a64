import { svg } from "../dom";
import { seatClass } from "./scoreboard";

const WIDTH = 400;
const HEIGHT = 130;
const MARGIN = 8;

export interface Graph {
  element: SVGSVGElement;
  /** Moves the marker to the position after this many moves. */
  point(at: number): void;
  /** The position under a pointer. */
  positionAt(clientX: number): number;
}

export interface GraphData {
  /** Above the line the first player wins; `null` is unknown, and is drawn as no bar at all. */
  values: (number | null)[];
  /** The position that the turning move led to. */
  turning: number | undefined;
  names: string[];
  unknown: string;
  label: string;
}

/** One bar for each position of a game. */
export function valueGraph({ values, turning, names, unknown, label }: GraphData): Graph {
  const step = WIDTH / values.length;
  const middle = HEIGHT / 2;
  const unit = (middle - MARGIN) / Math.max(3, ...values.map((value) => Math.abs(value ?? 0)));
  const column = (at: number) => ({ x: at * step + step * 0.1, width: step * 0.8 });
  const bars = values.flatMap((value, at) => {
    if (value === null) return [];
    const height = Math.max(Math.abs(value) * unit, 3);
    const y = value > 0 ? middle - height : value < 0 ? middle : middle - height / 2;
    const colour = value === 0 ? "" : seatClass(value > 0 ? 0 : 1);
    const kind = at === turning ? "db-bar db-turning" : "db-bar";
    return svg("rect", { ...column(at), y, height, class: `${kind} ${colour}` });
  });
  const unknownWidth = step * values.filter((value) => value === null).length;
  const marker = svg("rect", { class: "db-marker", y: 0, width: step, height: HEIGHT });
  const name = (seat: number, y: number) =>
    svg("text", { x: -MARGIN, y, class: `db-axis-name ${seatClass(seat)}` }, names[seat]);
  const element = svg(
    "svg",
    {
      class: "db-graph",
      viewBox: `-24 0 ${WIDTH + 24} ${HEIGHT}`,
      role: "img",
      "aria-label": label,
    },
    svg("rect", { class: "db-unknown", width: unknownWidth, height: HEIGHT }),
    marker,
    ...bars,
    svg("path", { class: "db-axis", d: `M0 ${middle}h${WIDTH}` }),
    unknownWidth > WIDTH / 4 && svg("text", { x: unknownWidth / 2, y: middle - MARGIN }, unknown),
    name(0, middle - 2 * MARGIN),
    name(1, middle + 3 * MARGIN),
  );
  return {
    element,
    point: (at) => marker.setAttribute("x", String(at * step)),
    positionAt(clientX) {
      const { x } = new DOMPoint(clientX, 0).matrixTransform(element.getScreenCTM()?.inverse());
      return Math.max(0, Math.min(values.length - 1, Math.floor(x / step)));
    },
  };
}
