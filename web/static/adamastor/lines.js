// A dotted line over a chart: a route, or a fleet's wake.

const SVG = "http://www.w3.org/2000/svg";

/**
 * Takes the place of the holder's line of this class.
 * @param {Element} holder @param {number[]} size In the units of the points. @param {number[][]} points
 */
export function drawLine(holder, size, points, className = "route") {
  const [svg, line] = ["svg", "polyline"].map((tag) => document.createElementNS(SVG, tag));
  svg.setAttribute("class", `line ${className}`);
  svg.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  svg.setAttribute("preserveAspectRatio", "none");
  svg.setAttribute("aria-hidden", "true");
  line.setAttribute("points", points.join(" "));
  svg.append(line);
  holder.querySelector(`:scope > .${className}`)?.remove();
  holder.append(svg);
}
