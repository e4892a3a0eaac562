#include "web/assets.hpp"

#include <emscripten/bind.h>

namespace spindrift::samples {
namespace {

using emscripten::val;

void forEachMember(Image& image, const auto& visit) {
    visit("width", image.width);
    visit("height", image.height);
    visit("rgba", image.rgba);
}

void forEachMember(Mesh& mesh, const auto& visit) {
    visit("positions", mesh.positions);
    visit("triangles", mesh.triangles);
    visit("colors", mesh.colors);
    visit("cornerUvs", mesh.cornerUvs);
    visit("cornerNormals", mesh.cornerNormals);
}

template <class T>
void forEachMember(Grid<T>& grid, const auto& visit) {
    visit("size", grid.size);
    visit("min", grid.min);
    visit("max", grid.max);
    visit("values", grid.values);
}

void forEachMember(HeightMap& map, const auto& visit) {
    visit("size", map.size);
    visit("values", map.values);
}

void forEachMember(ShaderCode& code, const auto& visit) {
    visit("text", code.text);
}

/// Calls `use` with an empty asset of the kind.
auto withTypeOf(std::string_view kind, const auto& use) {
    if (kind == "image") return use(Image());
    if (kind == "mesh") return use(Mesh());
    if (kind == "height map") return use(HeightMap());
    if (kind == "vector field") return use(VectorField());
    if (kind == "distance grid") return use(DistanceGrid());
    return use(ShaderCode());
}

template <class T>
concept Resizable = requires(T items) {
    items.resize(0);
};

/// The view lasts only until the next allocation, which may move the module's memory.
template <class T>
val viewOfBytes(const T& member) {
    if constexpr (Resizable<T>) {
        return val(emscripten::typed_memory_view(member.size() * sizeof(member[0]),
                                                 reinterpret_cast<const std::uint8_t*>(member.data())));
    } else {
        return val(emscripten::typed_memory_view(sizeof member, reinterpret_cast<const std::uint8_t*>(&member)));
    }
}

Error refusal(const val& cause) {
    return {ErrorCode::File, {}, cause.as<std::string>()};
}

Result<std::size_t> bytesIn(std::string_view kind, const val& object) {
    if (object.isString()) return refusal(object);
    return withTypeOf(kind, [&](auto asset) {
        std::size_t bytes = 0;
        forEachMember(asset, [&]<class T>(const char* key, const T&) {
            if constexpr (Resizable<T>) bytes += object[key]["length"].as<std::size_t>();
        });
        return bytes;
    });
}

}  // namespace

val assetToJs(std::string_view kind, const void* asset) {
    return withTypeOf(kind, [asset]<class Type>(const Type&) {
        val object = val::object();
        forEachMember(*const_cast<Type*>(static_cast<const Type*>(asset)), [&]<class T>(const char* key, T& member) {
            if constexpr (std::is_integral_v<T>) {
                object.set(key, member);
            } else {
                object.set(key, viewOfBytes(member).template call<val>("slice"));
            }
        });
        return object;
    });
}

io::AssetDecoder::Decoded assetFromJs(std::string_view kind, const val& object) {
    if (object.isString()) return refusal(object);
    return withTypeOf(kind, [&]<class Type>(Type asset) -> std::shared_ptr<const void> {
        forEachMember(asset, [&]<class T>(const char* key, T& member) {
            const val value = object[key];
            if constexpr (std::is_integral_v<T>) {
                member = value.as<T>();
            } else {
                if constexpr (Resizable<T>) member.resize(value["length"].as<std::size_t>() / sizeof(member[0]));
                viewOfBytes(member).template call<void>("set", value);
            }
        });
        return std::make_shared<Type>(std::move(asset));
    });
}

Result<Effect> parseEffectFromJs(const std::string& name, const std::string& text, const val& assetOf) {
    // JavaScript reads the files itself, so their bytes never come here.
    const io::FileReader readNothing = [](const std::string&) { return std::string(); };
    const io::AssetDecoder decoder{
        [&](std::string_view kind, std::string_view, const std::string& file) {
            return bytesIn(kind, assetOf(std::string(kind), file));
        },
        [&](std::string_view kind, const std::string&, const std::string& file, const io::FileReader&) {
            return assetFromJs(kind, assetOf(std::string(kind), file));
        }};
    return io::parseEffect(text, name, readNothing, decoder);
}

}  // namespace spindrift::samples
