#pragma once

#include <spindrift/effect.hpp>

#include <span>
#include <string_view>

namespace spindrift {

namespace schema {
struct Domain;
struct Type;
struct Field;
}  // namespace schema

namespace io {
struct PropertyAssets;
}  // namespace io

/// A part of an Effect as the field tables describe it, for tools that treat every key alike, such as an inspector.
/// It points into the effect, and lasts until what holds it is changed in structure. Nothing here validates.
class SPINDRIFT_API Property {
public:
    /// Later releases may add kinds.
    enum class Kind {
        Flag,      ///< flag() and setFlag().
        Number,    ///< number() and setNumber().
        Count,     ///< The same, in whole numbers.
        Text,      ///< text() and setText().
        Enum,      ///< choices().
        Vector,    ///< components().
        Rgba,      ///< components().
        Group,     ///< Children by key. Its choices() are presets, if it has any.
        Optional,  ///< Zero or one child.
        List,      ///< Any number of children.
        Variant,   ///< choices(), and the chosen one as its only child.
        MinMax,    ///< The children min and max.
        Animated,  ///< The children start, end, overLife and easing.
        Stop,      ///< The children at, value, easing and tangents.
        File,      ///< text() is the name of an asset. A new name has no data until io::readAsset.
    };

    /// The whole effect, a Group.
    explicit Property(Effect& effect);

    Kind kind() const;
    /// These two are empty for an item of a list, an optional or a variant.
    std::string_view key() const;
    std::string_view help() const;
    /// The unit and the range of every number in it.
    std::string_view unit() const;
    double least() const;
    double greatest() const;
    /// Whether the number is in that range, which may leave out its ends.
    bool allows(double number) const;

    bool flag() const;
    void setFlag(bool flag) const;
    double number() const;
    void setNumber(double number) const;
    const std::string& text() const;
    void setText(std::string text) const;
    std::span<float> components() const;

    std::vector<std::string_view> choices() const;
    /// None for a Group that matches no preset.
    std::optional<std::size_t> choice() const;
    /// A Variant's new alternative is at its default.
    void choose(std::size_t index) const;

    std::size_t size() const;
    Property operator[](std::size_t index) const;
    /// The child with this key, which it must have.
    Property child(std::string_view key) const;
    /// For a Group: whether this child is as in a Group that is newly made.
    bool isDefault(std::size_t index) const;
    /// For a List: how short and how long it may be.
    std::size_t leastSize() const;
    std::size_t greatestSize() const;
    /// For a List or an Optional. The new child is at its default.
    Property append() const;
    void erase(std::size_t index) const;

private:
    friend io::PropertyAssets;

    Property(const schema::Type& type, void* object, const schema::Field* field, const schema::Field* governing);

    const schema::Domain& domain() const;

    const schema::Type* type_;
    void* object_;
    const schema::Field* field_;
    const schema::Field* governing_;  ///< The nearest field of a Group, which gives the unit and the range.
};

}  // namespace spindrift
