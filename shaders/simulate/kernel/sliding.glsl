// An advance is straight, so it leaves a curved surface that the particle slides on. These bring it back, with the
// speed that the curve would have left it.

// A surface that turns by more than 30 degrees within an advance has a corner there. This is the sine of that angle.
const float sharpestSlide = 0.5f;

// The acceleration that presses a particle onto a surface, if nothing else bears it.
float pressureOn(Sweep sweep, Obstacle obstacle) {
    return max(-dot(netAcceleration(withoutSupports(sweep)), obstacle.contact.normal), 0.0f);
}

// Whether a particle that slid along an obstacle for these seconds is still on it. It flies off a convex surface that
// falls away faster than the particle is pressed onto it.
bool staysOn(Sweep sweep, Obstacle obstacle, float pressure, float time) {
    vec3 normal = obstacle.contact.normal;
    vec3 own = slidingVelocity(sweep, obstacle);
    float speed = length(own) + length(sweep.orbitVelocity);
    return dot(relativeVelocity(sweep, obstacle), normal) <= pressure * time + restingSpeed &&
           dot(own, normal) >= -sharpestSlide * speed && obstacle.contact.distance <= speed * time;
}

// The surface held the particle up through an advance in which it had in fact flown off. This takes that support back,
// as far as the gap allows.
Sweep flyOff(Sweep sweep, Obstacle obstacle, float pressure, float time) {
    if (dot(relativeVelocity(sweep, obstacle), obstacle.contact.normal) <= pressure * time) return sweep;
    float drop = clamp(obstacle.contact.distance, 0.0f, 0.5f * pressure * time * time);
    sweep.particle.position -= obstacle.contact.normal * drop;
    sweep.particle.velocity -= obstacle.contact.normal * (2.0f * drop / max(time, tinyLength));
    return sweep;
}

Sweep followSurface(Sweep sweep, Obstacle obstacle, float friction, float pressure, float time) {
    vec3 normal = obstacle.contact.normal;
    vec3 own = slidingVelocity(sweep, obstacle);
    float rising = dot(own, normal);
    sweep.particle.position -= normal * obstacle.contact.distance;
    // Where a flow holds the particle on, the surface can take back its support but cannot pull.
    if (abs(rising) >= sharpestSlide * length(own) || (hasOrbit && rising > pressure * time)) {
        if (hasOrbit) sweep.particle.velocity -= normal * min(rising, pressure * time);
        return sweep;
    }

    // The way back to the surface is half of rising * time, and the forces do work along it. The turn also changes the
    // pressure, and with it the friction.
    float squaredSpeed = dot(own, own) - dot(sweep.freeAcceleration, normal) * rising * time;
    float speed = max(sqrt(max(squaredSpeed, 0.0f)) + friction * rising, 0.0f);
    vec3 along = normalizeOr(across(own, normal), vec3(0.0f));
    sweep.particle.velocity += speed * along - own;
    // A tangent spans a smaller angle than an arc of its length, by a third of the square of that angle.
    sweep.particle.position += along * (time * rising * rising / (3.0f * length(own)));
    return sweep;
}
