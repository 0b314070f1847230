/** Turns the protocol's pixels into the metres that both libraries are tuned for. Points become `{x, y}`. */
export class Units {
  constructor(pixelsPerMeter) {
    this.scale = pixelsPerMeter;
  }

  length(pixels) {
    return pixels / this.scale;
  }

  torque(value) {
    return value / this.scale ** 2;
  }

  point([x, y]) {
    return { x: x / this.scale, y: y / this.scale };
  }

  shape(shape) {
    return {
      ...shape,
      width: this.length(shape.width),
      height: this.length(shape.height),
      radius: this.length(shape.radius),
      points: shape.points.map((point) => this.point(point)),
    };
  }

  body(body) {
    return {
      ...body,
      shapes: body.shapes.map((part) => ({ ...part, shape: this.shape(part.shape), offset: this.point(part.offset) })),
      centreOfMass: this.point(body.centreOfMass),
      inertia: this.torque(body.inertia),
      position: this.point(body.position),
      velocity: this.point(body.velocity),
      surfaceSpeed: this.length(body.surfaceSpeed),
    };
  }

  joint(joint) {
    const slides = joint.type === "slider";
    const travel = (value) => (slides ? this.length(value) : value);
    const effort = (value) => (slides ? this.length(value) : this.torque(value));
    return {
      ...joint,
      anchors: joint.anchors.map((anchor) => this.point(anchor)),
      axis: joint.axis && { x: joint.axis[0], y: joint.axis[1] },
      length: joint.length && this.length(joint.length),
      limits: joint.limits?.map(travel),
      motor: joint.motor && { speed: travel(joint.motor.speed), maxEffort: effort(joint.motor.maxEffort) },
    };
  }
}
