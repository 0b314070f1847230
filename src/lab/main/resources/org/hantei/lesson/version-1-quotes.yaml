# The engine's methods that lessons of version 1 quote, as they were in release 0.1.0. Do not edit them.
Islands.timeRest: |
  int timeRest(int slot) {
      int x = 2 * slot;
      double speed = Math.abs(bodies.velocity[x]) + Math.abs(bodies.velocity[x + 1]);
      double moved =
              Math.abs(bodies.position[x] - restPosition[x]) + Math.abs(bodies.position[x + 1] - restPosition[x + 1]);
      boolean commanded = bodies.step - bodies.commandedAt[slot] < STEPS_BETWEEN;
      if (commanded || speed > Tolerances.SLEEP_SPEED || moved > Tolerances.SLEEP_DISTANCE) {
          restPosition[x] = bodies.position[x];
          restPosition[x + 1] = bodies.position[x + 1];
          restTime[slot] = 0;
          return RESTLESS;
      }
      restTime[slot] += sinceCensus;
      boolean adrift = speed > STILL || state.forces.along(slot, 1, 0) != 0 || state.forces.along(slot, 0, 1) != 0;
      return (restTime[slot] < Tolerances.TIME_TO_SLEEP ? RESTLESS : 0) | (adrift ? DRIFTING : 0);
  }
Sleep.wake: |
  void wake(int slot) {
      int member = slot;
      while (bodies.has(member, Bodies.ASLEEP)) {
          bodies.traits[member] &= ~Bodies.ASLEEP;
          graph.addAwake(member);
          disturb(member);
          sleeperCount--;
          member = nextInIsland[member];
      }
  }
AxisResponse.backOut: |
  boolean backOut(int lane, double from, int otherLane, double dt) {
      if (depth(lane, otherLane) <= 0) {
          return false;
      }
      double wall = bodies.position[otherLane];
      double wallSpeed = speedAsWall(otherLane);
      double offset = from - (wall - wallSpeed * dt);
      double side = Math.copySign(1, offset);
      double reach = bodies.half[lane] + bodies.half[otherLane];
      double depthBefore = reach - Math.abs(offset);
      double limit = wall + side * (reach - kept(depthBefore));
      if (letsThrough(otherLane, side, depthBefore) || side * (limit - bodies.position[lane]) <= 0) {
          return false;
      }
      bodies.position[lane] = limit;
      if (side * (bodies.velocity[lane] - wallSpeed) < 0) {
          bodies.velocity[lane] = wallSpeed;
      }
      return true;
  }
AxisResponse.moveAlong: |
  int moveAlong(int slot, int axis, double dt) {
      int lane = 2 * slot + axis;
      double from = bodies.position[lane];
      int contacts = 0;
      bodies.position[lane] += bodies.velocity[lane] * dt;
      for (int i = neighbours.start[slot]; i < neighbours.start[slot + 1]; i++) {
          int other = neighbours.slots[i];
          double speed = bodies.velocity[lane];
          if (isInLine(slot, other, axis) && backOut(lane, from, 2 * other + axis, dt)) {
              noteHit(slot, other, axis, speed);
              contacts++;
          }
      }
      return contacts;
  }
NoResponse.move: |
  int move(double dt) {
      for (int slot = 0; slot < bodies.limit; slot++) {
          bodies.advance(slot, dt);
      }
      int contacts = 0;
      for (int i = 0; i < pairs.size; i += 2) {
          contacts += narrowphase.touching(pairs.items[i], pairs.items[i + 1]) ? 1 : 0;
      }
      return contacts;
  }
PushOutResponse.part: |
  boolean part(int a, int b, double dt) {
      narrowphase.load(a, b).measure();
      double depth = -gap.distance;
      if (depth <= ROUNDING || !wasSolid(a, b, dt)) {
          return false;
      }
      double closing = closingSpeed(a, b);
      double share = bodies.shareOf(a, b);
      shove(a, -share * depth, -share * closing);
      shove(b, (1 - share) * depth, (1 - share) * closing);
      noteHit(a, b, closing);
      return true;
  }
SweptResponse.slide: |
  int slide(int slot, double dt) {
      double remaining = dt;
      for (int slides = 0; slides < MOST_SLIDES; slides++) {
          int obstacle = firstObstacle(slot, remaining, dt);
          if (obstacle == NOTHING) {
              bodies.advance(slot, remaining);
              return slides;
          }
          impactTime(slot, obstacle, remaining, dt);
          double closing = closingSpeed(slot, obstacle);
          double travel = Math.min(remaining, Math.max(0, gap.distance) / closing);
          bodies.advance(slot, travel);
          bodies.velocity[2 * slot] += gap.normalX * closing;
          bodies.velocity[2 * slot + 1] += gap.normalY * closing;
          remaining -= travel;
          log.noteHit(obstacle, slot, 0, gap.normalX, gap.normalY, closing / bodies.inverseMass[slot]);
      }
      return MOST_SLIDES;
  }
TextbookResponse.applyImpulse: |
  void applyImpulse(Contact contact, Vec impulse) {
      bodies.applyImpulse(contact.a, -impulse.x(), -impulse.y());
      bodies.applyImpulse(contact.b, impulse.x(), impulse.y());
  }
TextbookResponse.move: |
  int move(double dt) {
      List<Contact> contacts = findContacts(dt);
      if (settings.warmStart()) {
          contacts.forEach(this::warmStart);
      }
      for (int pass = 0; pass < settings.iterations(); pass++) {
          for (Contact contact : contacts) {
              solveNormal(contact);
              solveFriction(contact);
          }
      }
      remember(contacts);
      for (int slot = 0; slot < bodies.limit; slot++) {
          bodies.advance(slot, dt);
      }
      return contacts.size();
  }
TextbookResponse.solveNormal: |
  void solveNormal(Contact contact) {
      double closing = bodies.closingSpeed(contact.a, contact.b, contact.normal.x(), contact.normal.y());
      double wanted = contact.effectiveMass * (closing + contact.target);
      // The total is clamped, and not each part: a contact may take back what it gave, but never pull.
      double total = Math.max(0, contact.normalImpulse + wanted);
      applyImpulse(contact, contact.normal.times(total - contact.normalImpulse));
      contact.normalImpulse = total;
  }
TextbookResponse.warmStart: |
  void warmStart(Contact contact) {
      Impulse last = lastStep.getOrDefault(new Pair(contact.a, contact.b), new Impulse(0, 0));
      contact.normalImpulse = last.normal();
      contact.tangentImpulse = last.tangent();
      applyImpulse(contact, contact.normal.times(last.normal()).plus(contact.tangent.times(last.tangent())));
  }
