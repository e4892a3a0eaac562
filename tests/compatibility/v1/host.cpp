// A program written against version 1.0 of the C++ API. Every later release must build and pass it as it stands.
#include <spindrift/cpu.hpp>
#include <spindrift/io.hpp>
#include <spindrift/spindrift.hpp>

#include <cmath>
#include <cstdio>

namespace {

using namespace spindrift;

int failures = 0;

template <class Outcome>
bool holds(const Outcome& outcome, int line) {
    if (outcome) return true;
    std::fprintf(stderr, "host.cpp:%d does not hold\n", line);
    ++failures;
    return false;
}

#define EXPECT(...) holds((__VA_ARGS__), __LINE__)
#define REQUIRE(...) \
    if (!EXPECT(__VA_ARGS__)) return

/// One particle that flies along x and falls.
Effect stone() {
    Emitter emitter{.name = "stone", .capacity = 100};
    emitter.spawn = {.bursts = {{.time = 0, .count = 1}}};
    emitter.birth = {.shape = PointShape{}, .direction = {1, 0, 0}, .speed = Range(2), .lifetime = Range(10, 10)};
    emitter.motion = {.gravity = {0, -2, 0}};
    emitter.look = {
        .size = Value(0.5F), .color = Color(1), .sprite = TextureSprite{.name = "lent"}, .blend = Blend::additive()};
    emitter.bind = {{.parameter = "power", .key = "birth.speed", .mode = BindMode::Multiply}};
    return {.emitters = {emitter}};
}

/// Every alternative keeps its name and its place.
void describe() {
    EXPECT(Shape(ImageShape{}).index() == 9 && Force(FieldForce{}).index() == 5 &&
           Collider(DepthCollider{}).index() == 6);
    Effect effect{.preview = {.description = "All", .camera = PreviewCamera{.height = 4.0F}}};
    const auto add = [&]() -> Emitter& { return effect.emitters.emplace_back(); };
    for (const Shape& shape :
         std::vector<Shape>{LineShape{.to = {1, 0, 0}}, RectangleShape{.size = {1, 1}}, CircleShape{.radius = 1},
                            BoxShape{.size = {1, 1, 1}}, SphereShape{.radius = 2, .innerRadius = 1},
                            ConeShape{.radius = 1, .height = 1}, ClustersShape{.clusters = {Cluster{.weight = 2}}}}) {
        add().birth = {.follow = FollowCircle{.radius = 1}, .shape = shape, .lifetime = Forever{}};
    }
    add().motion = {.orbit = Orbit{.speed = 90, .pulse = Pulse{.amount = 0.1F}},
                    .forces = {AttractorForce{.falloff = ForceFalloff::Inverse}, RadialForce{}, TangentialForce{},
                               VortexForce{}, CurlForce{.space = Space::World}},
                    .colliders = {PlaneCollider{.surface = {.response = Response::Stick}}, SphereCollider{},
                                  BoxCollider{}, CapsuleCollider{}}};
    add().look = {
        .colorFrom = ColorFromDirection{}, .sprite = RingSprite{.band = Band{}}, .facing = FaceVelocity{.stretch = 1}};
    add().look = {
        .colorFrom = ColorFromPosition{}, .sprite = GlowSprite{.falloff = GlowFalloff::Linear}, .facing = FaceAxis{}};
    add().look = {.sizeUnit = SizeUnit::Pixels,
                  .colorFrom = ColorFromPalette{.colors = {Color(1)}},
                  .sprite = SquareSprite{},
                  .ribbon = Ribbon{},
                  .sort = Sort::Depth};
    effect.emitters.front().name = "parent";
    add().spawn.from = SpawnFrom{.emitter = "parent", .on = Trigger::Birth, .count = 1};
    EXPECT(validate(effect));
    const Result<Effect> again = io::parseEffect(io::toJson(effect), "again.json");
    EXPECT(again && *again == effect);
}

void inspect() {
    Effect effect = stone();
    EXPECT(findEmitter(effect, "stone") == 0U && longestLifetime(effect, 0) >= 10 && boundsOf(effect, 1).max.x >= 2);
    EXPECT(!shaderSources(effect, Dialect::Es300).front().vertex.empty());
    const Property rate = Property(effect).child("emitters")[0].child("spawn").child("rate");
    EXPECT(rate.kind() == Property::Kind::Number && rate.key() == "rate" && !rate.allows(-1));
    rate.setNumber(2 * limits::birthsPerSecond);
    const Status refused = validate(effect);
    REQUIRE(!refused);
    EXPECT(refused.errors()[0].code == ErrorCode::LimitExceeded &&
           refused.errors()[0].path == "emitters[0].spawn.rate");
    EXPECT(refused.message() == toString(refused.errors()));
}

void readFiles(const std::filesystem::path& folder) {
    EXPECT(io::readEffect(folder / "sprites.json") && !io::jsonSchema().empty() && !io::referencePage().empty());
    EXPECT(io::readParticleDesigner(folder / "absent.pex").errors().size() == 1);
    const io::FileReader read = io::folderReader(folder / "files");
    const Result<Image> image = io::decodeImage(*read("tiles.png"));
    EXPECT(image && image->width == 8 && image->height == 4 && image->rgba.size() == 128);
    const Result<Mesh> mesh = io::decodeMesh(*read("wedge.obj"), "wedge.obj");
    EXPECT(mesh && mesh->positions.size() == 4 && mesh->triangles.size() == 4 && mesh->colors.size() == 4);
    EXPECT(io::decodeHeightMap(*read("tiles.png")) && io::decodeVectorField(*read("draught.fga")) &&
           io::decodeDistanceGrid(*read("rock.sdf")));
}

void control(Engine& engine, InstanceId id) {
    EXPECT(engine.setTransform(id, glm::mat4(1)) && engine.teleport(id, glm::mat4(1)) && engine.setTint(id, Color(1)));
    EXPECT(engine.setPointer(id, {0, 0, 0}) && engine.setStageSize(id, {1, 1}) && engine.setMorphProgress(id, {}));
    EXPECT(engine.setRateScale(id, 1) && engine.setTimeScale(id, 1) && engine.setPaused(id, false));
    EXPECT(engine.stopEmitting(id) && engine.startEmitting(id) && engine.restart(id, 5) &&
           engine.setParameter(id, "power", 3.0F));
    EXPECT(engine.seek(id, 1) && engine.burst(id, {.emitter = 0, .count = 4, .position = glm::vec3(0)}));
}

void play(Result<Engine> made) {
    REQUIRE(made);
    Engine& engine = *made;
    const Result<EffectId> effect = engine.load(stone());
    REQUIRE(effect && engine.edit(*effect, stone()));
    const Result<InstanceId> id = engine.play(*effect, {.worldFromLocal = glm::mat4(1),
                                                        .seed = 1,
                                                        .space = Space::World,
                                                        .tint = Color(1),
                                                        .prewarm = 0,
                                                        .killWhenFinished = false});
    REQUIRE(id);
    control(engine, *id);
    engine.setTexture("lent", 0);
    const View view{.viewFromWorld = glm::mat4(1),
                    .clipFromView = glm::mat4(1),
                    .viewportSize = {64, 64},
                    .pixelRatio = 1,
                    .light = Light{}};
    engine.setCollisionView(view);
    EXPECT(engine.update(1) && engine.draw(view) && engine.requestLiveCount());

    const Result<std::vector<Particle>> particles = engine.readParticles(*id);
    REQUIRE(particles && particles->size() == 5);
    const Particle& first = particles->front();
    EXPECT(first.emitter == 0 && first.id == 0 && std::abs(first.age - 2) < 1e-3 && first.lifetime == 10);
    EXPECT(std::abs(first.position.x - 12) < 1e-3 && std::abs(first.position.y + 4) < 1e-3 &&
           std::abs(first.velocity.y + 4) < 1e-3);
    EXPECT(engine.liveCount().value_or(5) == 5 && engine.liveCount(*id).value_or(5) == 5);
    EXPECT(engine.time(*id) == 2 && !engine.finished(*id) && engine.bounds(*id) && engine.recordBytes(*effect, 0));
    const Statistics statistics = engine.statistics();
    EXPECT(statistics.instances == 1 && statistics.recordsDrawn == 5 && statistics.gpuBytes > 0);

    engine.loseContext();
    EXPECT(engine.update(1).errors().at(0).code == ErrorCode::ContextLost);
    EXPECT(engine.restoreContext() && engine.kill(*id) && !engine.exists(*id));
    EXPECT(engine.killAll() && engine.killAll(*effect) && engine.unload(*effect));
}

}  // namespace

/// Needs a current context with a framebuffer of 64 by 64, and the folder of effects. Gives the number of failures.
int runCppHost(void (*(*getProcAddress)(const char*))(), const char* folder) {
    describe();
    inspect();
    readFiles(folder);
    const EngineOptions options{.getProcAddress = GlLoader(getProcAddress),
                                .hostState = HostState::Restore,
                                .memoryLimit = 1U << 28U,
                                .colorSpace = ColorSpace::Srgb,
                                .measureGpuTime = true};
    play(Engine::create(options));
    play(cpu::createEngine(options, 2));
    return failures;
}
