#include "program/commands.hpp"
#include "program/offscreen.hpp"

#include <array>
#include <charconv>
#include <iostream>

namespace spindrift::samples {
namespace {

/// Quotes a cell so that a CSV reader and a spreadsheet both take it for text, and never for a formula.
std::string textCell(std::string text) {
    if (text.find_first_of("=+-@\t\r") == 0) text.insert(0, 1, '\'');
    if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

std::vector<std::string> emitterCells(const Effect& effect) {
    std::vector<std::string> cells;
    cells.reserve(effect.emitters.size());
    for (const Emitter& emitter : effect.emitters) {
        cells.push_back(emitter.name.empty() ? std::to_string(cells.size()) : textCell(emitter.name));
    }
    return cells;
}

/// Appends a comma and the shortest digits that read back as the same number, in any locale.
template <class Number>
void appendCell(std::string& text, Number number) {
    std::array<char, 32> cell{','};
    text.append(cell.data(), std::to_chars(cell.data() + 1, cell.data() + cell.size(), number).ptr);
}

void appendRow(std::string& text, const std::string& emitter, const Particle& particle) {
    text += emitter;
    appendCell(text, particle.id);
    appendCell(text, particle.age);
    appendCell(text, particle.lifetime);
    for (const glm::vec3& vector : {particle.position, particle.velocity}) {
        for (int axis = 0; axis < 3; ++axis) appendCell(text, vector[axis]);
    }
    text += '\n';
}

}  // namespace

Status dump(const Playback& playback, const Moment& moment) {
    Result<Offscreen> offscreen = playOffscreen(playback, moment);
    if (!offscreen) return offscreen.errors();
    const Result<std::vector<Particle>> particles = offscreen->scene.readParticles();
    if (!particles) return particles.errors();

    constexpr std::size_t chunkBytes = 1U << 16U;
    const std::vector<std::string> emitters = emitterCells(offscreen->scene.effect());
    std::string text = "emitter,id,age,lifetime,x,y,z,vx,vy,vz\n";
    for (const Particle& particle : *particles) {
        appendRow(text, emitters[particle.emitter], particle);
        if (text.size() < chunkBytes) continue;
        std::cout << text;
        text.clear();
    }
    std::cout << text;
    return {};
}

}  // namespace spindrift::samples
