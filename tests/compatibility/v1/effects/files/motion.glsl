void onBirth(inout Live particle) {
    particle.position.x += particle.values.x + particle.random.x;
    particle.lifetime *= 0.9;
}

void onUpdate(inout Live particle, float seconds) {
    particle.velocity.z += (particle.values.y + particle.age - particle.time) * seconds;
}
