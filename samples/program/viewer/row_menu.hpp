#pragma once

#include "program/viewer/viewer.hpp"

#include <spindrift/property.hpp>

#include <string>
#include <vector>

namespace spindrift::samples {

/// One frame of the inspector.
struct Inspection {
    Viewer& viewer;
    Effect effect;            ///< The controls change this copy, and whatever differs afterwards is the edit.
    bool isVerbatim = false;  ///< The edit is a paste or a reset, to which nothing must be added.
};

/// Where a row's property lies in the effect.
struct RowLocation {
    Inspection& inspection;
    std::string path{};                  ///< It is in the form of Error::path.
    std::vector<std::size_t> indices{};  ///< They lead to the property from the root.

    RowLocation child(const Property& parent, std::size_t index) const;
    bool hasErrors() const;
    /// Returns the path from the selected emitter down, as in a binding. It is empty outside that emitter.
    std::string keyInEmitter() const;
};

/// Gives the last item a menu on the right button, which copies, pastes, resets or binds the property.
void rowMenu(const Property& property, const RowLocation& location);

}  // namespace spindrift::samples
