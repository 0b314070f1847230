export const dot = (a, b) => a.x * b.x + a.y * b.y;

export const minus = (a, b) => ({ x: a.x - b.x, y: a.y - b.y });

export const negated = ({ x, y }) => ({ x: -x, y: -y });

/** The point `fraction` of a move along from its start. */
export const along = (start, move, fraction) => ({ x: start.x + move.x * fraction, y: start.y + move.y * fraction });

export function rotated({ x, y }, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** A point of the world as a body sees it. A pose has `x`, `y` and `angle`. */
export const toLocal = (pose, point) => rotated(minus(point, pose), -pose.angle);

export const toWorld = (pose, point) => along(pose, rotated(point, pose.angle), 1);

/** The pose of one of a body's shapes, given the body's. */
export const poseOf = (part, body) => ({ ...toWorld(body, part.offset), angle: body.angle + part.angle });

/** A shape's points, measured from its body's origin. */
export const pointsOf = (part) => part.shape.points.map((point) => toWorld({ ...part.offset, angle: part.angle }, point));

/** How far a convex shape at a pose extends in a direction. */
export const extent = (shape, pose, direction) =>
  Math.max(...shape.points.map((point) => dot(toWorld(pose, point), direction))) + shape.radius;
