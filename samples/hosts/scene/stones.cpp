#include "stones.hpp"

#include "require.hpp"

#include <GL/glew.h>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <cmath>

namespace {

constexpr int stoneCount = 12;

constexpr const char* vertexShader = R"(#version 330 core
uniform mat4 clipFromWorld, worldFromBox;
out vec3 position;
void main() {
    // The bits of three masks spell a cube as a strip of 14 vertices.
    vec3 corner = vec3(ivec3(0x287A, 0x02AF, 0x31E3) >> gl_VertexID & 1) - 0.5;
    position = vec3(worldFromBox * vec4(corner, 1));
    gl_Position = clipFromWorld * vec4(position, 1);
})";

constexpr const char* fragmentShader = R"(#version 330 core
uniform float firelight;
in vec3 position;
out vec4 color;
void main() {
    vec3 normal = normalize(cross(dFdx(position), dFdy(position)));
    vec3 toFire = vec3(0, 2, 0) - position;
    float fire = 12.0 * firelight * max(dot(normal, normalize(toFire)), 0.0) / (9.0 + dot(toFire, toFire));
    float moon = 0.6 + 0.4 * dot(normal, normalize(vec3(-1, 2, 1)));
    vec3 lit = fire * vec3(0.95, 0.48, 0.2) + moon * vec3(0.07, 0.09, 0.16);
    color = vec4(mix(lit, vec3(0.01, 0.015, 0.04), smoothstep(6.0, 16.0, length(position.xz))), 1);
})";

void attachShader(GLuint program, GLenum stage, const char* source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

float stoneAngle(int stone) {
    return glm::two_pi<float>() * static_cast<float>(stone % stoneCount) / stoneCount;
}

}  // namespace

glm::vec3 stoneTop(int stone) {
    const float angle = stoneAngle(stone);
    return {5.5F * std::sin(angle), 2.7F + 0.4F * std::sin(5 * angle), 5.5F * std::cos(angle)};
}

Stones::Stones() : program_(glCreateProgram()) {
    attachShader(program_, GL_VERTEX_SHADER, vertexShader);
    attachShader(program_, GL_FRAGMENT_SHADER, fragmentShader);
    glLinkProgram(program_);
    GLint linked = GL_FALSE;
    glGetProgramiv(program_, GL_LINK_STATUS, &linked);
    require(linked == GL_TRUE, "the stones' shaders do not link");
    glUseProgram(program_);

    GLuint vertexArray = 0;
    glGenVertexArrays(1, &vertexArray);
    glBindVertexArray(vertexArray);
    glEnable(GL_DEPTH_TEST);
    glClearColor(0.01F, 0.015F, 0.04F, 1);
}

void Stones::draw(const glm::mat4& clipFromWorld, float firelight) const {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUniformMatrix4fv(glGetUniformLocation(program_, "clipFromWorld"), 1, GL_FALSE, &clipFromWorld[0][0]);
    glUniform1f(glGetUniformLocation(program_, "firelight"), firelight);
    for (int stone = 0; stone < stoneCount; ++stone) {
        const glm::vec3 top = stoneTop(stone);
        drawBox({top.x, top.y / 2, top.z}, {0.9F, top.y, 0.5F}, stoneAngle(stone));
    }
    drawBox({0, 0.45F, 0}, {1.5F, 0.4F, 1.5F}, glm::quarter_pi<float>());
    drawBox({0, 0.125F, 0}, {2.4F, 0.25F, 2.4F}, 0);
    drawBox({0, -0.5F, 0}, {34, 1, 34}, 0);
}

void Stones::drawBox(const glm::vec3& center, const glm::vec3& size, float turn) const {
    const glm::mat4 turned = glm::rotate(glm::translate(glm::mat4(1), center), turn, {0, 1, 0});
    const glm::mat4 worldFromBox = glm::scale(turned, size);
    glUniformMatrix4fv(glGetUniformLocation(program_, "worldFromBox"), 1, GL_FALSE, &worldFromBox[0][0]);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 14);
}
