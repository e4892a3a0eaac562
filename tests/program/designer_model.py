"""What cocos2d-x and Starling make of a file's keys, stepped frame by frame. It shares nothing with the importer."""

import cmath
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random


@dataclass
class Model:
    keys: Mapping[str, float]
    is_pex: bool
    random: Random = field(default_factory=lambda: Random(1))

    def get(self, key: str) -> float:
        return self.keys.get(key, 0)

    def sample(self, key: str, variance: str = "") -> float:
        return self.get(key) + self.get(variance or key + "Variance") * self.random.uniform(-1, 1)

    def position(self, age: float, life: float, steps: int) -> complex:
        """Returns where one new random particle is at this age, as x + iy with y up."""
        is_radial = self.get("emitterType") == 1
        flip = self.keys.get("yCoordFlipped", 1)
        if self.is_pex:
            at = self.radius_mode(age, life) if is_radial else self.gravity_mode(age, steps, 1)
            return at if self.get("yCoordFlipped") == 1 else at.conjugate()
        if is_radial:
            at = self.radius_mode(age, life)
            return complex(at.real, at.imag * flip)
        return self.gravity_mode(age, steps, flip)

    def radius_mode(self, age: float, life: float) -> complex:
        start, end = self.sample("maxRadius"), self.sample("minRadius")
        if not self.is_pex and self.get("minRadius") == -1:
            end = start
        angle = self.sample("angle") + self.sample("rotatePerSecond") * age
        return -cmath.rect(start + (end - start) * age / life, math.radians(angle))

    def gravity_mode(self, age: float, steps: int, flip: float) -> complex:
        at = complex(self.sample("", "sourcePositionVariancex"), self.sample("", "sourcePositionVariancey"))
        velocity = cmath.rect(self.sample("speed"), math.radians(self.sample("angle")))
        acceleration = complex(self.sample("radialAcceleration", "radialAccelVariance"),
                               self.sample("tangentialAcceleration", "tangentialAccelVariance"))
        gravity = complex(self.get("gravityx"), self.get("gravityy"))
        for _ in range(steps):
            velocity += (gravity + (acceleration * at / abs(at) if at else 0)) * age / steps
            at += velocity * flip * age / steps
        return at

    def count(self, time: float) -> int:
        """Returns how many particles a .plist has alive, at 60 frames a second."""
        pool_size = int(self.get("maxParticles"))
        lifespan, duration = self.get("particleLifespan"), self.get("duration")
        lives: list[float] = []
        owed = 0.0
        for frame in range(round(60 * time)):
            if duration == -1 or frame / 60 <= duration:
                owed += pool_size / lifespan / 60 if lifespan else pool_size
                lives += [self.sample("particleLifespan") for _ in range(min(int(owed), pool_size - len(lives)))]
                owed %= 1
            lives = [life - 1 / 60 for life in lives if life > 1 / 60]
        return len(lives)
